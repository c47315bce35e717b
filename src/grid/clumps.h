// Parts particles that have come to nearly one point, which the grid cannot tell apart. The density projection does the
// rest of spacing them evenly.
#ifndef CLEP_GRID_CLUMPS_H
#define CLEP_GRID_CLUMPS_H

#include "grid/grid.h"
#include "particles/particles.h"

// Works on the particles from `first` up to `end`, and looks back no farther than `first_partner`.
void break_clumps(const Grid *grid, Particles *particles, int first, int end, int first_partner, int per_cell,
                  uint32_t substep_number);

#endif
