// Takes the slope of the pressure from the velocity, and that of the density's potential for the shift.
#ifndef CLEP_PRESSURE_PROJECTION_H
#define CLEP_PRESSURE_PROJECTION_H

#include "base/substep.h"
#include "pressure/density.h"

typedef struct {
  DensityCorrection density;
  float speed_limit; // along either axis
  float fast_speed;  // a block with a face that is faster is marked BLOCK_FAST
  float brisk_speed; // likewise BLOCK_BRISK
} Projection;

// Takes and sets `flow` and `shift`, and sets `velocity` on the faces that have a flow.
void project_velocity(Team *team, Grid *grid, Projection projection, Arena *arena);

// A speed that only water squeezed through a crack would pass.
float speed_limit_of(Layout layout, Substep substep, float fastest_water, float fastest_solid);

#endif
