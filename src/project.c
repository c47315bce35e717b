// Takes the slope of the pressure from the velocity, and that of the density's potential for the shift, on every face
// of a wet cell.
#include "fluid.h"

// Cells that the density projection may move a particle in a substep.
#define MOST_SHIFT 2.0F

static KERNEL void project_axis(const grid *g, int axis, float limit) {
  const float *wetness = g->wetness, *pressure = g->pressure, *potential = g->levels[0].x;
  float *velocities = g->velocity[axis], *flows = g->flow[axis], *shifts = g->shift[axis];
  int stride = g->stride, back = along(g, axis);
  EACH_BLOCK(it, g->active) {
    EACH_QUAD(k) {
      int face = quad_of(it, k, stride);
      wide ahead = load(wetness + face), behind = load(wetness + face - back);
      wide wet_length = positive(ahead) + positive(behind);
      wide_int wet = wet_length > 0;
      // One over the share of the way between the two centres that lies in water.
      wide steepness = (magnitude(ahead) + magnitude(behind)) / wet_length;
      wide velocity = load(velocities + face);
      wide flow = velocity - steepness * (load(pressure + face) - load(pressure + face - back));
      wide shift = steepness * (load(potential + face - back) - load(potential + face));
      if (it->has & BLOCK_RIM) {
        wide slip = lesser(4 * load(g->open[axis] + face), splat(1));
        flow = mix(load(g->solid_flow[axis] + face), flow, slip);
        shift *= slip;
      }
      flow = between(flow, splat(-limit), splat(limit));
      store(flows + face, number_if(wet, flow));
      store(velocities + face, choose(wet, flow, velocity));
      store(shifts + face, keep(wet, between(shift, splat(-MOST_SHIFT), splat(MOST_SHIFT))));
    }
  }
}

void clep_project(clep_fluid *fluid) {
  for (int axis = 0; axis < 2; axis++) project_axis(&fluid->grid, axis, fluid->substep.limit);
}
