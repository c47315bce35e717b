// Particles that come to one point would move as one for ever, since the grid cannot tell them apart. In each substep
// every particle meets one other that is near it in memory, and so in the tank, and steps away if the two are too
// close. A pair meets about once a second; a large clump comes apart at once.
#include "fluid.h"

// As a share of the spacing at rest.
#define CLOSEST 0.6F

KERNEL void clep_break_clumps(clep_fluid *fluid, int first, int end) {
  float *x = fluid->particles.x, *y = fluid->particles.y;
  int back = 1 + (int)(fluid->substep.number * 23 % BATCH);
  float closest = CLOSEST / sqrtf((float)fluid->sites.per_cell);
  // Gives particles at the very same point a direction.
  const wide nudge_x = {1e-3F, -7e-4F, -2e-4F, 5e-4F}, nudge_y = {2e-4F, 6e-4F, -1e-3F, -8e-4F};
  for (int p = maxi(first, round_up(back, 4)); p < end; p += 4) {
    wide dx = load(x + p) - load(x + p - back), dy = load(y + p) - load(y + p - back);
    wide_int close = dx * dx + dy * dy < closest * closest;
    if (!lanes(close)) continue;
    dx += back & 1 ? nudge_x : -nudge_x;
    dy += back & 2 ? nudge_y : -nudge_y;
    wide push = keep(close, 1.05F * closest / root(dx * dx + dy * dy + 1e-9F) - 1);
    store(x + p, load(x + p) + push * dx);
    store(y + p, load(y + p) + push * dy);
  }
}
