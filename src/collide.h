// What collisions with walls and with solids share.
#ifndef CLEP_COLLIDE_H
#define CLEP_COLLIDE_H

#include "fluid.h"

// How far a particle comes back from a wall that it has overshot. Without this, all that hit a wall in one substep
// would end on one line. A graze has no rebound, or a film would never lie still.
INLINE wide rebound(wide overshoot) { return lesser(0.25F * positive(overshoot - 0.5F), splat(1.5F)); }

// collide.c. The first vector, from `first` on, with a particle inside the bounds.
int clep_next_within(const particles *all, int first, bounds area);

// deflect.c. `from` and `to` are in the box's frame.
void clep_deflect(const particles *all, int p, const solid *box, point from, point to);
// For a deflected particle, which may now be in a wall or another solid. False if it is left homeless.
bool clep_make_room(clep_fluid *fluid, int p);

#endif
