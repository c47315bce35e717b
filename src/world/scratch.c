// Test builds check every piece that is taken against this account.
#include "world/scratch.h"
#include "particles/particles.h"
#include "pressure/multigrid.h"

static size_t larger(size_t a, size_t b) { return a > b ? a : b; }

static size_t coarse_levels_bytes(PlaneShape finest) {
  Arena measured = {0};
  take_multigrid(&measured, (Poisson){.shape = finest});
  return measured.used;
}

size_t scratch_bytes(Layout layout, int capacity, const clep_options *options) {
  size_t channel = arena_footprint(channel_bytes(capacity));
  // A plane may be taken in halves, and either way it is rounded up.
  size_t plane = 2 * arena_footprint(plane_bytes(layout.plane, sizeof(float) / 2)) + CACHE_LINE;

  // The copies that clep_get_particles makes, and the sites and pools that displaced particles return to.
  size_t copying = 4 * channel;
  size_t placing = 3 * channel + 4 * plane;

  // Through a substep: what the sheltered particles see, and the old velocity.
  size_t held = channel / 2 + CACHE_LINE + 2 * plane;
  // The sums, what is walled off, the masses, and a stage of the viscosity.
  size_t transferring = 12 * plane;
  // After that, the pressure's history and the density's potential are held too. Beside them lies the equation, with
  // the search's direction and the pivots or with the sealed regions,
  size_t solving = 7 * plane + coarse_levels_bytes(layout.plane);
  // and then the flow, the shift, the updates and the distance from the air.
  size_t moving = 9 * plane;
  if (options->drift == CLEP_SEPARATION) moving = 2 * channel + larger(moving, channel + plane);
  size_t stepping = held + larger(transferring, 2 * plane + larger(solving, moving));

  return larger(stepping, larger(copying, placing));
}
