// Sets up the pressure equation, whose right-hand side is the inflow that the first guess at the pressure leaves.
//
// Air has no pressure. Between a wet cell and a dry one the surface lies where the wetness w crosses zero, and the
// dry cell stands in with the pressure p w_dry / w_wet that puts zero there (ghost fluid; Enright et al. 2003).
#include "fluid.h"

// Solids give a little, over the tank's longest side, so that a sealed pocket has a solution even when it is squeezed.
// The give acts on the change of pressure alone, and so takes nothing from water at rest.
#define GIVE 0.03F

INLINE void set_row(const level *fine, int cell, wide rhs, wide leak, wide diagonal, wide inverse) {
  store(fine->rhs + cell, rhs);
  store(fine->leak + cell, leak);
  store(fine->diagonal + cell, diagonal);
  store(fine->inverse + cell, inverse);
}

// A dry neighbour's part in a cell's leak, times the cell's wetness.
INLINE wide leak_to(wide neighbour, wide wetness) { return keep(neighbour <= 0, wetness - neighbour); }

static KERNEL void assemble_shore(const grid *g, const block *in, float give) {
  int stride = g->stride;
  EACH_QUAD(k) {
    int cell = quad_of(in, k, stride);
    wide wetness = load(g->wetness + cell);
    sides near = neighbours_of(g->wetness, cell, stride), open = faces_of(g->open, cell, stride);
    sides leaks = {leak_to(near.west, wetness), leak_to(near.east, wetness), leak_to(near.south, wetness),
                   leak_to(near.north, wetness)};
    sides ties = {keep(near.west > 0, open.west), keep(near.east > 0, open.east), keep(near.south > 0, open.south),
                  keep(near.north > 0, open.north)};
    wide leak = sum_of(product(open, leaks)) / wetness, diagonal = leak + sum_of(ties);
    wide outflow = in->has & BLOCK_SOLID ? outflow_at_rim(g, cell)
                                         : outflow_of(product(open, faces_of(g->velocity, cell, stride)));
    wide rhs = sum_of(product(open, neighbours_of(g->pressure, cell, stride))) - diagonal * load(g->pressure + cell);
    wide slack = give * (4 - sum_of(open));
    wide_int wet = wetness > 0;
    set_row(g->levels, cell, keep(wet, rhs - outflow), keep(wet, leak + slack), keep(wet, diagonal + slack),
            keep(wet, 1 / (diagonal + slack)));
  }
}

KERNEL void clep_assemble(clep_fluid *fluid) {
  const grid g = fluid->grid;
  const level *fine = g.levels;
  block *wet = fine->wet.items;
  float give = GIVE / longest_side(fluid);
  EACH_BLOCK(it, g.active) {
    wide wettest = splat(0), driest = splat(1);
    EACH_QUAD_UNROLLED(k) {
      const float *wetness = g.wetness + quad_of(it, k, g.stride);
      wettest = greater(wettest, load(wetness));
      wide outer = lesser(load(wetness + (k & 1 ? 1 : -1)), load(wetness + (k & 2 ? g.stride : -g.stride)));
      driest = lesser(driest, lesser(load(wetness), outer));
    }
    if (!lanes(wettest > 0)) {
      EACH_QUAD(k) {
        int cell = quad_of(it, k, g.stride);
        set_row(fine, cell, splat(0), splat(0), splat(0), splat(0));
        store(fine->x + cell, splat(0));
        store(fine->spare + cell, splat(0));
        store(g.direction + cell, splat(0));
      }
      continue;
    }
    if (it->has & BLOCK_RIM || lanes(driest <= 0)) {
      assemble_shore(&fluid->grid, it, give);
    } else {
      it->has |= BLOCK_DEEP;
      EACH_QUAD(k) {
        int cell = quad_of(it, k, g.stride);
        wide rhs = sum_of(neighbours_of(g.pressure, cell, g.stride)) - 4 * load(g.pressure + cell);
        set_row(fine, cell, rhs - outflow_of(faces_of(g.velocity, cell, g.stride)), splat(0), splat(4), splat(0.25F));
      }
    }
    *wet++ = *it;
  }
  fluid->grid.coarsened = false;
  fluid->grid.levels->wet.count = (int)(wet - fine->wet.items);
}
