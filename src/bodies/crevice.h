// A particle that is squeezed out of a crevice belongs to the water at the crevice's mouth. The cell that it is in does
// not tell which that is: the grid has closed it, or counts it to the far side of a thin wall.
#ifndef CLEP_BODIES_CREVICE_H
#define CLEP_BODIES_CREVICE_H

#include "bodies/obstacles.h"

// Follows the crevice from a point beside a solid in its pose `now`. Returns the centre of the first cell that is in
// plain sight with the solids in their poses `next`, or the point itself if there is none.
Vec2 find_mouth(const Obstacles *in, const Solid *met, Vec2 from);

#endif
