// The four pressure solvers, on the first step of a leaning pool with a box and a pendulum in it.
#include "check.h"

static clep_fluid *solved(clep_pressure method, int side, double tolerance) {
  clep_options options = with_cells_of(8.0 / side);
  options.pressure = method;
  options.tolerance = tolerance;
  options.max_iterations = CLEP_MAX_ITERATIONS;
  clep_fluid *fluid = make_tank(side, side, options);
  OK(clep_set_solid(fluid, 0, &(clep_box){.x = 2, .y = 2, .width = 2, .height = 1, .angle = 0.5, .vx = 0.3}));
  OK(clep_hang(fluid, &(clep_pendulum){5.5, 7, 2, 1, 1.5}));
  OK(clep_add_water(fluid, &(clep_water){.width = 8, .height = 6}));
  OK(clep_set_gravity(fluid, 2, -9.81));
  run_steps(fluid, 1);
  return fluid;
}

static void all_reach_the_same_field(void) {
  clep_fluid *right = solved(CLEP_MULTIGRID, 48, 1e-5);
  float highest = 0;
  for (int cell = 0; cell < plane_cells(right->grid.layout.plane); cell++)
    highest = maxf(highest, right->grid.pressure[cell]);
  CHECK(highest > 9.81 * FRAME * 6 * 18, "the pressure %g is under half the hydrostatic", highest);
  for (clep_pressure method = CLEP_MIC; method <= CLEP_SOR; method++) {
    clep_fluid *other = solved(method, 48, 1e-5);
    for (int cell = 0; cell < plane_cells(right->grid.layout.plane); cell++) {
      float error = fabsf(other->grid.pressure[cell] - right->grid.pressure[cell]) / highest;
      CHECK(error < 1e-3F, "method %d is off by %g", method, error);
    }
    clep_destroy(other);
  }
  clep_destroy(right);
}

// Until the residual is ten thousand times smaller.
static int iterations_of(clep_pressure method, int side) {
  clep_fluid *fluid = solved(method, side, 1e-7);
  int n = 0;
  Convergence solve = fluid->convergence;
  while (n <= solve.iterations && solve.residuals[n] > 1e-8F * solve.residuals[0]) n++;
  CHECK(n <= solve.iterations, "method %d did not get there", method);
  clep_destroy(fluid);
  return n;
}

static void multigrid_needs_fewest_and_barely_more_on_a_finer_grid(void) {
  int last = 0;
  for (int side = 32; side <= 128; side *= 2) {
    int multigrid = iterations_of(CLEP_MULTIGRID, side);
    int mic = iterations_of(CLEP_MIC, side);
    int jacobi = iterations_of(CLEP_JACOBI, side);
    printf("# side %d: multigrid %d, MIC %d, Jacobi %d\n", side, multigrid, mic, jacobi);
    CHECK(multigrid < mic && mic < jacobi, "at %d", side);
    CHECK(!last || multigrid <= 1.7 * last, "from %d to %d", last, multigrid);
    last = multigrid;
  }
}

int main(void) {
  PLAN(2);
  RUN(all_reach_the_same_field);
  RUN(multigrid_needs_fewest_and_barely_more_on_a_finer_grid);
}
