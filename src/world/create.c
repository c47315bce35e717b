// A fluid's life, and its plain settings.
#include "world/arguments.h"
#include "world/storage.h"
#include <stdlib.h>

#define EARTH_GRAVITY 9.81

// Cells a second squared: less than this has no direction.
#define FAINTEST_GRAVITY 1e-9F

clep_options clep_default_options(void) {
  return (clep_options){.drag = 0.4,
                        .flip_ratio = 0.97,
                        .cfl = 8,
                        .tolerance = 0.005,
                        .over_relaxation = 1.9,
                        .max_iterations = 200,
                        .particles_per_cell = 4};
}

clep_status clep_create(double width, double height, const clep_options *options, clep_fluid **fluid) {
  REQUIRE(options && fluid, CLEP_BAD_POINTER);
  TRY(check_options(options));
  TRY(check_tank(width, height, options));
  clep_fluid *made = malloc(sizeof *made);
  REQUIRE(made, CLEP_NO_MEMORY);
  *made = (clep_fluid){.options = *options, .width = width, .height = height};
  if (!allocate_storage(made)) {
    free(made);
    return CLEP_NO_MEMORY;
  }
  *fluid = made;
  return clep_set_gravity(made, 0, -EARTH_GRAVITY);
}

void clep_destroy(clep_fluid *fluid) {
  if (!fluid) return;
  free_storage(fluid->storage);
  solids_destroy(&fluid->solids);
  free(fluid);
}

clep_status clep_get_options(const clep_fluid *fluid, clep_options *options) {
  REQUIRE(fluid && options, CLEP_BAD_POINTER);
  *options = fluid->options;
  return CLEP_OK;
}

clep_status clep_set_gravity(clep_fluid *fluid, double x, double y) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  REQUIRE(fabs(x) <= MAX_ARGUMENT_SPEED && fabs(y) <= MAX_ARGUMENT_SPEED, CLEP_BAD_GRAVITY);
  fluid->gravity = vector_to_cells(fluid, x, y);
  float strength = length(fluid->gravity);
  if (strength > FAINTEST_GRAVITY) fluid->down = times(fluid->gravity, 1 / strength);
  return CLEP_OK;
}

clep_status clep_set_workers(clep_fluid *fluid, const clep_workers *workers) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  clep_workers given = workers ? *workers : (clep_workers){0};
  REQUIRE(given.count >= 0 && given.count < CLEP_MAX_THREADS, CLEP_BAD_THREADS);
  REQUIRE(given.count == 0 || (given.start && given.finish), CLEP_BAD_POINTER);
  fluid->workers = given;
  return CLEP_OK;
}

clep_status clep_set_clock(clep_fluid *fluid, double (*now)(void)) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  fluid->clock = now;
  return CLEP_OK;
}

clep_status clep_get_profile(const clep_fluid *fluid, clep_profile *profile) {
  REQUIRE(fluid && profile, CLEP_BAD_POINTER);
  *profile = fluid->profile;
  return CLEP_OK;
}
