// Regions of the grid: sets of cells that open faces join.
#ifndef CLEP_GRID_REGIONS_H
#define CLEP_GRID_REGIONS_H

#include "grid/grid.h"

enum { NO_REGION = 0, UNLABELLED = -1, PASSABLE = -2 };

typedef struct {
  int *label; // a plane: the number of each cell's region, from 1, or NO_REGION
  int *cells; // those that have one, region after region
  int cell_count;
} Regions;

// With no cell in any region.
Regions take_regions(Arena *arena, PlaneShape shape);

// Divides the cells that the caller has marked UNLABELLED into regions. A region also takes in the PASSABLE cells that
// it reaches, and those that none reaches stay as they are.
void label_regions(Regions *regions, const Grid *grid);

// A cell's neighbour to the west, east, south or north, and whether the face between them is open.
INLINE int neighbour_on(int side, int cell, int stride) {
  int step = step_along(side / 2, stride);
  return side % 2 ? cell + step : cell - step;
}
INLINE bool is_open_on(const Grid *grid, int side, int cell) {
  int face = side % 2 ? neighbour_on(side, cell, stride_of(grid)) : cell;
  return grid->open[side / 2][face] > 0;
}

#endif
