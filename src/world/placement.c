#include "world/placement.h"
#include "base/contract.h"
#include "bodies/collide.h"
#include "bodies/displaced.h"
#include "bodies/paint.h"
#include "particles/seeding.h"

const Sites *open_sites(clep_fluid *fluid) {
  update_open_sites(&fluid->sites, &fluid->solids);
  return &fluid->sites;
}

int capacity_of_tank(clep_fluid *fluid) { return open_sites(fluid)->open_count; }

void place_displaced(clep_fluid *fluid) {
  reseed_displaced(&fluid->particles, open_sites(fluid), fluid->down, fluid->scratch);
  // With no room anywhere, the water waits inside the solids until there is some.
  if (capacity_of_tank(fluid) == 0) solids_land_all(&fluid->solids);
  ASSERT(particles_are_valid(&fluid->particles, size_of(fluid)));
}

// Dropped solids are not painted yet, so the water under one may go to any side of it.
void place_displaced_by_solids(clep_fluid *fluid) {
  paint_solids(&fluid->grid, &fluid->solids, fluid->gravity, fluid->scratch);
  return_to_pools(&fluid->particles, open_sites(fluid), &fluid->solids, &fluid->grid, fluid->down, fluid->scratch);
  place_displaced(fluid);
}

void settle_particles(clep_fluid *fluid) {
  pad_particles(&fluid->particles);
  if (!fluid->solids.any_landed) return;
  bool displaced = uncover_particles(&fluid->particles, &fluid->solids, &fluid->grid);
  solids_finish_landing(&fluid->solids);
  if (displaced) place_displaced_by_solids(fluid);
  pad_particles(&fluid->particles);
  EACH_SOLID (it, &fluid->solids) it->dropped = false;
}

void settle_for_step(clep_fluid *fluid) {
  bool only_nudged = true;
  EACH_SOLID (it, &fluid->solids) only_nudged &= !it->landed || it->nudged;
  if (only_nudged) solids_finish_landing(&fluid->solids);
  settle_particles(fluid);
}
