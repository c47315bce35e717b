// The tutorial cure for drift: pairs of particles that are too close are pushed apart, and the pressure solve is asked
// for an outflow from crowded cells. Both only push, so the water swells.
#include "methods.h"
#include <string.h>

// The share of a cell's excess that is asked to leave in 1/60 s.
#define STIFFNESS 0.1F
// Excess up to this is the noise of a few particles to a cell.
#define NOISE 0.15F
// Particles closer than this share of their spacing at rest are pushed apart.
#define DIAMETER 0.8F
// A particle looks at no more than this many others in a row of three cells, so that a heap costs no more than a pool.
enum { MOST_NEIGHBOURS = 8 * MAX_PER_CELL };

void clep_expand_crowded(clep_fluid *fluid) {
  const grid *g = &fluid->grid;
  const level *fine = g->levels;
  float rate = STIFFNESS * minf(60, 1 / fluid->substep.dt);
  EACH_BLOCK (it, fine->wet) {
    EACH_QUAD (k) {
      int cell = quad_of(it, k, g->stride);
      wide excess = between(load(g->density + cell) - load(g->room + cell) - NOISE, splat(0), splat(1));
      store(fine->rhs + cell, load(fine->rhs + cell) + keep(load(fine->inverse + cell) > 0, rate * excess));
    }
  }
}

// A counting sort: the particles of a cell are order[starts[cell]] up to order[starts[cell + 1]].
static void list_by_cell(const clep_fluid *fluid, int32_t *starts, int32_t *order) {
  const particles *all = &fluid->particles;
  int cols = fluid->grid.cols, cells = cols * fluid->grid.rows;
  memset(starts, 0, (cells + 1) * sizeof *starts);
  for (int p = 0; p < all->count; p++) starts[(int)all->y[p] * cols + (int)all->x[p]]++;
  for (int cell = 0; cell < cells; cell++) starts[cell + 1] += starts[cell];
  for (int p = 0; p < all->count; p++) order[--starts[(int)all->y[p] * cols + (int)all->x[p]]] = p;
}

// Leaves each particle's push in spare[0] and spare[1].
void clep_find_separation(clep_fluid *fluid) {
  const particles *all = &fluid->particles;
  int32_t *starts = (int32_t *)all->spare[2], *order = (int32_t *)all->spare[3];
  list_by_cell(fluid, starts, order);
  int cols = fluid->grid.cols, rows = fluid->grid.rows;
  float diameter = DIAMETER / sqrtf((float)fluid->sites.per_cell);
  for (int p = 0; p < all->count; p++) {
    point at = {all->x[p], all->y[p]}, push = {0, 0};
    int left = maxi(0, (int)(at.x - diameter)), right = mini(cols - 1, (int)(at.x + diameter));
    for (int row = maxi(0, (int)(at.y - diameter)); row <= mini(rows - 1, (int)(at.y + diameter)); row++) {
      int first = starts[row * cols + left], end = mini(starts[row * cols + right + 1], first + MOST_NEIGHBOURS);
      for (int n = first; n < end; n++) {
        int other = order[n];
        point apart = {at.x - all->x[other] + (p < other ? 1e-4F : -1e-4F), at.y - all->y[other]};
        float squared = dot(apart, apart);
        if (other == p || squared >= diameter * diameter || squared == 0) continue;
        push = plus(push, times(apart, (diameter / sqrtf(squared) - 1) / 4));
      }
    }
    all->spare[0][p] = clampf(push.x, -diameter, diameter);
    all->spare[1][p] = clampf(push.y, -diameter, diameter);
  }
}

void clep_separate(clep_fluid *fluid, int first, int end) {
  const particles *all = &fluid->particles;
  for (int axis = 0; axis < 2; axis++) {
    for (int p = first; p < end; p++) all->channel[axis][p] += all->spare[axis][p];
  }
}
