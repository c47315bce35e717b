// Keeps particles that are neighbours in the tank neighbours in memory, so that transfers stay in the cache.
#ifndef CLEP_PARTICLES_SORT_H
#define CLEP_PARTICLES_SORT_H

#include "base/layout.h"
#include "particles/particles.h"

// Adds a substep's travel, in cells, to the particles' disorder, and sorts them by block if that is now too great.
void sort_if_disordered(Team *team, Particles *particles, Layout layout, float travel, Arena scratch);

#endif
