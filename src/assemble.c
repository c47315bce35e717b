// Sets up the pressure equation, whose right-hand side is the inflow that the first guess at the pressure leaves.
//
// Air has no pressure. Between a wet cell and a dry one the surface lies where the wetness w crosses zero, and the
// dry cell stands in with the pressure p w_dry / w_wet that puts zero there (ghost fluid; Enright et al. 2003).
#include "fluid.h"

// Solids give a little, over the tank's longest side, so that a sealed pocket has a solution even when it is squeezed.
// The give acts on the change of pressure alone, and so takes nothing from water at rest.
#define GIVE 0.03F

// A dry neighbour's part in a cell's leak, times the cell's wetness.
INLINE wide leak_to(wide neighbour, wide wetness) { return keep(neighbour <= 0, wetness - neighbour); }

INLINE int assemble_quad(const grid *g, const level *fine, int cell, bool rim, float give) {
  int stride = g->stride;
  wide wetness = load(g->wetness + cell);
  wide_int wet = wetness > 0;
  sides near = neighbours_of(g->wetness, cell, stride), pressures = neighbours_of(g->pressure, cell, stride);
  sides leaks = {leak_to(near.west, wetness), leak_to(near.east, wetness), leak_to(near.south, wetness),
                 leak_to(near.north, wetness)};
  sides open = rim ? faces_of(g->open, cell, stride) : (sides){splat(1), splat(1), splat(1), splat(1)};
  sides ties = {keep(near.west > 0, open.west), keep(near.east > 0, open.east), keep(near.south > 0, open.south),
                keep(near.north > 0, open.north)};
  wide leak = sum_of(product(open, leaks)) / wetness, diagonal = leak + sum_of(ties);
  wide outflow = rim ? outflow_at_rim(g, cell) : outflow_of(faces_of(g->velocity, cell, stride));
  wide rhs = sum_of(product(open, pressures)) - diagonal * load(g->pressure + cell) - outflow;
  if (rim) {
    wide slack = give * (4 - sum_of(open));
    leak += slack;
    diagonal += slack;
  }
  store(fine->rhs + cell, keep(wet, rhs));
  store(fine->leak + cell, keep(wet, leak));
  store(fine->diagonal + cell, keep(wet, diagonal));
  store(fine->inverse + cell, keep(wet, 1 / diagonal));
  return lanes(wet);
}

KERNEL void clep_assemble(clep_fluid *fluid) {
  const grid *g = &fluid->grid;
  level *fine = fluid->grid.levels;
  float give = GIVE / longest_side(fluid);
  fine->wet.count = 0;
  EACH_BLOCK(it, g->active) {
    int wet = 0;
    if (it->has & BLOCK_RIM) {
      EACH_QUAD(k) wet |= assemble_quad(g, fine, quad_of(it, k, g->stride), true, give);
    } else {
      EACH_QUAD(k) wet |= assemble_quad(g, fine, quad_of(it, k, g->stride), false, 0);
    }
    if (wet) {
      fine->wet.items[fine->wet.count++] = *it;
      continue;
    }
    EACH_QUAD(k) {
      int cell = quad_of(it, k, g->stride);
      store(fine->x + cell, splat(0));
      store(fine->spare + cell, splat(0));
      store(g->direction + cell, splat(0));
    }
  }
}
