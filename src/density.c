// Restores the volume by density projection (Kugelstadt et al. 2019). One V-cycle finds a potential whose slope moves
// particles from crowded cells to sparse ones. It leaves velocities alone, and so adds no kinetic energy.
#include "fluid.h"

// The share of the error that goes in 1/60 s, and the largest error that counts.
#define GAIN 0.5F
#define MOST_ERROR 1.0F

KERNEL void clep_project_density(clep_fluid *fluid) {
  const grid g = fluid->grid;
  const level *fine = g.levels;
  float gain = GAIN * minf(1, 60 * fluid->substep.dt);
  EACH_BLOCK(it, fine->wet) {
    EACH_QUAD(k) {
      int cell = quad_of(it, k, g.stride);
      wide excess = load(g.density + cell) - (it->has & BLOCK_RIM ? load(g.room + cell) : splat(1));
      // A cell at the surface is rightly short of particles.
      wide fewest = keep(load(fine->leak + cell) < CRACK, splat(-MOST_ERROR));
      store(fine->rhs + cell, keep(load(fine->inverse + cell) > 0, gain * between(excess, fewest, splat(MOST_ERROR))));
    }
  }
  clep_v_cycle(&fluid->grid);
}
