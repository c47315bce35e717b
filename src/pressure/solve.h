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

// Corrects the grid's pressure, and returns how many iterations that took.
int solve_pressure(Team *team, PressureSystem *system, Grid *grid, PressureSettings settings, Arena scratch);

#endif
