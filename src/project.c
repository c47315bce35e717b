// Takes the slope of the pressure from the velocity, and that of the density's potential for the shift, on every face
// of a wet cell.
#include "fluid.h"

// Cells that the density projection may move a particle in a substep.
#define MOST_SHIFT 2.0F

INLINE wide slope_of(const float *ahead, int back) { return load(ahead) - load(ahead - back); }
INLINE wide up_to(wide a, float size) { return between(a, splat(-size), splat(size)); }

static KERNEL void project_axis(const grid *g, int axis, float limit, float scale) {
  const float *wetness = g->wetness, *pressure = g->pressure, *potential = g->levels->x;
  float *velocities = g->velocity[axis], *flows = g->flow[axis], *shifts = g->shift[axis];
  int stride = g->stride, back = along(g, axis);
  EACH_BLOCK(it, g->active) {
    if (it->has & BLOCK_DEEP) {
      EACH_QUAD_UNROLLED(k) {
        int face = quad_of(it, k, stride);
        wide flow = up_to(load(velocities + face) - slope_of(pressure + face, back), limit);
        store(flows + face, flow);
        store(velocities + face, flow);
        store(shifts + face, up_to(-scale * slope_of(potential + face, back), MOST_SHIFT));
      }
      continue;
    }
    EACH_QUAD(k) {
      int face = quad_of(it, k, stride);
      wide ahead = load(wetness + face), behind = load(wetness + face - back);
      wide wet_length = positive(ahead) + positive(behind);
      wide_int wet = wet_length > 0;
      // One over the share of the way between the two centres that lies in water.
      wide steepness = (magnitude(ahead) + magnitude(behind)) / wet_length;
      wide velocity = load(velocities + face);
      wide flow = velocity - steepness * slope_of(pressure + face, back);
      wide shift = -scale * steepness * slope_of(potential + face, back);
      if (it->has & BLOCK_RIM) {
        wide slip = lesser(4 * load(g->open[axis] + face), splat(1));
        flow = mix(load(g->solid_flow[axis] + face), flow, slip);
        shift *= slip;
      }
      flow = up_to(flow, limit);
      store(flows + face, number_if(wet, flow));
      store(velocities + face, choose(wet, flow, velocity));
      store(shifts + face, keep(wet, up_to(shift, MOST_SHIFT)));
    }
  }
}

void clep_project(clep_fluid *fluid) {
  for (int axis = 0; axis < 2; axis++)
    project_axis(&fluid->grid, axis, fluid->substep.limit, fluid->substep.shift_scale);
}
