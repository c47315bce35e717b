// The pressure equation of a grid.
#ifndef CLEP_PRESSURE_SYSTEM_H
#define CLEP_PRESSURE_SYSTEM_H

#include "grid/grid.h"
#include "pressure/multigrid.h"

// Takes the levels of a grid's equation. The finest has `x` for its plane of that name, so that it may outlive the
// rest.
Multigrid take_pressure_system(Arena *arena, const Grid *grid, float *x);

INLINE const Poisson *equation_of(const Multigrid *system) { return &system->levels[0]; }

// Sets up the equation for the change from the grid's guess at the pressure. Call it after find_surface.
void assemble_pressure(Team *team, const Poisson *equation, const Grid *grid);

// The solvers skip the blocks with no wet cell, but read their cells as neighbours. This zeroes those in reach.
void clear_dry_blocks(const Grid *grid, float *plane);

#endif
