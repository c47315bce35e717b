// Two free bodies that are set through each other can lock, as the links of a chain do: their contacts push opposite
// ways, or no corner of one is in the other. This finds such pairs, so that they can be drawn apart.
#ifndef CLEP_BODIES_TANGLES_H
#define CLEP_BODIES_TANGLES_H

#include "bodies/solids.h"

// The pose of one frame, as seen from another.
INLINE Pose relative_pose(Pose own, Pose other) {
  return (Pose){to_local(other, own.centre), unrotate(own.rotation, other.rotation)};
}

// Whether two solids lie through each other at their `next` poses, and their contacts have had time enough to part
// them. `overlap` is the deepest of those contacts. It costs nothing for solids that have once been found clear.
bool tangles_check(Solid *a, Solid *b, float overlap);

// Call it once in each substep, after all pairs have been checked.
void tangles_age(Solids *solids, float dt);

#endif
