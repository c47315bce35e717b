#include "grid/narrow_band.h"
#include "base/constants.h"

// A neighbour's distance. Walls and solids are not air, so what lies behind a closed face counts as far from it.
INLINE wide through_face(wide open, wide distance) { return choose(open > 0, distance, splat(NARROW_BAND_WIDTH)); }

INLINE wide nearest_neighbour(const Grid *grid, const float *distances, int cell, bool beside_boundary) {
  Sides near = neighbours_of(distances, cell, stride_of(grid));
  if (!beside_boundary) return least_of(near);
  Sides open = faces_of(grid->open, cell, stride_of(grid));
  return least_of((Sides){through_face(open.west, near.west), through_face(open.east, near.east),
                          through_face(open.south, near.south), through_face(open.north, near.north)});
}

// All water starts beyond the band. Each pass then makes the distances right one cell farther from the air.
KERNEL float *find_air_distance(const Grid *source, Arena *arena) {
  const Grid grid = *source;
  float *distances = take_clear_plane(arena, grid.layout.plane, sizeof(float));
  EACH_BLOCK (block, grid.active) {
    EACH_QUAD_UNROLLED (quad) {
      int cell = quad_cell(block, quad, stride_of(&grid));
      store(distances + cell, keep(~is_air(load(grid.depth + cell)), splat(NARROW_BAND_WIDTH + 1)));
    }
  }
  for (int pass = 0; pass < NARROW_BAND_WIDTH; pass++) {
    EACH_BLOCK (block, grid.active) {
      EACH_QUAD (quad) {
        int cell = quad_cell(block, quad, stride_of(&grid));
        wide by_neighbour = nearest_neighbour(&grid, distances, cell, block->flags & BLOCK_BOUNDARY) + 1;
        if (lanes(by_neighbour < load(distances + cell)))
          store(distances + cell, lesser(by_neighbour, load(distances + cell)));
      }
    }
  }
  return distances;
}

KERNEL void keep_band_velocities(const Grid *source, Particles *of, int first, int end, float flip_share,
                                 const float *air_distance) {
  const Grid grid = *source;
  const Particles particles = *of;
  for (int p = first; p < end; p += 4) {
    WideVec2 at = positions_of(&particles, p);
    wide_int in_band = is_in_band(air_distance, grid.layout, at);
    _Pragma("GCC unroll 2") for (int axis = 0; axis < 2; axis++) {
      wide kept = splat(0);
      if (lanes(in_band)) {
        wide old = interpolate(grid.old_velocity[axis], stride_of(&grid), bilinear_at(at, axis, stride_of(&grid)));
        kept = keep(in_band, flip_share * (load(particles.velocity[axis] + p) - old));
      }
      store(particles.velocity[axis] + p, kept);
    }
  }
}
