// Carries the water's motion one cell into the air and the solids, so that its skin moves with it and slips along
// walls. Faces farther out keep the velocity that their particles brought, and fall freely.
#include "fluid.h"

static KERNEL void extend_axis(const grid *g, int axis) {
  const float *flows = g->flow[axis];
  float *velocities = g->velocity[axis], *shifts = g->shift[axis];
  int stride = g->stride;
  const int offsets[] = {-1, 1, -stride, stride, -1 - stride, 1 - stride, stride - 1, stride + 1};
  EACH_BLOCK(it, g->active) {
    EACH_QUAD(k) {
      int face = quad_of(it, k, stride);
      wide_int dry = ~is_number(load(flows + face));
      if (!lanes(dry)) continue;
      wide weights = splat(0), flow = splat(0), shift = splat(0);
      for (int n = 0; n < 8; n++) {
        wide near = load(flows + face + offsets[n]);
        wide_int known = is_number(near);
        wide weight = keep(known, splat(n < 4 ? 1 : 0.1F));
        weights += weight;
        flow += weight * keep(known, near);
        shift += weight * load(shifts + face + offsets[n]);
      }
      wide_int reached = dry & (weights > 0);
      wide share = 1 / weights;
      store(velocities + face, choose(reached, flow * share, load(velocities + face)));
      store(shifts + face, choose(reached, shift * share, load(shifts + face)));
    }
  }
}

void clep_extend(clep_fluid *fluid) {
  for (int axis = 0; axis < 2; axis++) extend_axis(&fluid->grid, axis);
}
