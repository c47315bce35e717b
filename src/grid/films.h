// Water that lies on a wall or a solid less than about 0.7 cells deep wets no cell, so the pressure solve never sees
// it. These two forces stand in for what the grid is too coarse to show of it, and of the thin rim of a pool.
#ifndef CLEP_GRID_FILMS_H
#define CLEP_GRID_FILMS_H

#include "base/substep.h"
#include "grid/grid.h"

// Film pressure, which levels a film. Call it between the projection and the extension.
void apply_film_pressure(Team *team, Grid *grid, Substep substep, int per_cell);

// Shore friction, which stops a film and a pool's rim from creeping. Deep water feels about a third of it, in the
// half cell along a wall or a solid. Call it after the extension.
void apply_shore_friction(Team *team, Grid *grid, Substep substep);

#endif
