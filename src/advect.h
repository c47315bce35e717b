// Advection is done once per face, not once per particle: each face's path through the flow is traced for the whole
// substep, and particles interpolate how far the faces around them went.
#ifndef CLEP_ADVECT_H
#define CLEP_ADVECT_H

#include "fluid.h"

// The flow, as seen from four faces side by side. Points are given as offsets from those faces.
typedef struct {
  const float *flow[2];
  int stride, axis; // the axis of the faces
  wide_int faces, last_face;
} field;

// The flow on one axis; NaN near air and past the walls.
INLINE wide flow_at(const field *in, points at, int axis) {
  if (axis != in->axis) at = offset(at, axis ? -0.5F : 0.5F, axis ? 0.5F : -0.5F);
  wide col = floored(at.x), row = floored(at.y);
  wide_int faces = index_within(in->faces, whole(col + row * (float)in->stride), in->last_face);
  return sample(in->flow[axis], in->stride, (stencil){faces, at.x - col, at.y - row});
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

INLINE field field_of(const grid *g, int axis) {
  return (field){{g->flow[0], g->flow[1]}, g->stride, axis, .last_face = (wide_int){0} + (g->size - 1)};
}

// Both parts of the velocity at four faces.
INLINE points velocity_at(const float *own, const float *other, int face, int stride, int axis) {
  const float *near = other + face - (axis ? stride : 1);
  wide across = 0.25F * ((load(near) + load(near + 1)) + (load(near + stride) + load(near + stride + 1)));
  return axis ? (points){across, load(own + face)} : (points){load(own + face), across};
}

// Fills `update` on one axis, with each path taken in one go. A face in the air goes straight on.
// FLIP's blend, keep (v + new - old) + (1 - keep) new, is keep v + (new - keep old).
INLINE void advect_axis(const clep_fluid *fluid, int axis, scheme *mean) {
  const grid *g = &fluid->grid;
  field in = field_of(g, axis);
  const float *own = g->velocity[axis], *other = g->velocity[!axis], *before = g->before[axis],
              *shifts = g->shift[axis];
  float *updates = g->update[axis];
  float dt = fluid->substep.dt, kept = fluid->substep.keep;
  EACH_BLOCK (it, g->active) {
    EACH_QUAD (k) {
      int face = quad_of(it, k, in.stride);
      in.faces = LANES + face;
      wide pace = mean(&in, (points){-splat(0), -splat(0)}, velocity_at(own, other, face, in.stride, axis), dt, axis);
      wide travel = dt * choose(is_number(load(in.flow[axis] + face)), pace, load(own + face)) + load(shifts + face);
      // The tiny term keeps velocities that die away from becoming subnormal, which some processors find slow.
      wide change = load(own + face) - kept * load(before + face) + 1e-20F;
      store(updates + 2 * face, zip_low(change, travel));
      store(updates + 2 * face + 4, zip_high(change, travel));
    }
  }
}

// Traces again, in substeps, the paths that cross more cells than the option `cfl` allows.
void clep_retrace_fast_faces(const clep_fluid *fluid, scheme *mean);

#endif
