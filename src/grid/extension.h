// Carries the water's motion one cell into the air and the solids, so that its skin moves with it and slips along
// walls. Faces farther out keep the velocity that their particles brought, and fall freely.
#ifndef CLEP_GRID_EXTENSION_H
#define CLEP_GRID_EXTENSION_H

#include "grid/grid.h"

// Sets `velocity` and `shift` on the faces that have no flow and lie beside one that has.
void extend_velocity(Team *team, Grid *grid, Arena scratch);

#endif
