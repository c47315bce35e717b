// One step of the method, stage by stage. take_substep is the table of contents; the functions above it choose among a
// stage's methods, and hand it the parts of the fluid that it needs.
#include "base/constants.h"
#include "base/contract.h"
#include "bodies/coupling.h"
#include "bodies/dynamics.h"
#include "bodies/leaks.h"
#include "bodies/paint.h"
#include "grid/advection.h"
#include "grid/extension.h"
#include "grid/films.h"
#include "grid/forces.h"
#include "grid/pressure_history.h"
#include "grid/surface.h"
#include "grid/viscosity.h"
#include "particles/sort.h"
#include "pressure/projection.h"
#include "pressure/solve.h"
#include "world/arguments.h"
#include "world/motion.h"
#include "world/placement.h"

// The limits on `dt` that the public header states.
#define SHORTEST_STEP 1e-6
enum { MAX_SUBSTEPS = 1000 };

static void diffuse(clep_fluid *fluid, Arena scratch) {
  if (fluid->options.viscosity == 0) return;
  double cell_area = fluid->options.cell_size * fluid->options.cell_size;
  float diffusion = (float)(fluid->options.viscosity / cell_area) * fluid->substep.dt;
  diffuse_velocity(&fluid->grid, diffusion, scratch);
}

static Regions find_sealed(clep_fluid *fluid, Arena *arena) {
  bool calm = fluid->rms_speed * fluid->substep.dt < SEALED_TRAVEL;
  bool due = fluid->any_sealed || (calm && fluid->substep.number % SEALED_INTERVAL == 0);
  Regions sealed = {0};
  if (due && fluid->solids.count > fluid->solids.free_count && fluid->crowding > SEALED_CROWDING) {
    sealed = find_sealed_regions(&fluid->grid, equation_of(&fluid->pressure), arena);
  }
  fluid->any_sealed = sealed.cell_count > 0;
  return sealed;
}

static void find_pressure(Team *team, clep_fluid *fluid, Arena scratch) {
  const Poisson *equation = equation_of(&fluid->pressure);
  const clep_options *options = &fluid->options;
  if (options->drift == CLEP_SEPARATION) expand_crowded_cells(&fluid->pressure, &fluid->grid, fluid->substep.dt);
  float error = (float)options->tolerance * (fluid->rms_speed + fall_speed(fluid->substep));
  PressureSettings settings = {
      .method = options->pressure,
      .over_relaxation = (float)options->over_relaxation,
      .max_iterations = options->max_iterations,
      .allowed_error = error * error * (float)fluid->particles.count / (float)fluid->sites.per_cell,
  };
  // There is no use in being much more exact than the contacts are.
  settings.allowed_error += 0.25F * fluid->solids.mismatch;
  if (fluid->solids.free_count > 0) settings.coupled = coupling_start(&fluid->solids, &fluid->grid, equation);
  fluid->profile.iterations += solve_pressure(team, &fluid->pressure, &fluid->grid, settings, scratch);
  coupling_finish(&fluid->solids, &fluid->grid, fluid->substep.dt);
}

// What the cure for drift leaves for later stages to apply.
typedef struct {
  DensityCorrection density;
  Separation separation;
} DriftCorrection;

static DriftCorrection correct_drift(Team *team, clep_fluid *fluid, Arena *arena) {
  DriftCorrection correction = {.density = no_density_correction(&fluid->pressure)};
  switch (fluid->options.drift) {
  case CLEP_PROJECTION: {
    Regions sealed = find_sealed(fluid, arena);
    correction.density = project_density(team, &fluid->pressure, &fluid->grid, &sealed, fluid->substep.dt);
    break;
  }
  case CLEP_SEPARATION:
    correction.separation = find_separation(&fluid->particles, fluid->grid.layout, fluid->sites.per_cell, arena);
    break;
  case CLEP_RESEED:
    reseed_sparse_cells(&fluid->particles, open_sites(fluid), &fluid->pressure, &fluid->grid, *arena);
    break;
  case CLEP_NO_DRIFT_CORRECTION:
    break;
  }
  fluid->crowding = correction.density.crowding;
  return correction;
}

static float flip_ratio_of(const clep_options *options) {
  bool pic = options->transfer == CLEP_PIC || options->transfer == CLEP_APIC;
  return pic ? 0 : (float)options->flip_ratio;
}

// The extension gives the water's skin momentum, and takes none from the water. A skin needs that to be borne against
// gravity. Without gravity it flies on by itself, or a small drop would speed itself up.
static bool is_weightless(const clep_fluid *fluid) {
  float fall_squared = length(fluid->gravity) * longest_side(fluid->grid.layout);
  return fall_squared <= WEIGHTLESS_SHARE * fluid->rms_speed * fluid->rms_speed;
}

static double read_clock(const clep_fluid *fluid) { return fluid->clock ? fluid->clock() : 0; }

// Adds the time since the last lap to a phase.
static void lap(clep_fluid *fluid, clep_phase phase, double *since) {
  double now = read_clock(fluid);
  fluid->profile.time[phase] += now - *since;
  *since = now;
}

static void take_substep(Team *team, clep_fluid *fluid) {
  Particles *particles = &fluid->particles;
  Grid *grid = &fluid->grid;
  Solids *solids = &fluid->solids;
  const Substep substep = fluid->substep;
  Arena scratch = fluid->scratch;
  double time = read_clock(fluid);

  pad_particles(particles);
  sort_if_disordered(team, particles, grid->layout, fluid->rms_speed * substep.dt, scratch);
  lap(fluid, CLEP_PHASE_SORT, &time);

  paint_solids(grid, solids, felt_gravity(substep), scratch);
  feed_worst_leak(solids, grid, particles, substep);
  Sheltered sheltered = find_sheltered(solids, grid, particles, &scratch);
  lap(fluid, CLEP_PHASE_SOLIDS, &time);

  scatter_particles(team, fluid, sheltered, scratch);
  lap(fluid, CLEP_PHASE_SCATTER, &time);

  activate_blocks(grid);
  Speeds speeds = normalise_and_accelerate(team, grid, substep, fluid->sites.per_cell);
  fluid->rms_speed = speeds.rms;
  diffuse(fluid, scratch);
  find_surface(team, grid, substep, speeds.rms, sheltered.walled_off);
  PressureHistory history = save_pressure_history(grid, substep.dt, &scratch);
  assemble_pressure(team, &fluid->pressure, grid);
  lap(fluid, CLEP_PHASE_GRID, &time);

  const Surroundings surroundings = {size_of(fluid), felt_gravity(substep), substep.drag, substep.dt, speeds.fastest};
  coupling_prepare(solids, grid, equation_of(&fluid->pressure), substep);
  dynamics_plan(solids, &surroundings);
  lap(fluid, CLEP_PHASE_SOLIDS, &time);

  find_pressure(team, fluid, scratch);
  lap(fluid, CLEP_PHASE_PRESSURE, &time);

  DriftCorrection drift = correct_drift(team, fluid, &scratch);
  lap(fluid, CLEP_PHASE_DRIFT, &time);

  float speed_limit = speed_limit_of(grid->layout, substep, speeds.fastest, solids_top_speed(solids));
  float fast_speed = (float)fluid->options.cfl / substep.dt;
  project_velocity(team, grid, (Projection){drift.density, speed_limit, fast_speed, 2 / substep.dt});
  apply_film_pressure(team, grid, substep, fluid->sites.per_cell);
  if (!is_weightless(fluid)) extend_velocity(team, grid, scratch);
  apply_shore_friction(team, grid, substep);
  restore_contact(grid);
  add_pressure_history(grid, history, substep.dt);
  ASSERT(is_finite_where_active(grid, grid->velocity[0]) && is_finite_where_active(grid, grid->velocity[1]));
  lap(fluid, CLEP_PHASE_GRID, &time);

  float flip_share = flip_share_of(substep, flip_ratio_of(&fluid->options), speeds);
  Advection advection = {fluid->options.advection, substep.dt, fast_speed, flip_share_of_updates(fluid, flip_share)};
  advect_faces(team, grid, advection, &scratch);
  lap(fluid, CLEP_PHASE_ADVECT, &time);

  dynamics_move(solids, &surroundings);
  lap(fluid, CLEP_PHASE_SOLIDS, &time);

  bool displaced = move_particles(team, fluid, flip_share, drift.separation, sheltered, scratch);
  dynamics_finish(solids);
  if (displaced) place_displaced(fluid);
  ASSERT(particles_are_valid(particles, size_of(fluid)));
  lap(fluid, CLEP_PHASE_GATHER, &time);
}

static float substeps_for_gravity(const clep_fluid *fluid, float dt) {
  return dt * sqrtf(length(fluid->gravity) / MAX_FALL);
}

static float substeps_for_speed(const clep_fluid *fluid, float dt) {
  float speed = maxf(fluid->rms_speed, solids_top_speed(&fluid->solids));
  float frames = ceilf(dt * (FRAME_RATE - 1)); // a step a little longer than a frame still counts as one
  return minf(dt * speed / MAX_TRAVEL, MAX_SUBSTEPS_FOR_SPEED * frames);
}

clep_status clep_step(clep_fluid *fluid, double dt) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  REQUIRE(within(dt, 0, 1), CLEP_BAD_DT);
  if (dt < SHORTEST_STEP) return CLEP_OK;
  float needed = maxf(substeps_for_gravity(fluid, (float)dt), substeps_for_speed(fluid, (float)dt));
  REQUIRE(needed <= MAX_SUBSTEPS, CLEP_BAD_DT);
  int substeps = (int)ceilf(maxf(1, needed));

  fluid->profile.substeps = substeps;
  fluid->profile.iterations = 0;
  settle_for_step(fluid);
  Team room;
  Team *team = team_begin(&room, fluid->workers);
  for (int n = 0; n < substeps; n++) {
    fluid->substep = (Substep){.dt = (float)(dt / substeps),
                               .number = fluid->substep.number + 1,
                               .gravity = fluid->gravity,
                               .drag = (float)fluid->options.drag};
    take_substep(team, fluid);
  }
  team_end(team);
  return CLEP_OK;
}
