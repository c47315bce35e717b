// Tells water from air by the particles' density, and lets water go where a wall or a solid would have to pull on it.
#ifndef CLEP_GRID_SURFACE_H
#define CLEP_GRID_SURFACE_H

#include "base/substep.h"
#include "grid/grid.h"

// Sets `density` and `depth`, turns the last substep's pressure into a guess at this one's, and flags and lists the wet
// and the edge blocks.
// @param walled_off null, or a plane: the part of each cell's density that comes from behind a thin wall
void find_surface(Team *team, Grid *grid, Substep substep, float rms_speed, const float *walled_off);

// Lets a hole open in an area, however deep it lies, by forgetting the pressure that would keep its cells wet.
void vent_cells(Grid *grid, Bounds area);

// After the projection: the next substep will hold each separated cell that has been pushed back on its solid.
void restore_contact(Grid *grid);

#endif
