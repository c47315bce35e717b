// Between the particles and the grid, by the transfer that the options choose.
#ifndef CLEP_WORLD_MOTION_H
#define CLEP_WORLD_MOTION_H

#include "bodies/thin_walls.h"
#include "particles/separation.h"
#include "world/fluid.h"

// Takes the grid's sums and fills them. Returns what scatter_sheltered does.
const float *scatter_particles(Team *team, clep_fluid *fluid, Sheltered sheltered, Arena *arena);

// The FLIP share to make the grid's updates for. Under the narrow band most particles have none.
INLINE float flip_share_of_updates(const clep_fluid *fluid, float flip_share) {
  return fluid->options.transfer == CLEP_NARROW_BAND ? 0 : flip_share;
}

// The particles take their motion from the grid, and are kept out of the walls and of the solids, whose `next` poses
// must be set. True if one is left displaced.
// @param flip_share how much of its own velocity a particle keeps
// @param separation read only by the `separation` method
bool move_particles(Team *team, clep_fluid *fluid, float flip_share, Separation separation, Sheltered sheltered,
                    Arena scratch);

#endif
