// The alternatives to the default stages.
#ifndef CLEP_METHODS_H
#define CLEP_METHODS_H

#include "fluid.h"

// A kernel along one axis, over four nodes in a row from `first`.
typedef struct {
  int first;
  wide weight;
  wide offset; // from the particle to each node
  wide slope;  // weights that give the slope of what they are applied to
} taps;

// kernels.c. `at` is in cells from node 0.
taps clep_taps(clep_kernel kernel, float at);

// transfer.c
void clep_scatter_any(clep_fluid *fluid);
void clep_gather_any(clep_fluid *fluid, int first, int end);

// band.c: leaves in `grid.direction` how many cells each is from air, up to BAND + 1.
enum { BAND = 3 };
void clep_measure_depth(const grid *g);

// viscosity.c
void clep_diffuse(clep_fluid *fluid);

// preconditioners.c
void clep_precondition_jacobi(clep_fluid *fluid, bool first);
void clep_precondition_mic(clep_fluid *fluid, bool first);
void clep_relax(clep_fluid *fluid, bool first);

// schemes.c
void clep_advect_euler(clep_fluid *fluid);
void clep_advect_rk3(clep_fluid *fluid);

// separation.c
void clep_expand_crowded(clep_fluid *fluid);
void clep_find_separation(clep_fluid *fluid);
void clep_separate(clep_fluid *fluid, int first, int end);

// reseed.c
void clep_reseed(clep_fluid *fluid);

#endif
