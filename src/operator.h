// The pressure equation's stencil.
#ifndef CLEP_OPERATOR_H
#define CLEP_OPERATOR_H

#include "grid.h"

// The weighted sum of x over the neighbours of a run of cells. Dry cells and walls hold zero, so on the finest level
// weights are needed only near a solid.
INLINE wide pull_of(const level *on, const float *x, int cell, bool weighted) {
  sides near = neighbours_of(x, cell, on->stride);
  return sum_of(weighted ? product(faces_of(on->weight, cell, on->stride), near) : near);
}

// Runs a statement on each quad k of a block, compiled once with `weighted` true and once with it false.
#define EACH_STENCIL(k, in, ...)                                                                                       \
  if ((in)->has & BLOCK_SOLID) {                                                                                       \
    const bool weighted = true;                                                                                        \
    EACH_QUAD (k) __VA_ARGS__                                                                                          \
  } else {                                                                                                             \
    const bool weighted = false;                                                                                       \
    EACH_QUAD (k) __VA_ARGS__                                                                                          \
  }

float clep_inner_product(const level *on, const float *a, const float *b);
// Leaves the operator times the direction in `spare`, and returns the product of that with the direction.
float clep_apply_operator(const level *at, const float *direction);

#endif
