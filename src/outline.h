// What the two halves of clep_outline share.
#ifndef CLEP_OUTLINE_H
#define CLEP_OUTLINE_H

#include "fluid.h"

// A field that is about 1 in water and 0 in air. Its outermost nodes lie one spacing outside the walls and stay 0.
typedef struct {
  float *values;
  int cols, rows; // of nodes
  int per_cell;   // nodes along a cell's side
} lattice;

// In cells: how far apart particles lie at rest. More than four to a cell clump, as the grid cannot tell them apart, so
// they count as four.
INLINE float particle_spacing(const clep_fluid *fluid) { return maxf(0.5F, 1 / sqrtf((float)fluid->sites.per_cell)); }

// Adds each particle's kernel to the field. False if memory runs out.
bool clep_sum_kernels(const clep_fluid *fluid, clep_outline_kernel kernel, const lattice *field);

#endif
