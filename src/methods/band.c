// The band under the surface where narrow-band transfer uses FLIP (after Ferstl et al. 2016).
#include "methods.h"

INLINE wide through(wide open, wide depth) { return choose(open > 0, depth, splat(BAND)); }

// Each pass makes the depths right one cell farther from the air. Walls and solids are not air.
void clep_measure_depth(const grid *g) {
  float *depth = g->direction;
  for (int pass = 0; pass <= BAND; pass++) {
    EACH_BLOCK (it, g->active) {
      EACH_QUAD (k) {
        int cell = quad_of(it, k, g->stride);
        sides open = faces_of(g->open, cell, g->stride), near = neighbours_of(depth, cell, g->stride);
        wide nearest = least_of((sides){through(open.west, near.west), through(open.east, near.east),
                                        through(open.south, near.south), through(open.north, near.north)});
        wide deepest = splat(BAND + 1);
        store(depth + cell, keep(load(g->wetness + cell) >= 0, pass ? lesser(nearest + 1, deepest) : deepest));
      }
    }
  }
}
