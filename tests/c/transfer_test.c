// The kernels, and the two transfers with nothing between them.
#include "check.h"
#include "grid/advection.h"
#include "grid/forces.h"
#include "grid/spline.h"
#include "world/motion.h"

static void weights_sum_to_one_and_reproduce_a_line(void) {
  uint64_t seed = 1;
  for (clep_kernel kernel = CLEP_LINEAR; kernel <= CLEP_CUBIC; kernel++) {
    for (int n = 0; n < 1000; n++) {
      float at = n < 20 ? (float)n / 4 - 0.5F : (float)random_in(&seed, -0.5, 50);
      Spline spline = spline_at(kernel, splat(at));
      float weight = 0;
      float centre = 0;
      float slope = 0;
      EACH_NODE (node, kernel) {
        CHECK(spline.weight[node][0] >= 0, "kernel %d at %g", kernel, at);
        weight += spline.weight[node][0];
        centre += spline.weight[node][0] * (spline.first[0] + (float)node);
        slope += spline.slope[node][0] * spline.offset[node][0];
      }
      CHECK(fabsf(weight - 1) < 1e-5F, "kernel %d at %g", kernel, at);
      CHECK(fabsf(centre - at) < 1e-4F, "kernel %d at %g", kernel, at);
      CHECK(fabsf(slope - 1) < 1e-4F, "kernel %d at %g", kernel, at);
    }
  }
}

static clep_fluid *spinning_disc(clep_transfer transfer, clep_kernel kernel) {
  clep_options options = with_cells_of(1);
  options.transfer = transfer;
  options.kernel = kernel;
  options.drift = CLEP_NO_DRIFT_CORRECTION;
  clep_fluid *fluid = make_tank(64, 64, options);
  OK(clep_set_gravity(fluid, 0, 0));
  OK(clep_add_water(fluid, &(clep_water){8, 8, 48, 48, .spin = 1, .round = true}));
  return fluid;
}

// The grid's planes stay in the arena, for to_particles.
static void to_grid(clep_fluid *fluid, Arena *arena) {
  Grid *grid = &fluid->grid;
  for (int axis = 0; axis < 2; axis++) {
    grid->old_velocity[axis] = take_clear_plane(arena, grid->layout.plane, sizeof(float));
    grid->mass[axis] = take_clear_plane(arena, grid->layout.plane, sizeof(float));
  }
  Arena scratch = *arena;
  pad_particles(&fluid->particles);
  scatter_particles(NULL, fluid, (Sheltered){.first = fluid->particles.count}, &scratch);
  activate_blocks(grid);
  normalise_and_accelerate(NULL, grid, (Substep){0}, fluid->sites.per_cell);
}

// No time passes, so no particle moves.
static void to_particles(clep_fluid *fluid, Arena scratch) {
  Grid *grid = &fluid->grid;
  for (int axis = 0; axis < 2; axis++) {
    grid->flow[axis] = take_nan_plane(&scratch, grid->layout.plane);
    grid->shift[axis] = take_clear_plane(&scratch, grid->layout.plane, sizeof(float));
  }
  float flip_share = fluid->options.transfer == CLEP_FLIP ? 1 : 0;
  advect_faces(NULL, grid, (Advection){.flip_share = flip_share}, &scratch);
  move_particles(NULL, fluid, flip_share, (Separation){0}, (Sheltered){.first = fluid->particles.count}, scratch);
}

static void to_grid_and_back(clep_fluid *fluid) {
  Arena scratch = fluid->scratch;
  to_grid(fluid, &scratch);
  to_particles(fluid, scratch);
}

static double momentum_of(const Particles *all, int axis) {
  double sum = 0;
  for (int p = 0; p < all->count; p++) sum += all->velocity[axis][p];
  return sum;
}

static void check_momentum(clep_fluid *fluid, const double before[2]) {
  const Grid *g = &fluid->grid;
  to_grid_and_back(fluid);
  for (int axis = 0; axis < 2; axis++) {
    double on_grid = 0;
    double after = momentum_of(&fluid->particles, axis);
    for (int face = 0; face < plane_cells(g->layout.plane); face++)
      on_grid += 4.0 * g->mass[axis][face] * g->velocity[axis][face];
    CHECK(fabs(on_grid / before[axis] - 1) < 1e-5, "%g on the Grid from %g", on_grid, before[axis]);
    CHECK(fabs(after / before[axis] - 1) < 1e-5, "%g back from %g", after, before[axis]);
  }
}

static void transfers_conserve_momentum(void) {
  uint64_t seed = 2;
  for (clep_transfer transfer = CLEP_FLIP; transfer <= CLEP_APIC; transfer++) {
    for (clep_kernel kernel = CLEP_LINEAR; kernel <= CLEP_CUBIC; kernel++) {
      clep_fluid *fluid = spinning_disc(transfer, kernel);
      const Particles *all = &fluid->particles;
      for (int n = 0; n < 4; n++) {
        for (int p = 0; p < all->count; p++) all->channel[n][p] += (float)random_in(&seed, -1, n < 2 ? 1 : 20);
      }
      const double before[] = {momentum_of(all, 0), momentum_of(all, 1)};
      for (int trip = 0; trip < 3; trip++) check_momentum(fluid, before);
      clep_destroy(fluid);
    }
  }
}

static double spin_lost(clep_transfer transfer, clep_kernel kernel) {
  clep_fluid *fluid = spinning_disc(transfer, kernel);
  double before = measures_of(fluid).angular_momentum;
  CHECK(fabs(before / (24 * 24 / 2.0) - 1) < 0.005, "a disc has R²ω/2, not %g", before);
  for (int trip = 0; trip < 100; trip++) to_grid_and_back(fluid);
  double lost = 1 - measures_of(fluid).angular_momentum / before;
  clep_destroy(fluid);
  return lost;
}

static void apic_keeps_its_spin_and_pic_does_not(void) {
  for (clep_kernel kernel = CLEP_LINEAR; kernel <= CLEP_CUBIC; kernel++) {
    double apic = spin_lost(CLEP_APIC, kernel);
    double pic = spin_lost(CLEP_PIC, kernel);
    CHECK(fabs(apic) < 0.01 && pic > 0.05, "kernel %d: APIC lost %g and PIC %g", kernel, apic, pic);
  }
}

static void narrow_band_is_flip_at_the_surface_and_pic_below(void) {
  clep_options options = with_cells_of(1);
  options.transfer = CLEP_NARROW_BAND;
  clep_fluid *fluid = make_tank(32, 32, options);
  OK(clep_set_gravity(fluid, 0, 0));
  OK(clep_add_water(fluid, &(clep_water){.width = 32, .height = 20}));
  const Particles *all = &fluid->particles;
  for (int p = 0; p < all->count; p++) all->vx[p] = p % 2 ? 1 : -1; // noise that the grid cannot carry
  run_steps(fluid, 1);
  double top = 0;
  double deep = 0;
  for (int p = 0; p < all->count; p++) {
    if (all->y[p] > 18) top += fabsf(all->vx[p]) / (2 * 32 * 4);
    if (all->y[p] < 16) deep += fabsf(all->vx[p]) / (16 * 32 * 4);
  }
  CHECK(top > 0.8 && deep < 0.1, "noise of %g at the top and %g below", top, deep);
  clep_destroy(fluid);
}

int main(void) {
  PLAN(4);
  RUN(weights_sum_to_one_and_reproduce_a_line);
  RUN(transfers_conserve_momentum);
  RUN(apic_keeps_its_spin_and_pic_does_not);
  RUN(narrow_band_is_flip_at_the_surface_and_pic_below);
}
