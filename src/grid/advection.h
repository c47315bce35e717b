// Advection is done once for each face, not for each particle: a face's path through the flow is traced for the whole
// substep, and particles interpolate how far the faces around them went.
#ifndef CLEP_GRID_ADVECTION_H
#define CLEP_GRID_ADVECTION_H

#include "clepsydra.h"
#include "grid/grid.h"

typedef struct {
  clep_advection scheme;
  float dt;
  float fast_speed; // paths faster than this are traced in substeps, in the blocks marked BLOCK_FAST
  float flip_share; // how much of its own velocity a particle keeps
} Advection;

// Takes the planes of `update`, and fills them in the active blocks.
void advect_faces(Team *team, Grid *grid, Advection advection, Arena *arena);

#endif
