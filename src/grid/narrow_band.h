// The band under the surface in which the narrow-band transfer uses FLIP (after Ferstl et al. 2016).
#ifndef CLEP_GRID_NARROW_BAND_H
#define CLEP_GRID_NARROW_BAND_H

#include "base/constants.h"
#include "grid/grid.h"
#include "particles/particles.h"

// A plane of how many cells each is from the air, up to one more than NARROW_BAND_WIDTH.
float *find_air_distance(const Grid *grid, Arena *arena);

INLINE wide_int is_in_band(const float *air_distance, Layout layout, WideVec2 at) {
  return values_in_cells(air_distance, layout, at) <= NARROW_BAND_WIDTH;
}

// Leaves the particles from `first` up to `end` with only what they keep of their own velocities, by the linear kernel:
// in the band a share of their difference from the grid's old velocity, and under it nothing. A PIC gather adds the
// rest.
void keep_band_velocities(const Grid *grid, Particles *particles, int first, int end, float flip_share,
                          const float *air_distance);

#endif
