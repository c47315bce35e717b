// Turns the sums that the particles left into a velocity on each face, and adds gravity and drag.
#ifndef CLEP_GRID_FORCES_H
#define CLEP_GRID_FORCES_H

#include "base/substep.h"
#include "grid/grid.h"

// Of the velocities that the particles brought.
typedef struct {
  float rms;
  float fastest; // along either axis
} Speeds;

// Sets `mass`, `old_velocity` and `velocity`.
Speeds normalise_and_accelerate(Team *team, Grid *grid, Substep substep, int per_cell);

// How much of its own velocity a particle keeps in this substep. For the rest it takes the grid's, as in PIC.
// @param flip_ratio the same over one frame
float flip_share_of(Substep substep, float flip_ratio, Speeds speeds);

#endif
