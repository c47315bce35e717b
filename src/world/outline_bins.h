// The particles in bins, to find each one's neighbours, and to tell the deep water in which no surface can lie.
#ifndef CLEP_WORLD_OUTLINE_BINS_H
#define CLEP_WORLD_OUTLINE_BINS_H

#include "base/layout.h"
#include "particles/particles.h"

typedef struct {
  Vec2 tank;
  Vec2 density;  // bins to a cell, on each axis
  Layout layout; // of the planes below, with a bin for a cell
  float *x, *y;  // of the particles, bin after bin and row after row; may be read in whole vectors
  int *starts;   // a plane: where each bin's particles start in those, and so where those before it end
  // Planes that are positive where:
  float *submerged; // neither the bin nor the eight around it hold a gap, so that it is all water
  float *deep;      // those eight are submerged too, so that its particles' kernels reach no surface
} Bins;

// @param side the least that a bin may have, in cells
Bins bin_particles(Particles *particles, Vec2 tank, float side, int per_cell, Arena *arena);

// The columns or rows of the bins that hold some coordinates, or of the nearest.
INLINE wide bins_along(wide at, wide density, wide count) {
  return between(floored(at * density), splat(0), count - 1);
}

// The bins that a box overlaps, or the nearest.
INLINE CellRange bins_under(const Bins *bins, Bounds box) {
  Vec2 count = tank_size(bins->layout);
  wide_int ends = whole(bins_along((wide){box.low.x, box.high.x, box.low.y, box.high.y},
                                   (wide){bins->density.x, bins->density.x, bins->density.y, bins->density.y},
                                   (wide){count.x, count.x, count.y, count.y}));
  return (CellRange){ends[0], ends[1] + 1, ends[2], ends[3] + 1};
}

// The particles of some bins in a row.
INLINE Range particles_in_bins(const Bins *bins, int row, int first_col, int end_col) {
  const int *starts = bins->starts + cell_at(bins->layout, 0, row);
  return (Range){starts[first_col], starts[end_col]};
}

#endif
