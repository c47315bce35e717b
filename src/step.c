// One step of the method, stage by stage.
#include "fluid.h"

// A ripple two cells long must not turn through more than about a radian in a substep: g dt² stays below this, in
// cells.
#define MOST_FALL 0.3F
// Cells that a solid, or the water at its rms speed, may cross between two pressure solves.
#define MOST_TRAVEL 14.0F
enum { MOST_SUBSTEPS = 1000, MOST_SUBSTEPS_FOR_SPEED = 4 };

static void lap(clep_fluid *fluid, clep_phase phase, double *since) {
  if (!clep_can_profile || !fluid->clock) return;
  double now = fluid->clock();
  fluid->profile.time[phase] += now - *since;
  *since = now;
}

static void take_substep(clep_fluid *fluid) {
  const methods *method = &fluid->methods;
  double time = clep_can_profile && fluid->clock ? fluid->clock() : 0;

  clep_sort(fluid);
  lap(fluid, CLEP_PHASE_SORT, &time);

  clep_drive_pendulum(fluid);
  clep_paint_boundary(fluid);
  lap(fluid, CLEP_PHASE_SOLIDS, &time);

  method->scatter(fluid);
  lap(fluid, CLEP_PHASE_SCATTER, &time);

  clep_activate_blocks(&fluid->grid);
  clep_normalise(fluid);
  if (method->diffuse) method->diffuse(fluid);
  clep_find_surface(fluid);
  clep_assemble(fluid);
  lap(fluid, CLEP_PHASE_GRID, &time);

  if (method->expand) method->expand(fluid);
  clep_solve_pressure(fluid);
  lap(fluid, CLEP_PHASE_PRESSURE, &time);

  if (method->correct_drift) method->correct_drift(fluid);
  lap(fluid, CLEP_PHASE_DRIFT, &time);

  clep_project(fluid);
  clep_extend(fluid);
  clep_restore_contact(fluid);
  lap(fluid, CLEP_PHASE_GRID, &time);

  method->advect(fluid);
  lap(fluid, CLEP_PHASE_ADVECT, &time);

  clep_plan_solids(fluid);
  clep_move_particles(fluid);
  clep_relieve_pockets(fluid);
  lap(fluid, CLEP_PHASE_GATHER, &time);
}

static void set_substep(clep_fluid *fluid, float dt) {
  substep *now = &fluid->substep;
  now->pressure_scale = now->dt > 0 ? dt / now->dt : 0;
  now->dt = dt;
  now->shift_scale = now->crowding = 0;
  now->number++;
}

clep_status clep_step(clep_fluid *fluid, double dt) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  REQUIRE(within(dt, 0, 1), CLEP_BAD_DT);
  if (dt < 1e-6) return CLEP_OK;
  float for_gravity = (float)dt * sqrtf(length(fluid->gravity) / MOST_FALL);
  REQUIRE(for_gravity <= MOST_SUBSTEPS, CLEP_BAD_DT);
  float speed = maxf(fluid->substep.rms, clep_fastest_solid(fluid));
  float for_speed = minf((float)dt * speed / MOST_TRAVEL, MOST_SUBSTEPS_FOR_SPEED * ceilf((float)dt * 59));
  int substeps = (int)ceilf(maxf(1, maxf(for_gravity, for_speed)));

  fluid->profile.substeps = substeps;
  fluid->profile.iterations = 0;
  clep_settle(fluid);
  for (int n = 0; n < substeps; n++) {
    set_substep(fluid, (float)(dt / substeps));
    take_substep(fluid);
  }
  return CLEP_OK;
}
