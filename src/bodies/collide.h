// Keeps particles out of the walls and solids. A particle's path is followed in each solid's own frame, from the
// solid's pose `now` to its `next`, so nothing is too thin or too fast to stop it.
#ifndef CLEP_BODIES_COLLIDE_H
#define CLEP_BODIES_COLLIDE_H

#include "bodies/deflect.h"

void list_obstacles(Obstacles *made, const Solids *solids, const Grid *grid, bool stepping);

// Where the particles of one batch were before they moved.
typedef struct {
  int first, end;
  float from_x[BATCH_SIZE];
  float from_y[BATCH_SIZE];
} Paths;

void start_paths(Paths *paths, const Particles *water, int first, int end);

// Stops the particles whose paths meet a wall or a solid. True if one is left displaced.
bool collide_with_solids(Particles *water, const Paths *paths, const Obstacles *in);

// Gets the particles out of the solids that have landed. True if one is left displaced.
bool uncover_particles(Particles *water, const Solids *solids, const Grid *grid);

#endif
