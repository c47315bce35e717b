// Substeps of advection, for the few faces that are fast enough to need them.
#include "advect.h"

enum { MOST_SUBSTEPS = 64 };

static points trace(const field *in, points velocity, float time, int substeps, scheme *mean) {
  wide at[2] = {{0}}, pace[2], next[2];
  for (int n = 0; n < substeps; n++) {
    points from = {at[0], at[1]};
    for (int axis = 0; axis < 2; axis++) pace[axis] = mean(in, from, velocity, time, axis);
    for (int axis = 0; axis < 2; axis++) {
      next[axis] = flow_ahead(in, from, (points){pace[0], pace[1]}, time, axis);
      at[axis] += time * pace[axis];
    }
    velocity = (points){next[0], next[1]};
  }
  return (points){at[0], at[1]};
}

KERNEL void clep_retrace_fast_faces(const clep_fluid *fluid, scheme *mean) {
  const grid *g = &fluid->grid;
  float dt = fluid->substep.dt, allowed = (float)fluid->options.cfl / dt;
  for (int axis = 0; axis < 2; axis++) {
    field in = field_of(g, axis);
    EACH_BLOCK (it, ((block_list){g->deep.items, g->deep.count + g->shallow.count})) {
      if (!(it->has & BLOCK_FAST)) continue;
      EACH_QUAD (k) {
        int face = quad_of(it, k, g->stride);
        points velocity = velocity_at(g->velocity[axis], g->velocity[!axis], face, g->stride, axis);
        wide_int wet = is_number(load(g->flow[axis] + face));
        float speed = most(keep(wet, greater(magnitude(velocity.x), magnitude(velocity.y))));
        if (speed <= allowed) continue;
        int substeps = (int)minf(speed / allowed + 1, MOST_SUBSTEPS);
        in.faces = LANES + face;
        points end = trace(&in, velocity, dt / (float)substeps, substeps, mean);
        wide travel = (axis ? end.y : end.x) + load(g->shift[axis] + face);
        EACH_BIT (lane, lanes(wet)) g->update[axis][2 * (face + lane) + 1] = travel[lane];
      }
    }
  }
}
