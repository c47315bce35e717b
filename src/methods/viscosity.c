// Viscosity: velocity diffuses between faces that hold water, and slips along walls and solids.
//
// Explicit steps would have to be very short. Stages that follow the Legendre recurrence (Meyer, Balsara and Aslam
// 2014) are as simple, and s of them are stable over s (s + 1) / 2 such steps.
#include "methods.h"

INLINE wide water_at(const grid *g, int axis, int face) {
  return lesser(load(g->mass[axis] + face), splat(1)) * load(g->open[axis] + face);
}

// Two faces trade momentum through the lesser of their masses, so none is made or lost.
static wide laplacian(const grid *g, int axis, const float *velocity, int face) {
  const int offsets[] = {-1, 1, -g->stride, g->stride};
  wide own = water_at(g, axis, face), sum = splat(0);
  for (int n = 0; n < 4; n++) {
    sum += lesser(own, water_at(g, axis, face + offsets[n])) *
           (load(velocity + face + offsets[n]) - load(velocity + face));
  }
  return keep(own > 1e-6F, sum / own);
}

static void diffuse_axis(const grid *g, int axis, float spread) {
  int stages = 2; // even, so that the last lands in `velocity`
  while ((float)(stages * (stages + 1)) < 10 * spread) stages += 2;
  float *last = g->velocity[axis], *earlier = g->shift[axis], share = 2 * spread / (float)(stages * (stages + 1));
  for (int stage = 1; stage <= stages; stage++) {
    float momentum = (float)(stage - 1) / (float)stage;
    EACH_BLOCK (it, g->active) {
      EACH_QUAD (k) {
        int face = quad_of(it, k, g->stride);
        wide next = load(last + face) + share * laplacian(g, axis, last, face);
        store(earlier + face, next + momentum * (next - load(earlier + face)));
      }
    }
    float *newest = earlier;
    earlier = last;
    last = newest;
  }
}

void clep_diffuse(clep_fluid *fluid) {
  double size = fluid->options.cell_size;
  float spread = (float)(fluid->options.viscosity / (size * size)) * fluid->substep.dt;
  for (int axis = 0; axis < 2; axis++) diffuse_axis(&fluid->grid, axis, spread);
}
