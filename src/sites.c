// The sites where particles are put at rest density, and which of them are open and vacant.
#include "fluid.h"
#include <string.h>

// Each site has a height and a column of its own, so that a level can fall between any two.
void clep_make_sites(sites *all, int per_cell) {
  // How many columns each site is from the one below; four to a cell make a turned square.
  static const uint8_t skips[MAX_PER_CELL] = {1, 1, 1, 1, 2, 1, 2, 3, 2, 3, 3, 5, 5, 3, 4, 7}, four[] = {1, 3, 0, 2};
  all->per_cell = per_cell;
  for (int n = 0; n < per_cell; n++) {
    int column = per_cell == 4 ? four[n] : n * skips[per_cell - 1] % per_cell;
    all->at[n] = times((point){(float)column + 0.5F, (float)n + 0.5F}, 1 / (float)per_cell);
  }
}

static void close_sites(const clep_fluid *fluid, const solid *box) {
  const sites *all = &fluid->sites;
  cell_range under = cells_under(&fluid->grid, bounds_of(box->half, box->now, 0));
  for (int row = under.first_row; row < under.end_row; row++) {
    for (int col = under.first_col; col < under.end_col; col += 4) {
      wide_int closed = {0};
      for (int n = 0; n < all->per_cell; n++) {
        points at = all_into(box->now, (points){ramp((float)col) + all->at[n].x, splat((float)row + all->at[n].y)});
        closed |= (magnitude(at.x) < box->half.x + 1e-3F) & (magnitude(at.y) < box->half.y + 1e-3F) & (1 << n);
      }
      for (int k = 0; k < 4; k++) all->open[cell_at(&fluid->grid, col + k, row)] &= ~closed[k];
    }
  }
}

int clep_capacity(clep_fluid *fluid) {
  sites *all = &fluid->sites;
  const grid *g = &fluid->grid;
  if (all->capacity >= 0) return all->capacity;
  uint16_t *first_row = all->open + cell_at(g, 0, 0);
  for (int col = 0; col < g->cols; col++) first_row[col] = (1 << all->per_cell) - 1;
  for (int row = 1; row < g->rows; row++) memcpy(first_row + row * g->stride, first_row, g->cols * sizeof *first_row);
  for (int n = 0; n < fluid->solid_count; n++) close_sites(fluid, &fluid->solids[n]);
  int capacity = 0;
  for (int cell = 0; cell < g->size; cell += 4) {
    uint64_t four;
    memcpy(&four, all->open + cell, sizeof four);
    capacity += __builtin_popcountll(four);
  }
  return all->capacity = capacity;
}

clep_status clep_get_capacity(clep_fluid *fluid, int *capacity) {
  REQUIRE(fluid && capacity, CLEP_BAD_POINTER);
  *capacity = clep_capacity(fluid);
  return CLEP_OK;
}

// Counts the first `count` particles by cell, and marks the site nearest in height to each as taken.
static KERNEL void count_particles(const clep_fluid *fluid, int count) {
  const grid *g = &fluid->grid;
  uint16_t *held = fluid->sites.held, *vacant = fluid->sites.vacant;
  float per_cell = (float)fluid->sites.per_cell;
  for (int p = 0; p < count; p += 4) {
    points at = positions_of(&fluid->particles, p);
    wide row = floored(at.y);
    wide_int cells = whole(row * (float)g->stride + floored(at.x)) + cell_at(g, 0, 0);
    wide_int places = whole(floored((at.y - row) * per_cell));
    for (int k = 0; k < 4 && p + k < count; k++) {
      held[cells[k]] += held[cells[k]] < UINT16_MAX;
      vacant[cells[k]] &= ~(1 << places[k]);
    }
  }
}

// Particles do not stay on sites, so a cell has as many vacancies as it lacks particles. With `anywhere` false, a cell
// under the surface has none.
void clep_find_vacancies(clep_fluid *fluid, int count, bool anywhere) {
  const grid *g = &fluid->grid;
  const sites *all = &fluid->sites;
  clep_capacity(fluid);
  memset(all->held, 0, g->size * sizeof *all->held);
  memcpy(all->vacant, all->open, g->size * sizeof *all->open);
  count_particles(fluid, count);
  for (int cell = 0; cell < g->size; cell++) {
    unsigned vacant = all->vacant[cell];
    if (!vacant) continue;
    int lacking = __builtin_popcount(all->open[cell]) - all->held[cell];
    if (lacking > 0 && !anywhere) {
      int held = 0, room = 0;
      for (int near = cell - g->stride; near <= cell + g->stride; near += g->stride) {
        held += all->held[near - 1] + all->held[near] + all->held[near + 1];
      }
      for (int near = cell - g->stride; held && near <= cell + g->stride; near += g->stride) {
        room += __builtin_popcountll(all->open[near - 1] | (uint64_t)all->open[near] << 16 |
                                     (uint64_t)all->open[near + 1] << 32);
      }
      if (4 * held > 3 * room) lacking = 0;
    }
    while (__builtin_popcount(vacant) > maxi(lacking, 0)) vacant &= vacant - 1;
    all->vacant[cell] = vacant;
  }
}

void clep_append(particles *all, point at, point velocity) {
  int p = all->count++;
  for (int n = 4; n < all->channels; n++) all->channel[n][p] = 0;
  all->x[p] = at.x;
  all->y[p] = at.y;
  all->vx[p] = velocity.x;
  all->vy[p] = velocity.y;
}
