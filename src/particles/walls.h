// Keeps particles inside the tank.
#ifndef CLEP_PARTICLES_WALLS_H
#define CLEP_PARTICLES_WALLS_H

#include "base/constants.h"
#include "particles/particles.h"

// How far a particle comes back from a wall or a solid that it has overshot by this much.
INLINE wide rebound_from(wide overshoot) {
  return lesser(REBOUND_SHARE * positive(overshoot - REBOUND_GRAZE), splat(MAX_REBOUND));
}

// Stops those of the particles from `first` up to `end` that have run into a wall. They all lie within `bounds`.
void stop_at_walls(Particles *particles, int first, int end, Bounds bounds, Vec2 tank);

INLINE void keep_within_walls(Particles *particles, Range run, Vec2 tank) {
  Bounds bounds = bounds_of_points(particles->x + run.first, particles->y + run.first, run.end - run.first);
  stop_at_walls(particles, run.first, run.end, bounds, tank);
}

#endif
