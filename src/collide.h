// What collisions with walls and with solids share.
#ifndef CLEP_COLLIDE_H
#define CLEP_COLLIDE_H

#include "fluid.h"

// How far a particle comes back from a wall that it has overshot. Without this, all that hit a wall in one substep
// would end on one line. A graze has no rebound, or a film would never lie still.
INLINE wide rebound(wide overshoot) { return lesser(0.25F * positive(overshoot - 0.5F), splat(1.5F)); }

// deflect.c. `from` and `to` are in the box's frame.
void clep_deflect(const particles *all, int p, const solid *box, point from, point to);
// For a deflected particle, which may now be in a wall or another solid. False if it is left homeless.
bool clep_make_room(clep_fluid *fluid, int p);
// Gets some particles out of a solid that has landed on them. True if one is left homeless.
bool clep_uncover(clep_fluid *fluid, const solid *box, int first, int end);

#endif
