// Failure to allocate is a status, and the fluid goes on as it was. A step needs no more than the fluid has.
#include "check.h"
#include "world/placement.h"
#include "world/scratch.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
const char *__asan_default_options(void) { return "allocator_may_return_null=1:max_allocation_size_mb=32"; }

static void running_out_is_an_error(void) {
  clep_options options = with_cells_of(0.01);
  clep_options fine = with_cells_of(0.0005);
  clep_fluid *unmade = NULL;
  EXPECT(clep_create(10, 10, &options, &unmade), CLEP_NO_MEMORY);

  clep_fluid *fluid = make_tank(40, 30, options);
  clep_fluid *twin = make_tank(40, 30, options);
  OK(clep_add_water(fluid, &(clep_water){.width = 0.2, .height = 0.2}));
  OK(clep_add_water(twin, &(clep_water){.width = 0.2, .height = 0.2}));
  EXPECT(clep_resize(fluid, 10, 10), CLEP_NO_MEMORY);
  EXPECT(clep_set_options(fluid, &fine), CLEP_NO_MEMORY);
  run_steps(fluid, 10);
  run_steps(twin, 10);
  CHECK(hash_of(fluid) == hash_of(twin), "the water has changed");
  clep_destroy(fluid);
  clep_destroy(twin);
}

// A brimful tank, with a thin wall that squeezes the water beside it, in steps that are long and then very short. The
// arena asserts that each piece fits.
static void step_with_all_that_takes_scratch(int cols, int rows, clep_options options, clep_drift drift) {
  options.viscosity = 1e-3;
  options.transfer = CLEP_NARROW_BAND;
  options.pressure = CLEP_MIC;
  clep_fluid *fluid = make_tank(cols, rows, options);
  clep_box wall = {.x = 0.5 * cols, .y = 0.5 * rows, .vx = -1.2, .width = 0.3, .height = 2 * rows};
  OK(clep_set_solid(fluid, 1, &wall));
  OK(clep_set_count(fluid, capacity_of_tank(fluid) - rows * options.particles_per_cell));
  options.drift = drift;
  OK(clep_set_options(fluid, &options));
  // As after a resize that has used up the headroom.
  fluid->scratch.capacity = scratch_bytes(fluid->grid.layout, cols * rows * options.particles_per_cell, &options);
  int count = fluid->particles.count;
  bool sealed = false;
  for (int n = 0; n < 80; n++) {
    OK(clep_step(fluid, n % 2 ? FRAME : FRAME / 100));
    sealed |= fluid->any_sealed;
  }
  CHECK(fluid->particles.count == count, "%d particles of %d", fluid->particles.count, count);
  CHECK(sealed || drift != CLEP_PROJECTION, "nothing was sealed in %d by %d", cols, rows);
  clep_destroy(fluid);
}

static void scratch_memory_is_enough(void) {
  const int sides[][2] = {{43, 35}, {300, 4}, {20, 60}};
  for (int per_cell = 1; per_cell <= 16; per_cell *= 4) {
    clep_options options = with_cells_of(1);
    options.particles_per_cell = per_cell;
    for (int n = 0; n < 3; n++) {
      for (clep_drift drift = CLEP_PROJECTION; drift <= CLEP_NO_DRIFT_CORRECTION; drift++) {
        step_with_all_that_takes_scratch(sides[n][0], sides[n][1], options, drift);
      }
    }
  }
}

int main(void) {
  PLAN(2);
  RUN(scratch_memory_is_enough);
  RUN(running_out_is_an_error);
}
