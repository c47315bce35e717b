// Labels regions by flooding each in turn, breadth first.
#include "grid/regions.h"

Regions take_regions(Arena *arena, PlaneShape shape) {
  int *label = take_clear_plane(arena, shape, sizeof(int));
  return (Regions){label, arena_take(arena, plane_cells(shape) * sizeof(int)), 0};
}

KERNEL void label_regions(Regions *regions, const Grid *grid) {
  int *label = regions->label;
  int *cells = regions->cells;
  int count = 0;
  int number = 0;
  for (int seed = 0; seed < plane_cells(grid->layout.plane); seed++) {
    if (label[seed] != UNLABELLED) continue;
    label[seed] = ++number;
    cells[count++] = seed;
    for (int n = count - 1; n < count; n++) {
      for (int side = 0; side < 4; side++) {
        int next = neighbour_on(side, cells[n], stride_of(grid));
        if (label[next] >= NO_REGION || !is_open_on(grid, side, cells[n])) continue;
        label[next] = number;
        cells[count++] = next;
      }
    }
  }
  regions->cell_count = count;
}
