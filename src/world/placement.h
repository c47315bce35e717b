// Finds the water room among the solids. The work is put off until someone needs it, so that many solids can be set
// for the price of one.
#ifndef CLEP_WORLD_PLACEMENT_H
#define CLEP_WORLD_PLACEMENT_H

#include "world/fluid.h"

// The sites, with those under the solids closed.
const Sites *open_sites(clep_fluid *fluid);

// The most particles that there is room for.
int capacity_of_tank(clep_fluid *fluid);

// Moves the displaced particles to the surface.
void place_displaced(clep_fluid *fluid);

// The same, with each going to the surface of its own pool. The grid is painted with the solids where they are now.
void place_displaced_by_solids(clep_fluid *fluid);

// Clears the solids that were put down since the last call of the water that they landed on, and pads the particles.
// Call it before reading them.
void settle_particles(clep_fluid *fluid);

// The same before a step, which leaves to the step what it would do anyway.
void settle_for_step(clep_fluid *fluid);

#endif
