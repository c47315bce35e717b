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

static Regions find_sealed(clep_fluid *fluid, const Poisson *equation, Arena *arena) {
  bool calm = fluid->rms_speed * fluid->substep.dt < SEALED_TRAVEL;
  bool due = fluid->any_sealed || (calm && fluid->substep.number % SEALED_INTERVAL == 0);
  Regions sealed = {0};
  if (due && fluid->crowding > SEALED_CROWDING && solids_may_enclose(&fluid->solids)) {
    sealed = find_sealed_regions(&fluid->grid, equation, arena);
  }
  fluid->any_sealed = sealed.cell_count > 0;
  return sealed;
}

static void find_pressure(Team *team, clep_fluid *fluid, Multigrid *system, Arena scratch) {
  const Poisson *equation = equation_of(system);
  const clep_options *options = &fluid->options;
  if (options->drift == CLEP_SEPARATION) expand_crowded_cells(equation, &fluid->grid, fluid->substep.dt);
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
  solve_pressure(team, system, &fluid->grid, settings, &fluid->convergence, scratch);
  fluid->profile.iterations += fluid->convergence.iterations;
  coupling_finish(&fluid->solids, &fluid->grid, fluid->substep.dt);
}

// The cures for drift that need the pressure equation.
static DensityCorrection correct_density(Team *team, clep_fluid *fluid, Multigrid *system, Arena scratch) {
  const Poisson *equation = equation_of(system);
  DensityCorrection correction = no_density_correction(equation);
  if (fluid->options.drift == CLEP_PROJECTION) {
    Regions sealed = find_sealed(fluid, equation, &scratch);
    correction = project_density(team, system, &fluid->grid, &sealed, fluid->substep.dt);
  }
  if (fluid->options.drift == CLEP_RESEED) {
    reseed_sparse_cells(&fluid->particles, open_sites(fluid), equation, &fluid->grid, scratch);
  }
  fluid->crowding = correction.crowding;
  return correction;
}

static Separation separate(const clep_fluid *fluid, Arena *arena) {
  if (fluid->options.drift != CLEP_SEPARATION) return (Separation){0};
  return find_separation(&fluid->particles, fluid->grid.layout, fluid->sites.per_cell, arena);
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

// How far the water goes in this substep, by how much the disorder that follows will cost.
static float weighted_travel(const clep_fluid *fluid) {
  int weight = 1 + fluid->solids.count / SOLIDS_PER_DISORDER;
  return fluid->rms_speed * fluid->substep.dt * (float)weight;
}

static double read_clock(const clep_fluid *fluid) { return fluid->clock ? fluid->clock() : 0; }

// Adds the time since the last lap to a phase.
static void lap(clep_fluid *fluid, clep_phase phase) {
  double now = read_clock(fluid);
  fluid->profile.time[phase] += now - fluid->lap_start;
  fluid->lap_start = now;
}

// From the particles to a velocity and a surface on the grid. Only the old velocity stays in the arena.
static Speeds transfer_to_grid(Team *team, clep_fluid *fluid, Sheltered sheltered, Arena *arena) {
  Grid *grid = &fluid->grid;
  take_face_planes(arena, grid, grid->old_velocity, 1);
  Arena scratch = *arena;
  const float *walled_off = scatter_particles(team, fluid, sheltered, &scratch);
  lap(fluid, CLEP_PHASE_SCATTER);

  activate_blocks(grid);
  take_face_planes(&scratch, grid, grid->mass, 1);
  Speeds speeds = normalise_and_accelerate(team, grid, fluid->substep, fluid->sites.per_cell);
  fluid->rms_speed = speeds.rms;
  diffuse(fluid, scratch);
  find_surface(team, grid, fluid->substep, speeds.rms, walled_off);
  return speeds;
}

// Solves for the pressure, with the bodies' velocities, and then for the density's potential, which stays in the arena.
static DensityCorrection solve_equations(Team *team, clep_fluid *fluid, const Surroundings *surroundings,
                                         Arena *arena) {
  Grid *grid = &fluid->grid;
  float *potential = take_plane(arena, grid->layout.plane, sizeof(float));
  Arena scratch = *arena;
  Multigrid system = take_pressure_system(&scratch, grid, potential);
  assemble_pressure(team, equation_of(&system), grid);
  lap(fluid, CLEP_PHASE_GRID);

  coupling_prepare(&fluid->solids, grid, equation_of(&system), fluid->substep);
  dynamics_plan(&fluid->solids, surroundings);
  lap(fluid, CLEP_PHASE_SOLIDS);

  find_pressure(team, fluid, &system, scratch);
  lap(fluid, CLEP_PHASE_PRESSURE);

  return correct_density(team, fluid, &system, scratch);
}

static void take_substep(Team *team, clep_fluid *fluid) {
  Particles *particles = &fluid->particles;
  Grid *grid = &fluid->grid;
  Solids *solids = &fluid->solids;
  const Substep substep = fluid->substep;
  Arena scratch = fluid->scratch;
  fluid->lap_start = read_clock(fluid);

  pad_particles(particles);
  sort_if_disordered(team, particles, grid->layout, weighted_travel(fluid), scratch);
  lap(fluid, CLEP_PHASE_SORT);

  paint_solids(grid, solids, felt_gravity(substep), scratch);
  feed_worst_leak(solids, grid, particles, substep);
  Sheltered sheltered = find_sheltered(solids, grid, particles, &scratch);
  lap(fluid, CLEP_PHASE_SOLIDS);

  Speeds speeds = transfer_to_grid(team, fluid, sheltered, &scratch);
  PressureHistory history = save_pressure_history(grid, substep.dt, &scratch);

  const Surroundings surroundings = {size_of(fluid), felt_gravity(substep), substep.drag, substep.dt, speeds.fastest};
  DensityCorrection density = solve_equations(team, fluid, &surroundings, &scratch);
  Separation separation = separate(fluid, &scratch);
  lap(fluid, CLEP_PHASE_DRIFT);

  float speed_limit = speed_limit_of(grid->layout, substep, speeds.fastest, solids_top_speed(solids));
  float fast_speed = (float)fluid->options.cfl / substep.dt;
  project_velocity(team, grid, (Projection){density, speed_limit, fast_speed, 2 / substep.dt}, &scratch);
  apply_film_pressure(team, grid, substep, fluid->sites.per_cell);
  if (!is_weightless(fluid)) extend_velocity(team, grid, scratch);
  apply_shore_friction(team, grid, substep);
  restore_contact(grid);
  add_pressure_history(grid, history, substep.dt);
  ASSERT(is_finite_where_active(grid, grid->velocity[0]) && is_finite_where_active(grid, grid->velocity[1]));
  lap(fluid, CLEP_PHASE_GRID);

  float flip_share = flip_share_of(substep, flip_ratio_of(&fluid->options), speeds);
  Advection advection = {fluid->options.advection, substep.dt, fast_speed, flip_share_of_updates(fluid, flip_share)};
  advect_faces(team, grid, advection, &scratch);
  lap(fluid, CLEP_PHASE_ADVECT);

  dynamics_move(solids, &surroundings);
  lap(fluid, CLEP_PHASE_SOLIDS);

  bool displaced = move_particles(team, fluid, flip_share, separation, sheltered, scratch);
  dynamics_finish(solids);
  if (displaced) place_displaced_by_solids(fluid);
  ASSERT(particles_are_valid(particles, size_of(fluid)));
  lap(fluid, CLEP_PHASE_GATHER);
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
