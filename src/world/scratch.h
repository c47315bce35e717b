// How much scratch memory a fluid needs. The stages of a substep and the calls between steps all use the same.
#ifndef CLEP_WORLD_SCRATCH_H
#define CLEP_WORLD_SCRATCH_H

#include "base/layout.h"
#include "clepsydra.h"

// The most that is ever held at once, with room for so many particles.
size_t scratch_bytes(Layout layout, int capacity, const clep_options *options);

#endif
