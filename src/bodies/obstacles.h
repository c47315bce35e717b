// What particles may run into.
#ifndef CLEP_BODIES_OBSTACLES_H
#define CLEP_BODIES_OBSTACLES_H

#include "bodies/bounds_table.h"
#include "grid/grid.h"

typedef struct {
  const Solids *solids;
  BoundsTable table; // of their sweeps
  const Grid *grid;  // painted with their poses `now` while stepping
  Vec2 tank;
  bool stepping; // or else the particles are still, and solids are being put down on them
} Obstacles;

#endif
