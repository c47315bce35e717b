// Both transfers with any kernel, a particle at a time over 4 x 4 faces. An APIC particle also carries the slope of
// the velocity around it (Jiang et al. 2015), so that it gives back the spin that it took.
#include "methods.h"

typedef struct {
  taps x, y;
  int face; // the first of the 4 x 4
} footprint;

static footprint footprint_of(const clep_fluid *fluid, point at, int axis) {
  taps x = clep_taps(fluid->options.kernel, axis ? at.x - 0.5F : at.x);
  taps y = clep_taps(fluid->options.kernel, axis ? at.y : at.y - 0.5F);
  return (footprint){x, y, cell_at(&fluid->grid, x.first, y.first)};
}

static void scatter_axis(const clep_fluid *fluid, int p, int axis) {
  const particles *all = &fluid->particles;
  const grid *g = &fluid->grid;
  footprint on = footprint_of(fluid, (point){all->x[p], all->y[p]}, axis);
  point slope = {0, 0};
  if (fluid->options.transfer == CLEP_APIC) slope = (point){all->affine[2 * axis][p], all->affine[2 * axis + 1][p]};
  wide along_row = all->channel[2 + axis][p] + slope.x * on.x.offset;
  for (int row = 0; row < 4; row++) {
    wide mass = on.x.weight * on.y.weight[row], momentum = mass * (along_row + slope.y * on.y.offset[row]);
    // Each face has two pairs of sums, so two faces side by side are one vector; see scatter.c.
    float *sums = g->sums[axis] + 4 * (on.face + row * g->stride) + 2;
    store(sums, load(sums) + zip_low(momentum, mass));
    store(sums + 8, load(sums + 8) + zip_high(momentum, mass));
  }
  // The hat's stencil starts one face in from each of these corners.
  if (axis) return;
  uint8_t *low = g->touched + on.face, *high = low + 2 * g->stride;
  low[0] = low[2] = high[0] = high[2] = 1;
}

void clep_scatter_any(clep_fluid *fluid) {
  for (int p = 0; p < fluid->particles.count; p++) {
    for (int axis = 0; axis < 2; axis++) scatter_axis(fluid, p, axis);
  }
}

static float gather_axis(const clep_fluid *fluid, int p, int axis, bool flip) {
  const particles *all = &fluid->particles;
  const grid *g = &fluid->grid;
  footprint on = footprint_of(fluid, (point){all->x[p], all->y[p]}, axis);
  wide now = splat(0), before = splat(0), rise = splat(0);
  for (int row = 0; row < 4; row++) {
    wide velocities = load(g->velocity[axis] + on.face + row * g->stride);
    now += on.y.weight[row] * velocities;
    rise += on.y.slope[row] * velocities;
    before += on.y.weight[row] * load(g->before[axis] + on.face + row * g->stride);
  }
  if (fluid->options.transfer == CLEP_APIC) {
    all->affine[2 * axis][p] = total(on.x.slope * now);
    all->affine[2 * axis + 1][p] = total(on.x.weight * rise);
  }
  float own = all->channel[2 + axis][p] - total(on.x.weight * before);
  return total(on.x.weight * now) + (flip ? fluid->substep.keep * own : 0);
}

void clep_gather_any(clep_fluid *fluid, int first, int end) {
  const particles *all = &fluid->particles;
  const grid *g = &fluid->grid;
  bool banded = fluid->options.transfer == CLEP_NARROW_BAND;
  if (banded && first == 0) clep_measure_depth(g);
  point velocities[BATCH];
  for (int p = first; p < end; p++) {
    bool flip = !banded || g->direction[cell_at(g, (int)all->x[p], (int)all->y[p])] <= BAND;
    velocities[p - first] = (point){gather_axis(fluid, p, 0, flip), gather_axis(fluid, p, 1, flip)};
  }
  // Positions move by the hat under any kernel, since only the hat comes to zero on a wall.
  clep_gather(fluid, first, end);
  for (int p = first; p < end; p++) {
    all->vx[p] = velocities[p - first].x;
    all->vy[p] = velocities[p - first].y;
  }
}
