// Products over the wet cells of a level.
#include "operator.h"

KERNEL float clep_inner_product(const level *on, const float *a, const float *b) {
  wide sums[2] = {{0}};
  int stride = on->stride;
  EACH_BLOCK (it, on->wet) {
    EACH_QUAD_UNROLLED (k) sums[k & 1] += load(a + quad_of(it, k, stride)) * load(b + quad_of(it, k, stride));
  }
  return total(sums[0] + sums[1]);
}

KERNEL float clep_apply_operator(const level *at, const float *direction) {
  const level on = *at;
  wide sums[2] = {{0}};
  EACH_BLOCK (it, on.wet) {
    EACH_STENCIL(k, it, {
      int cell = quad_of(it, k, on.stride);
      wide diagonal = load(on.diagonal + cell), here = load(direction + cell);
      wide outflow = keep(diagonal > 0, diagonal * here - pull_of(&on, direction, cell, weighted));
      store(on.spare + cell, outflow);
      sums[k & 1] += outflow * here;
    })
  }
  return total(sums[0] + sums[1]);
}
