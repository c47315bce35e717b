// The grid lets water past the point where a free body touches something, but particles may find no way through. If
// there is air behind, it never fills: the flow into it runs for ever, and stirs the whole pool.
#ifndef CLEP_BODIES_LEAKS_H
#define CLEP_BODIES_LEAKS_H

#include "base/substep.h"
#include "bodies/solids.h"
#include "grid/grid.h"
#include "particles/particles.h"

// Takes one particle through the most crowded of such leaks, by faces that are open. Call it once the solids are
// painted, while the grid still has the last substep's pressure.
void feed_worst_leak(const Solids *solids, const Grid *grid, Particles *water, Substep substep);

#endif
