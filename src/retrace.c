// Substeps of advection, for the few faces that are fast enough to need them.
#include "advect.h"

enum { MOST_SUBSTEPS = 64 };

static KERNEL wide flow_after(const field *in, points from, points velocity, float time, int axis) {
  return flow_ahead(in, from, velocity, time, axis);
}

static points trace(const field *in, points velocity, float time, int substeps, scheme *mean) {
  points at = {0};
  for (int n = 0; n < substeps; n++) {
    points pace = {mean(in, at, velocity, time, 0), mean(in, at, velocity, time, 1)};
    velocity = (points){flow_after(in, at, pace, time, 0), flow_after(in, at, pace, time, 1)};
    at = (points){at.x + time * pace.x, at.y + time * pace.y};
  }
  return at;
}

void clep_retrace_fast_faces(const clep_fluid *fluid, scheme *mean) {
  const grid *g = &fluid->grid;
  float dt = fluid->substep.dt, allowed = (float)fluid->options.cfl / dt;
  for (int axis = 0; axis < 2; axis++) {
    field in = field_of(g, axis);
    EACH_BLOCK(it, ((block_list){g->deep.items, g->deep.count + g->shallow.count})) {
      if (!(it->has & BLOCK_FAST)) continue;
      EACH_QUAD(k) {
        int face = quad_of(it, k, g->stride);
        points velocity = velocity_at(g->velocity[axis], g->velocity[!axis], face, g->stride, axis);
        wide_int wet = is_number(load(g->flow[axis] + face));
        float speed = most(keep(wet, greater(magnitude(velocity.x), magnitude(velocity.y))));
        if (speed <= allowed) continue;
        int substeps = (int)minf(speed / allowed + 1, MOST_SUBSTEPS);
        in.faces = LANES + face;
        points end = trace(&in, velocity, dt / (float)substeps, substeps, mean);
        wide travel = (axis ? end.y : end.x) + load(g->shift[axis] + face);
        EACH_BIT(lane, lanes(wet)) g->update[axis][2 * (face + lane) + 1] = travel[lane];
      }
    }
  }
}
