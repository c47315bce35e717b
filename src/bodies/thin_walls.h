// Keeps a particle beside a thin wall on its own side of it: it gives to and takes from only the cells that it could
// reach. Such particles are moved to the end of the list, where the usual transfers leave them out.
#ifndef CLEP_BODIES_THIN_WALLS_H
#define CLEP_BODIES_THIN_WALLS_H

#include "base/substep.h"
#include "bodies/solids.h"
#include "grid/grid.h"
#include "particles/particles.h"

typedef struct {
  int first;      // of those particles; a whole number of batches come before it, unless there are none
  uint16_t *seen; // for each particle, a bit for each of the 3 x 3 cells about it that it reaches
} Sheltered;

Sheltered find_sheltered(const Solids *solids, const Grid *grid, Particles *water, Arena *arena);

// Returns a plane of what they add to the density of cells that they do not reach, or null if there are none.
const float *scatter_sheltered(Sheltered beside, const Particles *water, Grid *grid, int per_cell, Arena *arena);

void gather_sheltered(Sheltered beside, Particles *water, const Grid *grid, int first, int end, float flip_share,
                      Substep substep);

// Whether a point is on the same side as a cell's centre, of each of the solids in these places.
bool sees_centre(const Solids *solids, const int *walls, int wall_count, Vec2 from, Vec2 centre);

#endif
