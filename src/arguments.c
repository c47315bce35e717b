// The limits on what callers pass. CLEP_STATUSES states them.
#include "fluid.h"

#define FARTHEST_CELLS 1e6
#define FASTEST 1000.0

clep_status clep_check_options(const clep_options *options) {
  REQUIRE(within(options->cell_size, 1e-4, 100), CLEP_BAD_CELL_SIZE);
  REQUIRE(within(options->drag, 0, 1000), CLEP_BAD_DRAG);
  REQUIRE(within(options->viscosity, 0, 1e6 * options->cell_size * options->cell_size), CLEP_BAD_VISCOSITY);
  REQUIRE(within(options->flip_ratio, 0, 1), CLEP_BAD_FLIP_RATIO);
  REQUIRE(within(options->cfl, 0.1, 100), CLEP_BAD_CFL);
  REQUIRE(within(options->tolerance, 0, 1), CLEP_BAD_TOLERANCE);
  REQUIRE(within(options->over_relaxation, 1, 1.99), CLEP_BAD_OVER_RELAXATION);
  REQUIRE(within(options->max_iterations, 1, CLEP_MAX_ITERATIONS), CLEP_BAD_MAX_ITERATIONS);
  REQUIRE(within(options->particles_per_cell, 1, MAX_PER_CELL), CLEP_BAD_PARTICLES_PER_CELL);
  return CLEP_OK;
}

clep_status clep_check_tank(double width, double height, const clep_options *options) {
  double cols = cells_in(width, options), rows = cells_in(height, options);
  REQUIRE(within(cols, 2, CLEP_MAX_SIDE), CLEP_BAD_TANK_WIDTH);
  REQUIRE(within(rows, 2, CLEP_MAX_SIDE), CLEP_BAD_TANK_HEIGHT);
  REQUIRE(cols * rows <= CLEP_MAX_CELLS && cols * rows * options->particles_per_cell <= CLEP_MAX_PARTICLES,
          CLEP_TOO_MANY_CELLS);
  return CLEP_OK;
}

clep_status clep_check_place(const clep_fluid *fluid, double x, double y) {
  REQUIRE(fabs(x) <= FARTHEST_CELLS * fluid->options.cell_size, CLEP_BAD_X);
  REQUIRE(fabs(y) <= FARTHEST_CELLS * fluid->options.cell_size, CLEP_BAD_Y);
  return CLEP_OK;
}

clep_status clep_check_length(const clep_fluid *fluid, double length, clep_status failure) {
  return length > 0 && length <= FARTHEST_CELLS * fluid->options.cell_size ? CLEP_OK : failure;
}

clep_status clep_check_motion(double vx, double vy, double spin) {
  REQUIRE(fabs(vx) <= FASTEST, CLEP_BAD_VX);
  REQUIRE(fabs(vy) <= FASTEST, CLEP_BAD_VY);
  REQUIRE(fabs(spin) <= FASTEST, CLEP_BAD_SPIN);
  return CLEP_OK;
}

clep_status clep_check_box(const clep_fluid *fluid, const clep_box *box) {
  TRY(clep_check_place(fluid, box->x, box->y));
  TRY(clep_check_length(fluid, box->width, CLEP_BAD_WIDTH));
  TRY(clep_check_length(fluid, box->height, CLEP_BAD_HEIGHT));
  REQUIRE(fabs(box->angle) <= 1e9, CLEP_BAD_ANGLE);
  return clep_check_motion(box->vx, box->vy, box->spin);
}
