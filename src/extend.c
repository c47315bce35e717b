// Carries the water's motion one cell into the air and the solids, so that its skin moves with it and slips along
// walls. Faces farther out keep the velocity that their particles brought, and fall freely.
#include "fluid.h"

// The skin is viscous, like a real surface with a trace of film on it. That stills the eddies, two or three cells
// across, that a slanting surface would keep up. This is the share of a kink that goes in 1/60 s.
#define FILM 0.3F
// Where the skin runs along a wall or a solid, the water is a thin sheet, and feels this many times the drag.
#define SHORE_DRAG 20.0F

static KERNEL void extend_axis(const grid *g, int axis, float film, float friction) {
  const float *flows = g->flow[axis];
  float *velocities = g->velocity[axis], *shifts = g->shift[axis], *before = g->before[axis];
  int stride = g->stride;
  const int offsets[] = {1, stride, stride - 1, stride + 1};
  EACH_BLOCK(it, g->active) {
    if (it->has & BLOCK_DEEP) continue;
    EACH_QUAD(k) {
      int face = quad_of(it, k, stride);
      wide own = load(flows + face), weights = splat(0), flow = splat(0), shift = splat(0), kink = splat(0);
      wide_int dry = ~is_number(own);
      EACH_QUAD_UNROLLED(n) {
        wide a = load(flows + face + offsets[n]), b = load(flows + face - offsets[n]), bend = (a - own) + (b - own);
        wide_int has_a = is_number(a), has_b = is_number(b);
        float weight = n < 2 ? 1 : 0.1F;
        weights += keep(has_a, splat(weight)) + keep(has_b, splat(weight));
        flow += weight * (keep(has_a, a) + keep(has_b, b));
        shift +=
            weight * (keep(has_a, load(shifts + face + offsets[n])) + keep(has_b, load(shifts + face - offsets[n])));
        kink += keep(is_number(bend), bend);
      }
      wide_int reached = dry & (weights > 0);
      wide share = 1 / weights;
      store(velocities + face, choose(reached, flow * share, load(velocities + face)));
      store(shifts + face, choose(reached, shift * share, load(shifts + face)));
      wide skin = between(1 - load(g->wetness + face) - load(g->wetness + face - along(g, axis)), splat(0), splat(1));
      wide grip = lesser(5 - 5 * greater(load(g->room + face), load(g->room + face - along(g, axis))), splat(1));
      store(before + face, load(before + face) + skin * (friction * grip * load(before + face) - film * kink));
    }
  }
}

void clep_extend(clep_fluid *fluid) {
  float dt = fluid->substep.dt, friction = minf(0.5F, SHORE_DRAG * (float)fluid->options.drag * dt);
  for (int axis = 0; axis < 2; axis++) extend_axis(&fluid->grid, axis, FILM * minf(1, 60 * dt), friction);
}
