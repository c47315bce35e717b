#include "grid/clumps.h"
#include "base/constants.h"

// Shares no factor with BATCH_SIZE, so the partner goes through every distance in memory up to that.
enum { PARTNER_STEP = 23 };

// Particles that came to one point would move as one for ever. In every other substep each particle meets one other
// that is near it in memory, and so in the tank, and steps away if the two are too close. A pair meets about once in
// two seconds; a large clump comes apart at once.
KERNEL void break_clumps(const Grid *grid, Particles *particles, int first, int end, int first_partner, int per_cell,
                         uint32_t substep_number) {
  if ((substep_number + first / BATCH_SIZE) % 2) return;
  float *x = particles->x;
  float *y = particles->y;
  int back = 1 + (int)(substep_number / 2 * PARTNER_STEP % BATCH_SIZE);
  float closest = CLUMP_DISTANCE / sqrtf((float)per_cell);
  // These give particles at the very same point a direction, which differs by lane and by substep.
  const wide nudge_x = {1e-3F, -7e-4F, -2e-4F, 5e-4F};
  const wide nudge_y = {2e-4F, 6e-4F, -1e-3F, -8e-4F};
  for (int p = maxi(first, first_partner + round_up(back, 4)); p < end; p += 4) {
    wide dx = load(x + p) - load(x + p - back);
    wide dy = load(y + p) - load(y + p - back);
    wide_int close = dx * dx + dy * dy < closest * closest;
    if (!lanes(close)) continue;
    close &= values_in_cells(grid->depth, grid->layout, (WideVec2){load(x + p), load(y + p)}) >= CLUMP_MIN_DEPTH;
    dx += back & 1 ? nudge_x : -nudge_x;
    dy += back & 2 ? nudge_y : -nudge_y;
    wide distance = root(dx * dx + dy * dy + 1e-9F);
    wide push = keep(close, CLUMP_OVERSHOOT * closest / distance - 1);
    store(x + p, load(x + p) + push * dx);
    store(y + p, load(y + p) + push * dy);
  }
}
