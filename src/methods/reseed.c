// Cures drift by moving particles from crowded cells to sparse ones under the surface, one a cell in each substep.
// It evens the water out, but water that is squashed everywhere has no sparse cell, and stays squashed.
#include "methods.h"

// How far a cell's density must be from its room.
#define SLACK 0.1F

static bool is_sparse(const clep_fluid *fluid, int cell) {
  const grid *g = &fluid->grid;
  return fluid->sites.vacant[cell] && g->wetness[cell] > 0 && g->levels->leak[cell] < CRACK &&
         g->density[cell] < g->room[cell] - SLACK;
}

// Puts a particle in a cell, with the velocity that the water there has brought.
static void plant(const clep_fluid *fluid, int p, int cell) {
  const particles *all = &fluid->particles;
  const grid *g = &fluid->grid;
  int col = cell % g->stride - PAD, row = cell / g->stride - PAD;
  point at = plus((point){(float)col, (float)row}, fluid->sites.at[__builtin_ctz(fluid->sites.vacant[cell])]);
  all->x[p] = at.x;
  all->y[p] = at.y;
  for (int axis = 0; axis < 2; axis++) {
    stencil around = stencil_at((points){splat(at.x), splat(at.y)}, axis, g->stride);
    all->channel[2 + axis][p] = sample(g->before[axis], g->stride, around)[0];
  }
}

void clep_reseed(clep_fluid *fluid) {
  const particles *all = &fluid->particles;
  const grid *g = &fluid->grid;
  uint16_t *held = fluid->sites.held;
  clep_find_vacancies(fluid, all->count, true);
  int sparse = 0, moved = 0;
  for (int p = 0; p < all->count; p++) {
    int cell = cell_at(g, (int)all->x[p], (int)all->y[p]);
    if (held[cell] <= fluid->sites.per_cell || g->density[cell] < g->room[cell] + SLACK) continue;
    while (sparse < g->size && !is_sparse(fluid, sparse)) sparse++;
    if (sparse == g->size) break;
    held[cell] = 0;
    plant(fluid, p, sparse++);
    moved++;
  }
  add_disorder(fluid, moved);
}
