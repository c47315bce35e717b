// Turns the particles' sums into a velocity on each face, and adds gravity and drag.
#include "fluid.h"

// The rate at which calm water blends in PIC, as a multiple of its drag.
#define CALM_BLEND 100.0F

typedef struct {
  wide mass, energy, fastest;
} tally;

static KERNEL void normalise_axis(const grid *g, int axis, float per_particle, float fall, float decay, tally *sum) {
  float *sums = g->sums[axis], *masses = g->mass[axis], *before = g->before[axis], *velocities = g->velocity[axis];
  int stride = g->stride;
  tally seen = *sum;
  EACH_BLOCK (it, g->active) {
    EACH_QUAD (k) {
      int face = quad_of(it, k, stride);
      float *at = sums + 4 * face;
      wide a = load(at), b = load(at + 4), c = load(at + 8), d = load(at + 12);
      wide left = low_halves(a, b) + high_halves(a, b), right = low_halves(c, d) + high_halves(c, d);
      // Volatile, or these four stores become memory.fill, which is a call into the engine.
      volatile wide_unaligned *spent = (wide_unaligned *)at;
      EACH_QUAD_UNROLLED (n) spent[n] = splat(0);
      wide momentum = evens(left, right), mass = odds(left, right);
      wide velocity = keep(mass > 1e-6F, momentum / mass);
      store(masses + face, mass * per_particle);
      store(before + face, velocity);
      store(velocities + face, (velocity + fall) * decay);
      seen.mass += mass;
      seen.energy += momentum * velocity;
      seen.fastest = greater(seen.fastest, magnitude(velocity));
    }
  }
  *sum = seen;
}

// The share of its own velocity that a particle keeps. The blend is a rate, so that water is equally lively at any
// length of step. Once nothing moves as fast as the shortest ripple, water that has drag blends in more PIC, which is
// a viscosity: it stops the slow eddies that small errors at the surface would keep turning, and spares long waves.
static float blend(const clep_fluid *fluid, float fastest) {
  float ratio = fluid->methods.pic ? 0 : (float)fluid->options.flip_ratio;
  float calm = maxf(0, 1 - fastest / (0.5F * sqrtf(length(fluid->gravity)) + 1e-9F));
  return ratio / (ratio + ((1 - ratio) * 60 + CALM_BLEND * calm * (float)fluid->options.drag) * fluid->substep.dt);
}

void clep_normalise(clep_fluid *fluid) {
  substep *now = &fluid->substep;
  point fall = times(fluid->gravity, now->dt);
  float decay = 1 / (1 + (float)fluid->options.drag * now->dt), per_particle = 1 / (float)fluid->sites.per_cell;
  tally sum = {0};
  normalise_axis(&fluid->grid, 0, per_particle, fall.x, decay, &sum);
  normalise_axis(&fluid->grid, 1, per_particle, fall.y, decay, &sum);
  now->rms = sqrtf(maxf(0, 2 * total(sum.energy) / maxf(total(sum.mass), 1)));
  now->keep = blend(fluid, most(sum.fastest));
  // Water squeezed through a crack would leave at any speed. Nothing else comes near this limit.
  float drop = sqrtf(length(fluid->gravity) * longest_side(fluid));
  now->limit = maxf(most(sum.fastest) + length(fall), 2 * drop + 3 * clep_fastest_solid(fluid));
}
