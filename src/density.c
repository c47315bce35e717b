// Restores the volume by density projection (Kugelstadt et al. 2019). One V-cycle finds a potential whose slope moves
// particles from crowded cells to sparse ones. It leaves velocities alone, and so adds no kinetic energy.
#include "fluid.h"
#include "operator.h"

// The share of the error that goes in 1/60 s, and the largest error that counts.
#define GAIN 0.5F
#define MOST_ERROR 2.0F

// A kernel reaches into walls and solids. What lands in a closed cell counts for the open one beside it, so that every
// particle counts in full and the volume is exact.
INLINE wide closed_excess(const grid *g, int cell, wide open) {
  return keep((open == 0) & (load(g->wetness + cell) < 0), load(g->density + cell) - load(g->room + cell));
}

static KERNEL wide excess_at_rim(const grid *g, int cell) {
  sides open = faces_of(g->open, cell, g->stride);
  return load(g->density + cell) - load(g->room + cell) +
         sum_of((sides){closed_excess(g, cell - 1, open.west), closed_excess(g, cell + 1, open.east),
                        closed_excess(g, cell - g->stride, open.south),
                        closed_excess(g, cell + g->stride, open.north)});
}

KERNEL void clep_project_density(clep_fluid *fluid) {
  const grid g = fluid->grid;
  const level *fine = g.levels;
  float gain = GAIN * minf(1, 60 * fluid->substep.dt);
  wide worst = splat(0);
  EACH_BLOCK (it, fine->wet) {
    EACH_QUAD (k) {
      int cell = quad_of(it, k, g.stride);
      wide excess = it->has & BLOCK_RIM ? excess_at_rim(&fluid->grid, cell) : load(g.density + cell) - 1;
      worst = greater(worst, excess);
      // A cell at the surface is rightly short of particles.
      wide fewest = keep(load(fine->leak + cell) < CRACK, splat(-MOST_ERROR));
      store(fine->rhs + cell, keep(load(fine->inverse + cell) > 0, gain * between(excess, fewest, splat(MOST_ERROR))));
    }
  }
  fluid->substep.crowding = most(worst);
  clep_v_cycle(&fluid->grid);
  // A V-cycle may overshoot the smoothest error severalfold, and the whole pool would then bounce. Go only as far along
  // its result as leaves the least error.
  float curvature = clep_apply_operator(fine, fine->x);
  fluid->substep.shift_scale =
      curvature > 1e-20F ? minf(1, clep_inner_product(fine, fine->rhs, fine->x) / curvature) : 0;
}
