// The pressure equation A x = rhs at one resolution. In each wet cell,
//
//   (A x)_cell = diagonal · x_cell - Σ over its faces of weight · x_neighbour
//
// In the dry cells of wet blocks every plane but the weights is zero. In the blocks beside those, so are the planes
// that a stencil reads: `inverse`, `x` and `work`.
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

// Takes every plane but the weights and `x`, and no list. The planes hold whatever was there.
Poisson take_poisson(Arena *arena, PlaneShape shape, float *x);

// Whether the cells of a quad are unknowns of the equation.
INLINE wide_int is_unknown(const Poisson *poisson, int cell) { return load(poisson->inverse + cell) > 0; }

// In an interior block the equation is the plain five-point Laplacian, and its planes need not be read. Each kernel is
// compiled twice, for those blocks and for the rest, with `plain` a constant.
INLINE wide diagonal_at(const Poisson *poisson, int cell, bool plain) {
  return plain ? splat(4) : load(poisson->diagonal + cell);
}
INLINE wide inverse_at(const Poisson *poisson, int cell, bool plain) {
  return plain ? splat(0.25F) : load(poisson->inverse + cell);
}

// `value` in the wet cells, and zero in the others.
INLINE wide where_wet(wide diagonal, wide value, bool plain) { return plain ? value : keep(diagonal > 0, value); }

// Σ weight · x_neighbour
INLINE wide neighbour_sum(const Poisson *poisson, const float *x, int cell, bool plain) {
  int stride = poisson->shape.stride;
  Sides neighbours = neighbours_of(x, cell, stride);
  return sum_of(plain ? neighbours : product_of(faces_of(poisson->weight, cell, stride), neighbours));
}

// a · b, over the wet blocks.
float inner_product(Team *team, const Poisson *poisson, const float *a, const float *b);

// Leaves A v in `work`, and returns v · A v.
float apply_poisson(Team *team, const Poisson *poisson, const float *v);

#endif
