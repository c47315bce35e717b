// Advection is done once per face, not once per particle: each face's path through the flow is traced for the whole
// substep, and particles interpolate how far the faces around them went.
#ifndef CLEP_ADVECT_H
#define CLEP_ADVECT_H

#include "fluid.h"

// What a trace reads.
typedef struct {
  const float *flow[2];
  int stride;
  point size;
} field;

// The flow on one axis; NaN near air.
INLINE wide flow_at(const field *in, points at, int axis) {
  at = (points){between(at.x, splat(0), splat(in->size.x)), between(at.y, splat(0), splat(in->size.y))};
  return sample(in->flow[axis], in->stride, stencil_at(at, axis, in->stride));
}

// The flow on one axis at the point that a velocity reaches in `time`. The flow is a snapshot, while fast water takes
// its pattern along, so the result stays near that velocity; in air it is that velocity.
INLINE wide flow_ahead(const field *in, points from, points velocity, float time, int axis) {
  wide own = axis ? velocity.y : velocity.x;
  wide change = flow_at(in, (points){from.x + time * velocity.x, from.y + time * velocity.y}, axis) - own;
  wide most = 0.25F * (magnitude(velocity.x) + magnitude(velocity.y));
  return own + keep(is_number(change), between(change, -most, most));
}

// A scheme gives the mean velocity on one axis over a time, from a start where the velocity is known.
typedef wide scheme(const field *in, points from, points velocity, float time, int axis);

// How far faces go along their axis in several substeps.
INLINE wide trace(const field *in, points from, points velocity, float time, int substeps, int axis, scheme *mean) {
  points at = from;
  wide travel = splat(0);
  for (int n = 0; n < substeps; n++) {
    wide pace[2], next[2];
    for (int a = 0; a < 2; a++) pace[a] = mean(in, at, velocity, time, a);
    for (int a = 0; a < 2; a++) next[a] = flow_ahead(in, at, (points){pace[0], pace[1]}, time, a);
    at = (points){at.x + time * pace[0], at.y + time * pace[1]};
    velocity = (points){next[0], next[1]};
    travel += time * pace[axis];
  }
  return travel;
}

enum { MOST_TRACE_SUBSTEPS = 64 };

// Fills `update` on one axis. FLIP's blend, keep (v + new - old) + (1 - keep) new, is keep v + (new - keep old).
TEMPLATE void advect_axis(const clep_fluid *fluid, int axis, scheme *mean) {
  const grid *g = &fluid->grid;
  const field in = {{g->flow[0], g->flow[1]}, g->stride, tank_size(fluid)};
  const float *velocities = g->velocity[axis], *before = g->before[axis], *shifts = g->shift[axis];
  const float *across = g->velocity[!axis];
  float *updates = g->update[axis];
  float dt = fluid->substep.dt, kept = fluid->substep.keep, fastest = (float)fluid->options.cfl / dt;
  int back = along(g, axis), aside = along(g, !axis);
  EACH_BLOCK(it, g->active) {
    EACH_QUAD(k) {
      int face = quad_of(it, k, in.stride);
      wide own = load(velocities + face), travel = own * dt;
      wide_int wet = is_number(load(in.flow[axis] + face));
      if (lanes(wet)) {
        wide other = 0.25F * ((load(across + face) + load(across + face - back)) +
                              (load(across + face + aside) + load(across + face + aside - back)));
        points from = face_centres(corners_of(it, k), axis), velocity = {axis ? other : own, axis ? own : other};
        wide speed = greater(magnitude(own), magnitude(other)), traced;
        if (lanes(speed > fastest)) {
          int substeps = (int)minf(most(speed) / fastest + 1, MOST_TRACE_SUBSTEPS);
          traced = trace(&in, from, velocity, dt / (float)substeps, substeps, axis, mean);
        } else {
          traced = dt * mean(&in, from, velocity, dt, axis);
        }
        travel = choose(wet, traced, travel);
      }
      // The tiny term keeps velocities that die away from becoming subnormal, which some processors find slow.
      wide change = own - kept * load(before + face) + 1e-20F;
      travel += load(shifts + face);
      store(updates + 2 * face, zip_low(change, travel));
      store(updates + 2 * face + 4, zip_high(change, travel));
    }
  }
}

#endif
