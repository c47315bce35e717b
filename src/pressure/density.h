// A velocity with no divergence on the grid still lets the particles' volume drift. These are three cures.
#ifndef CLEP_PRESSURE_DENSITY_H
#define CLEP_PRESSURE_DENSITY_H

#include "particles/sites.h"
#include "pressure/sealed.h"
#include "pressure/system.h"

// What the density projection found.
typedef struct {
  const float *potential; // a plane, whose slope leads from sparse cells up to crowded ones
  float scale;            // turns that slope into a shift
  float crowding;         // the greatest excess of density
} DensityCorrection;

// The default. Call it after the pressure solve, whose equation it uses again.
DensityCorrection project_density(Team *team, Multigrid *system, const Grid *grid, const Regions *sealed, float dt);

// One that shifts nothing, for the other methods.
INLINE DensityCorrection no_density_correction(const Poisson *equation) {
  return (DensityCorrection){.potential = equation->x};
}

// The grid's half of `separation`: asks the pressure solve, which comes next, for an outflow from crowded cells.
void expand_crowded_cells(const Poisson *equation, const Grid *grid, float dt);

// `reseed`: moves particles from crowded cells to sparse ones under the surface, one for each cell in a substep.
void reseed_sparse_cells(Particles *particles, const Sites *sites, const Poisson *equation, const Grid *grid,
                         Arena scratch);

#endif
