// Particle-to-grid transfer: each particle gives its mass and momentum to the four faces around it, on each axis.
#include "fluid.h"

// A face's sums are (momentum, mass) from its left, then from its right. So a particle's gift to two faces side by
// side is one vector, which starts in the middle of the left face's sums.
INLINE void give(float *sums, int stride, int face, wide gift, float top) {
  float *low = sums + 4 * face + 2, *high = low + 4 * stride;
  wide upper = gift * top;
  store(low, load(low) + (gift - upper));
  store(high, load(high) + upper);
}

INLINE void give_four(float *sums, int stride, stencil at, wide velocity) {
  wide right = velocity * at.right;
  wide_square gifts = transpose(velocity - right, 1 - at.right, right, at.right);
  give(sums, stride, at.face[0], gifts.a, at.top[0]);
  give(sums, stride, at.face[1], gifts.b, at.top[1]);
  give(sums, stride, at.face[2], gifts.c, at.top[2]);
  give(sums, stride, at.face[3], gifts.d, at.top[3]);
}

KERNEL void clep_scatter(clep_fluid *fluid) {
  const particles all = fluid->particles;
  float *sums_u = fluid->grid.sums[0], *sums_v = fluid->grid.sums[1];
  uint8_t *touched = fluid->grid.touched;
  int stride = fluid->grid.stride;
  for (int p = 0; p < all.count; p += 4) {
    points at = positions_of(&all, p);
    stencil u = stencil_at(at, 0, stride);
    touched[u.face[0]] = touched[u.face[1]] = touched[u.face[2]] = touched[u.face[3]] = 1;
    give_four(sums_u, stride, u, load(all.vx + p));
    give_four(sums_v, stride, stencil_at(at, 1, stride), load(all.vy + p));
  }
}
