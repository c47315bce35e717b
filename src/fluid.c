// A fluid's life, and its plain settings.
#include "fluid.h"
#include <stdlib.h>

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
  methods chosen;
  TRY(clep_check_options(options));
  REQUIRE(clep_choose_methods(options, &chosen), CLEP_BAD_METHOD);
  TRY(clep_check_tank(width, height, options));
  clep_fluid *made = malloc(sizeof *made);
  REQUIRE(made, CLEP_NO_MEMORY);
  *made = (clep_fluid){.options = *options, .methods = chosen, .width = width, .height = height};
  if (!clep_allocate(made, false)) {
    free(made);
    return CLEP_NO_MEMORY;
  }
  *fluid = made;
  return clep_set_gravity(made, 0, -9.81);
}

void clep_destroy(clep_fluid *fluid) {
  if (fluid) free(fluid->storage.start);
  free(fluid);
}

clep_status clep_get_options(const clep_fluid *fluid, clep_options *options) {
  REQUIRE(fluid && options, CLEP_BAD_POINTER);
  *options = fluid->options;
  return CLEP_OK;
}

clep_status clep_set_gravity(clep_fluid *fluid, double x, double y) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  REQUIRE(fabs(x) <= 1000 && fabs(y) <= 1000, CLEP_BAD_GRAVITY);
  fluid->gravity = in_cells(fluid, x, y);
  float strength = length(fluid->gravity);
  if (strength > 1e-9F) fluid->down = times(fluid->gravity, 1 / strength);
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
