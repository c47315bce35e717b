// Lists the blocks that particles have touched, and clears those that they have left.
#include "fluid.h"
#include <string.h>

static void retire(const grid *g, const block *left) {
  EACH_QUAD (k) {
    int cell = quad_of(left, k, g->stride);
    for (int n = 0; n < g->fading_count; n++) store(g->fading_start + n * g->pitch + cell, splat(0));
    for (int axis = 0; axis < 2; axis++) store(g->flow[axis] + cell, splat(NAN));
  }
}

// From the start of its stencil on axis 0, a particle touches faces from one to the left to one to the right and two
// above. The cells on both sides of those faces count too.
INLINE bool is_touched(const uint8_t *touched, int stride) {
  wide_int any = {0};
  for (int row = -2; row <= BLOCK_ROWS; row++) any |= (wide_int)load(touched + row * stride - 1);
  return (any[0] | any[1] | (any[2] & 0xFFFFFF)) != 0;
}

KERNEL void clep_activate_blocks(grid *g) {
  uint8_t *has = g->has;
  int stride = g->stride, coarse_stride = g->levels[1].stride;
  g->active.count = g->rim.count = 0;
  for (int row = 0; row < g->levels[0].rows; row += BLOCK_ROWS) {
    for (int col = 0; col < stride; col += BLOCK_COLS, has++) {
      bool active = is_touched(g->touched + row * stride + col, stride);
      if (!active && !(*has & BLOCK_ACTIVE)) continue;
      *has = active ? *has | BLOCK_ACTIVE : *has & ~BLOCK_ACTIVE;
      block here = {row * stride + col, row / 2 * coarse_stride + col / 2, (int16_t)col, (int16_t)row, *has};
      if (!active) {
        retire(g, &here);
        continue;
      }
      g->active.items[g->active.count++] = here;
      if (*has & BLOCK_RIM) g->rim.items[g->rim.count++] = here;
    }
  }
  memset(g->touched, 0, g->size);
}
