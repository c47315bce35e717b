// The pressure equation A x = rhs at one resolution. In each wet cell,
//
//   (A x)_cell = diagonal · x_cell - Σ over its faces of weight · x_neighbour
//
// In dry cells every plane but the weights is zero.
#ifndef CLEP_PRESSURE_POISSON_H
#define CLEP_PRESSURE_POISSON_H

#include "grid/blocks.h"
#include "grid/stencil.h"

typedef struct {
  PlaneShape shape;
  BlockList wet;
  float *weight[2]; // on faces
  float *diagonal;
  float *inverse;   // one over the diagonal
  float *dirichlet; // the part of the diagonal that holds a cell to zero, and not to a wet neighbour
  float *rhs;       // and, as a solve goes on, its residual
  float *x;         // what a preconditioner makes of `rhs`
  float *work;      // the result of apply_poisson, and every other sweep of the smoother
} Poisson;

// Takes every plane but the weights, and no list. The arena's memory must be zero.
Poisson take_poisson(Arena *arena, PlaneShape shape);

// Whether the cells of a quad are unknowns of the equation.
INLINE wide_int is_unknown(const Poisson *poisson, int cell) { return load(poisson->inverse + cell) > 0; }

// Σ weight · x_neighbour. Dry cells and walls hold zero, so weights of 0 and 1 can be left out.
INLINE wide neighbour_sum(const Poisson *poisson, const float *x, int cell, bool weighted) {
  int stride = poisson->shape.stride;
  Sides neighbours = neighbours_of(x, cell, stride);
  return sum_of(weighted ? product_of(faces_of(poisson->weight, cell, stride), neighbours) : neighbours);
}

// Only a solid makes other weights. Kernels branch on this once for each block, into two inlined copies of their body.
INLINE bool needs_weights(const Block *block) { return block->flags & BLOCK_SOLID; }

// a · b, over the wet blocks.
float inner_product(Team *team, const Poisson *poisson, const float *a, const float *b);

// Leaves A v in `work`, and returns v · A v.
float apply_poisson(Team *team, const Poisson *poisson, const float *v);

#endif
