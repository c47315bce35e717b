// Grid-to-particle transfer: each particle takes its change of velocity and of position from the faces around it.
#include "fluid.h"

// The updates of two faces side by side are one vector.
INLINE wide take(const float *updates, int stride, int face, float top) {
  return mix(load(updates + 2 * face), load(updates + 2 * (face + stride)), splat(top));
}

INLINE void take_four(const float *updates, int stride, stencil at, float kept, float *position, float *velocity) {
  wide_square faces =
      transpose(take(updates, stride, at.face[0], at.top[0]), take(updates, stride, at.face[1], at.top[1]),
                take(updates, stride, at.face[2], at.top[2]), take(updates, stride, at.face[3], at.top[3]));
  store(velocity, kept * load(velocity) + mix(faces.a, faces.c, at.right));
  store(position, load(position) + mix(faces.b, faces.d, at.right));
}

KERNEL void clep_gather(clep_fluid *fluid, int first, int end) {
  const particles all = fluid->particles;
  const float *updates_u = fluid->grid.update[0], *updates_v = fluid->grid.update[1];
  int stride = fluid->grid.stride;
  float kept = fluid->substep.keep;
  for (int p = first; p < end; p += 4) {
    points at = positions_of(&all, p);
    take_four(updates_u, stride, stencil_at(at, 0, stride), kept, all.x + p, all.vx + p);
    take_four(updates_v, stride, stencil_at(at, 1, stride), kept, all.y + p, all.vy + p);
  }
}
