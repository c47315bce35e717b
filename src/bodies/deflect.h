// Turns a particle aside from the surfaces that it meets.
#ifndef CLEP_BODIES_DEFLECT_H
#define CLEP_BODIES_DEFLECT_H

#include "base/constants.h"
#include "bodies/obstacles.h"
#include "particles/walls.h"

// Finds a place for a particle that has come from `from`, whatever its path meets. False if it is left displaced.
bool deflect_particle(const Obstacles *in, Particles *water, int p, Vec2 from);

INLINE float clearance_of(const Solid *it) { return is_free(it) ? BODY_CLEARANCE : CLEARANCE; }

// A film under a cell deep has no pressure to level it, and would lie on a solid for good, missing from the pool. So
// a solid's surface slopes by this much away from its centre, for the particles that touch it.
#define CAMBER 0.1F

// Takes from four particles the speed with which they close on a solid's surface.
INLINE WideVec2 slide_along(const Solid *it, WideVec2 at, WideVec2 normal, WideVec2 velocity) {
  Vec2 centre = centre_of(it, it->next);
  WideVec2 arm = {at.x - centre.x, at.y - centre.y};
  float spin = angular_part(it->velocity);
  WideVec2 surface = {it->velocity[0] - spin * arm.y, it->velocity[1] + spin * arm.x};
  wide closing = positive((surface.x - velocity.x) * normal.x + (surface.y - velocity.y) * normal.y);
  wide camber = choose(normal.x * arm.y < normal.y * arm.x, splat(-CAMBER), splat(CAMBER));
  return (WideVec2){velocity.x + closing * (normal.x - camber * normal.y),
                    velocity.y + closing * (normal.y + camber * normal.x)};
}

#endif
