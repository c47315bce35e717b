// Water that a solid has left no room for goes to the surface of its own pool, and so never through a wall.
#ifndef CLEP_BODIES_DISPLACED_H
#define CLEP_BODIES_DISPLACED_H

#include "bodies/solids.h"
#include "grid/grid.h"
#include "particles/sites.h"

// Places every particle that displaced_from has marked, unless there is no other water in the tank.
void return_to_pools(Particles *water, const Sites *sites, const Solids *solids, const Grid *grid, Vec2 down,
                     Arena scratch);

#endif
