// What callers read from a fluid, in metres.
#include "fluid.h"

clep_status clep_get_tank(const clep_fluid *fluid, clep_tank *tank) {
  REQUIRE(fluid && tank, CLEP_BAD_POINTER);
  const grid *g = &fluid->grid;
  double size = fluid->options.cell_size;
  *tank = (clep_tank){g->cols * size, g->rows * size, g->cols, g->rows, fluid->particles.count};
  return CLEP_OK;
}

clep_status clep_get_particles(clep_fluid *fluid, clep_particles *view) {
  REQUIRE(fluid && view, CLEP_BAD_POINTER);
  clep_settle(fluid);
  const particles *all = &fluid->particles;
  float size = (float)fluid->options.cell_size;
  for (int n = 0; n < SPARE_CHANNELS; n++) {
    const float *from = all->channel[n];
    float *to = all->spare[n];
    for (int p = 0, count = all->count; p < count; p += 4) store(to + p, load(from + p) * size);
  }
  *view = (clep_particles){all->spare[0], all->spare[1], all->spare[2], all->spare[3], all->count};
  return CLEP_OK;
}

clep_status clep_measure(const clep_fluid *fluid, clep_measures *measures) {
  REQUIRE(fluid && measures, CLEP_BAD_POINTER);
  const particles all = fluid->particles;
  enum { X, Y, VX, VY, SQUARES, MOMENT, SUMS };
  enum { RUN = 1024 };
  double means[SUMS] = {0};
  wide fastest = splat(0);
  // Floats sum a short run well enough; doubles sum the runs.
  for (int first = 0; first < all.count; first += RUN) {
    wide sums[SUMS] = {{0}};
    for (int p = first, end = mini(first + RUN, all.count); p < end; p += 4) {
      wide_int in = live(p, end);
      wide x = keep(in, load(all.x + p)), y = keep(in, load(all.y + p));
      wide vx = keep(in, load(all.vx + p)), vy = keep(in, load(all.vy + p)), squared = vx * vx + vy * vy;
      sums[X] += x;
      sums[Y] += y;
      sums[VX] += vx;
      sums[VY] += vy;
      sums[SQUARES] += squared;
      sums[MOMENT] += x * vy - y * vx;
      fastest = greater(fastest, squared);
    }
    for (int n = 0; n < SUMS; n++) means[n] += (double)total(sums[n]) / all.count;
  }
  double size = fluid->options.cell_size;
  point gravity = fluid->gravity, tank = tank_size(fluid);
  double lowest = maxf(0, gravity.x) * tank.x + maxf(0, gravity.y) * tank.y;
  double potential = all.count ? lowest - gravity.x * means[X] - gravity.y * means[Y] : 0;
  *measures = (clep_measures){sqrt(means[SQUARES]) * size, sqrtf(most(fastest)) * size,
                              (means[SQUARES] / 2 + potential) * size * size,
                              (means[MOMENT] - (means[X] * means[VY] - means[Y] * means[VX])) * size * size};
  return CLEP_OK;
}
