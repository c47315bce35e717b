#include "world/motion.h"
#include "bodies/collide.h"
#include "grid/clumps.h"
#include "grid/narrow_band.h"
#include "grid/spline.h"
#include "grid/spline_transfer.h"
#include "grid/transfer.h"

static SplineTransfer spline_transfer_of(const clep_options *options) {
  return (SplineTransfer){.kernel = options->kernel, .affine = options->transfer == CLEP_APIC};
}

// Whether the default transfers can do the work.
static bool is_plain(SplineTransfer transfer) { return transfer.kernel == CLEP_LINEAR && !transfer.affine; }

typedef struct {
  const Grid *grid;
  const Particles *particles;
  SplineTransfer transfer;
} Scattering;

static void scatter_part(const void *context, ScatterPart part) {
  const Scattering *in = context;
  if (is_plain(in->transfer))
    scatter_linear(in->grid, in->particles, part);
  else
    scatter_spline(in->grid, in->particles, part, in->transfer);
}

const float *scatter_particles(Team *team, clep_fluid *fluid, Sheltered sheltered, Arena *arena) {
  Grid *grid = &fluid->grid;
  take_sums(team, grid, &fluid->particles, arena);
  Particles in_the_open = fluid->particles;
  in_the_open.count = sheltered.first;
  Scattering scattering = {grid, &in_the_open, spline_transfer_of(&fluid->options)};
  float reach = (float)spline_nodes(fluid->options.kernel) / 2;
  share_scatter(team, &in_the_open, grid->layout, reach, scatter_part, &scattering, *arena);
  return scatter_sheltered(sheltered, &fluid->particles, grid, fluid->sites.per_cell, arena);
}

typedef struct {
  clep_fluid *fluid;
  SplineTransfer transfer;
  float flip_share;
  Separation separation;
  Sheltered sheltered;
  const Obstacles *obstacles;
} Moving;

INLINE void gather_batch(const Moving *in, int first, int end) {
  clep_fluid *fluid = in->fluid;
  Particles *particles = &fluid->particles;
  const Grid *grid = &fluid->grid;
  if (first >= in->sheltered.first) {
    gather_sheltered(in->sheltered, particles, grid, first, end, flip_share_of_updates(fluid, in->flip_share),
                     fluid->substep);
  } else if (!is_plain(in->transfer)) {
    gather_spline(grid, particles, first, end, in->flip_share, in->transfer);
  } else if (in->transfer.air_distance) {
    keep_band_velocities(grid, particles, first, end, in->flip_share, in->transfer.air_distance);
    gather_linear(grid, particles, first, end, 1);
  } else {
    gather_linear(grid, particles, first, end, in->flip_share);
  }
}

// Works in batches, so that collisions find each particle, and where it came from, still in the cache. Tallies those
// batches in which one is left displaced.
static KERNEL Tally move_batches(const void *context, Range batches) {
  const Moving in = *(const Moving *)context;
  clep_fluid *fluid = in.fluid;
  Particles *particles = &fluid->particles;
  const Grid *grid = &fluid->grid;
  clep_drift drift = fluid->options.drift;
  Vec2 tank = size_of(fluid);
  bool has_solids = fluid->solids.count > 0;
  Range part = particles_of_batches(particles, batches);
  int displaced = 0;
  for (int first = part.first; first < part.end; first += BATCH_SIZE) {
    int end = mini(first + BATCH_SIZE, part.end);
    Paths paths;
    if (has_solids) start_paths(&paths, particles, first, end);

    gather_batch(&in, first, end);

    if (drift == CLEP_PROJECTION)
      break_clumps(grid, particles, first, end, part.first, fluid->sites.per_cell, fluid->substep.number);
    if (drift == CLEP_SEPARATION) apply_separation(particles, first, end, in.separation);

    if (has_solids)
      displaced += collide_with_solids(particles, &paths, in.obstacles);
    else
      keep_within_walls(particles, (Range){first, end}, tank);
  }
  return (Tally){.sum = (float)displaced};
}

bool move_particles(Team *team, clep_fluid *fluid, float flip_share, Separation separation, Sheltered sheltered,
                    Arena scratch) {
  SplineTransfer transfer = spline_transfer_of(&fluid->options);
  if (fluid->options.transfer == CLEP_NARROW_BAND) transfer.air_distance = find_air_distance(&fluid->grid, &scratch);
  Obstacles obstacles;
  list_obstacles(&obstacles, &fluid->solids, &fluid->grid, true);
  Moving moving = {fluid, transfer, flip_share, separation, sheltered, &obstacles};
  return tally_task(team, batch_count(&fluid->particles), BATCHES_PER_PART, move_batches, &moving).sum > 0;
}
