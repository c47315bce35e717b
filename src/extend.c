// Carries the water's motion one cell into the air and the solids, so that its skin moves with it and slips along
// walls. Faces farther out keep the velocity that their particles brought, and fall freely.
#include "fluid.h"

// Where the surface runs along a wall or a solid, the water is a thin sheet, and feels this many times the drag.
#define SHORE_DRAG 10.0F

// Slows particles by making the velocity that they brought seem greater.
INLINE void drag_shore(const grid *g, int face, int axis, float friction) {
  int behind = face - along(g, axis);
  wide thin = between(1 - load(g->wetness + face) - load(g->wetness + behind), splat(0), splat(1));
  wide near = lesser(5 - 5 * greater(load(g->room + face), load(g->room + behind)), splat(1));
  store(g->before[axis] + face, load(g->before[axis] + face) * (1 + friction * thin * near));
}

static KERNEL void extend_axis(const grid *g, int axis, float friction) {
  const float *flows = g->flow[axis];
  float *velocities = g->velocity[axis], *shifts = g->shift[axis];
  int stride = g->stride;
  const int offsets[] = {1, stride, stride - 1, stride + 1};
  EACH_BLOCK (it, g->shallow) {
    EACH_QUAD (k) {
      int face = quad_of(it, k, stride);
      if (it->has & BLOCK_RIM) drag_shore(g, face, axis, friction);
      wide_int dry = ~is_number(load(flows + face));
      if (!lanes(dry)) continue;
      wide weights = splat(0), flow = splat(0), shift = splat(0);
      EACH_QUAD (n) {
        int offset = offsets[n];
        wide a = load(flows + face + offset), b = load(flows + face - offset), weight = splat(n < 2 ? 1 : 0.1F);
        wide_int has_a = is_number(a), has_b = is_number(b);
        weights += keep(has_a, weight) + keep(has_b, weight);
        flow += weight * (keep(has_a, a) + keep(has_b, b));
        shift += weight * (keep(has_a, load(shifts + face + offset)) + keep(has_b, load(shifts + face - offset)));
      }
      wide_int reached = dry & (weights > 0);
      wide share = 1 / weights;
      store(velocities + face, choose(reached, flow * share, load(velocities + face)));
      store(shifts + face, choose(reached, shift * share, load(shifts + face)));
    }
  }
}

void clep_extend(clep_fluid *fluid) {
  float friction = minf(0.5F, SHORE_DRAG * (float)fluid->options.drag * fluid->substep.dt);
  for (int axis = 0; axis < 2; axis++) extend_axis(&fluid->grid, axis, friction);
}
