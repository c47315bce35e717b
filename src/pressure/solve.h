// Solves the assembled equation by preconditioned conjugate gradients.
#ifndef CLEP_PRESSURE_SOLVE_H
#define CLEP_PRESSURE_SOLVE_H

#include "clepsydra.h"
#include "pressure/system.h"

// A symmetric, positive term that is added to the operator: that of the bodies which the pressure moves.
typedef struct {
  void *context; // null if there is no such term
  // Adds the term times a plane to `outflow`, and returns the product of that with the plane.
  float (*apply)(void *context, const float *plane, float *outflow);
  // These two go around the preconditioner, and make it one of the whole operator.
  void (*presmooth)(void *context, const Poisson *equation);
  void (*postsmooth)(void *context, const Poisson *equation);
} CoupledTerm;

typedef struct {
  clep_pressure method;
  float over_relaxation;
  int max_iterations;
  float allowed_error; // the sum of the squares of the errors in velocity that may be left
  CoupledTerm coupled;
} PressureSettings;

// The sum of the squares of the residual: before a solve, and after each of its iterations.
typedef struct {
  float *residuals;
  int iterations;
} Convergence;

INLINE Convergence take_convergence(Arena *arena) {
  return (Convergence){arena_take(arena, (CLEP_MAX_ITERATIONS + 1) * sizeof(float)), 0};
}

// Corrects the grid's pressure.
void solve_pressure(Team *team, Multigrid *system, Grid *grid, PressureSettings settings, Convergence *convergence,
                    Arena scratch);

#endif
