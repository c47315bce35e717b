// Viscosity and advection against their exact solutions.
#include "check.h"
#include "grid/advection.h"
#include "grid/transfer.h"

// The amplitude of vx = cos(k y) in the middle of a long tank, where its ends are not felt.
static double shear_amplitude(const Particles *all, double k) {
  double fit = 0;
  double norm = 0;
  for (int p = 0; p < all->count; p++) {
    if (fabsf(all->x[p] - 64) > 16) continue;
    fit += all->vx[p] * cos(k * all->y[p]);
    norm += pow(cos(k * all->y[p]), 2);
  }
  return fit / norm;
}

static void viscosity_damps_a_shear_wave_at_nu_k_squared(void) {
  const double viscosities[] = {5, 40, 300};
  const double k = 2 * PI / 48; // the last needs many stages
  for (int n = 0; n < 3; n++) {
    clep_options options = with_cells_of(1);
    options.viscosity = viscosities[n];
    options.drag = 0;
    options.flip_ratio = 1;
    clep_fluid *fluid = make_tank(128, 48, options);
    OK(clep_set_gravity(fluid, 0, 0));
    OK(clep_set_count(fluid, 128 * 48 * 4));
    const Particles *all = &fluid->particles;
    for (int p = 0; p < all->count; p++) all->vx[p] = (float)(0.1 * cos(k * all->y[p]));
    run_steps(fluid, 1);
    double before = shear_amplitude(all, k);
    run_steps(fluid, 10);
    double rate = log(before / shear_amplitude(all, k)) / (10 * FRAME);
    double exact = viscosities[n] * k * k;
    CHECK(fabs(rate / exact - 1) < 0.04, "%g against %g", rate, exact);
    clep_destroy(fluid);
  }
}

// How far from the truth a scheme moves a particle 10 cells from the centre of a flow that turns at 1 rad/s.
static double miss_after(clep_advection scheme, float dt, double cfl) {
  clep_fluid *fluid = make_tank(32, 32, with_cells_of(1));
  Grid *g = &fluid->grid;
  Particles *all = &fluid->particles;
  append_particle(all, (Vec2){26, 16}, (Vec2){0, 0});
  pad_particles(all);
  Arena scratch = fluid->scratch;
  Arena for_sums = scratch;
  take_sums(NULL, g, all, &for_sums);
  scatter_linear(g, all, whole_scatter(all));
  activate_blocks(g);
  for (int axis = 0; axis < 2; axis++) {
    g->flow[axis] = take_nan_plane(&scratch, g->layout.plane);
    g->shift[axis] = take_clear_plane(&scratch, g->layout.plane, sizeof(float));
    g->old_velocity[axis] = take_clear_plane(&scratch, g->layout.plane, sizeof(float));
  }
  for (int row = -GHOST_CELLS; row < 32 + GHOST_CELLS; row++) {
    for (int col = -GHOST_CELLS; col < 32 + GHOST_CELLS; col++) {
      int face = cell_at(g->layout, col, row);
      g->flow[0][face] = g->velocity[0][face] = 15.5F - (float)row;
      g->flow[1][face] = g->velocity[1][face] = (float)col - 15.5F;
    }
  }
  EACH_BLOCK (it, g->active) LISTED(it)->flags |= BLOCK_FAST;
  advect_faces(NULL, g, (Advection){.scheme = scheme, .dt = dt, .fast_speed = (float)cfl / dt}, &scratch);
  gather_linear(g, all, 0, 1, 0);
  double miss = hypot(all->x[0] - 16 - 10 * cos((double)dt), all->y[0] - 16 - 10 * sin((double)dt));
  clep_destroy(fluid);
  return miss;
}

static const clep_advection SCHEMES[] = {CLEP_EULER, CLEP_RK2, CLEP_RK3};

// A scheme of order n misses by dt^(n + 1) in one substep.
static void schemes_show_their_orders(void) {
  for (int n = 0; n < 3; n++) {
    double order = log2(miss_after(SCHEMES[n], 0.3F, 100) / miss_after(SCHEMES[n], 0.15F, 100)) - 1;
    CHECK(fabs(order - (n + 1)) < 0.15, "order %g for %d", order, n + 1);
  }
}

// At a cfl of 1, a way of over three cells takes four substeps, and the miss shrinks by 4^n.
static void cfl_divides_the_way(void) {
  for (int n = 0; n < 2; n++) {
    double gain = miss_after(SCHEMES[n], 0.3F, 100) / miss_after(SCHEMES[n], 0.3F, 1);
    CHECK(gain > 0.8 * pow(4, n + 1), "gain %g for order %d", gain, n + 1);
  }
}

int main(void) {
  PLAN(3);
  RUN(viscosity_damps_a_shear_wave_at_nu_k_squared);
  RUN(schemes_show_their_orders);
  RUN(cfl_divides_the_way);
}
