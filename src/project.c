// Takes the slope of the pressure from the velocity, and that of the density's potential for the shift, on every face
// of a wet cell.
#include "fluid.h"

// Cells that the density projection may move a particle in a substep.
#define MOST_SHIFT 2.0F

INLINE wide slope_of(const float *ahead, int back) { return load(ahead) - load(ahead - back); }
INLINE wide up_to(wide a, float size) { return between(a, splat(-size), splat(size)); }

// Deep blocks have neither air nor solids to allow for.
INLINE void project_blocks(const clep_fluid *fluid, int axis, bool deep) {
  const grid *g = &fluid->grid;
  const float *wetness = g->wetness, *pressure = g->pressure, *potential = g->levels->x;
  const float *open = g->open[axis], *solid_flows = g->solid_flow[axis];
  float *velocities = g->velocity[axis], *flows = g->flow[axis], *shifts = g->shift[axis];
  float limit = fluid->substep.limit, scale = -fluid->substep.shift_scale;
  float fast = (float)fluid->options.cfl / fluid->substep.dt;
  int stride = g->stride, back = along(g, axis);
  EACH_BLOCK (it, deep ? g->deep : g->shallow) {
    wide fastest = splat(0);
    EACH_QUAD (k) {
      int face = quad_of(it, k, stride);
      wide velocity = load(velocities + face), push = slope_of(pressure + face, back);
      wide flow = velocity - push, shift = scale * slope_of(potential + face, back);
      wide_int wet = ~(wide_int){0};
      if (!deep) {
        wide ahead = load(wetness + face), behind = load(wetness + face - back);
        wide wet_length = positive(ahead) + positive(behind), slip = lesser(4 * load(open + face), splat(1));
        // One over the share of the way between the two centres that lies in water.
        wide steepness = (magnitude(ahead) + magnitude(behind)) / wet_length;
        wet = wet_length > 0;
        flow = mix(load(solid_flows + face), velocity - steepness * push, slip);
        shift *= steepness * slip;
      }
      flow = up_to(flow, limit);
      fastest = greater(fastest, keep(wet, magnitude(flow)));
      store(flows + face, number_if(wet, flow));
      store(velocities + face, choose(wet, flow, velocity));
      store(shifts + face, keep(wet, up_to(shift, MOST_SHIFT)));
    }
    it->has |= lanes(fastest > fast) ? BLOCK_FAST : 0;
  }
}

static KERNEL void project_deep(const clep_fluid *fluid, int axis) { project_blocks(fluid, axis, true); }
static KERNEL void project_shallow(const clep_fluid *fluid, int axis) { project_blocks(fluid, axis, false); }

void clep_project(clep_fluid *fluid) {
  for (int axis = 0; axis < 2; axis++) {
    project_deep(fluid, axis);
    project_shallow(fluid, axis);
  }
}
