// The other transfers: with any B-spline kernel, and APIC, in which a particle also carries the slope of the velocity
// around it, so that it gives back the spin that it took (Jiang et al. 2015).
#ifndef CLEP_GRID_SPLINE_TRANSFER_H
#define CLEP_GRID_SPLINE_TRANSFER_H

#include "clepsydra.h"
#include "grid/bands.h"
#include "grid/grid.h"
#include "particles/particles.h"

typedef struct {
  clep_kernel kernel;
  bool affine;               // APIC
  const float *air_distance; // for the narrow band, a plane from find_air_distance; otherwise null
} SplineTransfer;

// As scatter_linear and gather_linear in grid/transfer.h.
void scatter_spline(const Grid *grid, const Particles *particles, ScatterPart part, SplineTransfer transfer);
void gather_spline(const Grid *grid, Particles *particles, int first, int end, float flip_share,
                   SplineTransfer transfer);

#endif
