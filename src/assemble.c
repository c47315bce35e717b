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

static KERNEL void assemble_shallow(const grid *g, float give) {
  int stride = g->stride;
  EACH_BLOCK (in, g->shallow) {
    EACH_QUAD (k) {
      int cell = quad_of(in, k, stride);
      wide wetness = load(g->wetness + cell);
      sides near = neighbours_of(g->wetness, cell, stride), open = faces_of(g->open, cell, stride);
      sides leaks = {leak_to(near.west, wetness), leak_to(near.east, wetness), leak_to(near.south, wetness),
                     leak_to(near.north, wetness)};
      sides ties = {keep(near.west > 0, open.west), keep(near.east > 0, open.east), keep(near.south > 0, open.south),
                    keep(near.north > 0, open.north)};
      wide leak = sum_of(product(open, leaks)) / wetness, diagonal = leak + sum_of(ties);
      wide outflow = outflow_at_rim(g, cell);
      wide rhs = sum_of(product(open, neighbours_of(g->pressure, cell, stride))) - diagonal * load(g->pressure + cell);
      wide slack = give * (4 - sum_of(open));
      wide_int wet = wetness > 0;
      set_row(g->levels, cell, keep(wet, rhs - outflow), keep(wet, leak + slack), keep(wet, diagonal + slack),
              keep(wet, 1 / (diagonal + slack)));
      // The solvers skip a block that has run dry, but read its cells as neighbours.
      store(g->levels->x + cell, splat(0));
      store(g->levels->spare + cell, splat(0));
      store(g->direction + cell, splat(0));
    }
  }
}

static KERNEL void assemble_deep(const grid *from) {
  const grid g = *from;
  EACH_BLOCK (it, g.deep) {
    EACH_QUAD (k) {
      int cell = quad_of(it, k, g.stride);
      wide rhs = sum_of(neighbours_of(g.pressure, cell, g.stride)) - 4 * load(g.pressure + cell);
      set_row(g.levels, cell, rhs - outflow_of(faces_of(g.velocity, cell, g.stride)), splat(0), splat(4), splat(0.25F));
    }
  }
}

// Deep blocks are listed from the start of one array and shallow ones back from its end, so that the two meet.
static KERNEL void list_wet_blocks(grid *g) {
  block *wet = g->levels->wet.items, *deep = g->deep.items, *shallow = deep + g->active.count;
  int stride = g->stride;
  EACH_BLOCK (it, g->active) {
    wide wettest = splat(0), driest = splat(1);
    EACH_QUAD_UNROLLED (k) {
      const float *wetness = g->wetness + quad_of(it, k, stride);
      wettest = greater(wettest, load(wetness));
      wide outer = lesser(load(wetness + (k & 1 ? 1 : -1)), load(wetness + (k & 2 ? stride : -stride)));
      driest = lesser(driest, lesser(load(wetness), outer));
    }
    *(it->has & BLOCK_RIM || lanes(driest <= 0) ? --shallow : deep++) = *it;
    if (lanes(wettest > 0)) *wet++ = *it;
  }
  g->levels->wet.count = (int)(wet - g->levels->wet.items);
  g->deep.count = (int)(deep - g->deep.items);
  g->shallow = (block_list){shallow, g->active.count - g->deep.count};
}

void clep_assemble(clep_fluid *fluid) {
  list_wet_blocks(&fluid->grid);
  assemble_deep(&fluid->grid);
  assemble_shallow(&fluid->grid, GIVE / longest_side(fluid));
  fluid->grid.coarsened = false;
}
