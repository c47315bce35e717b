// The pressure equation of a grid, and all that its solvers keep.
#ifndef CLEP_PRESSURE_SYSTEM_H
#define CLEP_PRESSURE_SYSTEM_H

#include "grid/grid.h"
#include "pressure/multigrid.h"

typedef struct {
  Multigrid multigrid;
  float *direction; // a plane: that of the conjugate gradients' search; zero in dry cells
  float *residuals; // of the last solve, as sums of squares: before it, and after each iteration
  int residual_count;
} PressureSystem;

INLINE const Poisson *equation_of(const PressureSystem *system) { return &system->multigrid.levels[0]; }

// The arena's memory must be zero.
PressureSystem take_pressure_system(Arena *arena, const Grid *grid);

// Sets up the equation for the change from the grid's guess at the pressure. Call it after each find_surface.
void assemble_pressure(Team *team, PressureSystem *system, const Grid *grid);

#endif
