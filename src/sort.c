// Keeps neighbours in the tank neighbours in memory, by a counting sort on blocks.
#include "fluid.h"
#include <string.h>

// Sort again once the water has travelled about this many cells.
#define MOST_DISORDER 24.0F

static KERNEL void count_blocks(const particles *all, int blocks_in_row, int32_t *keys, int32_t *counts) {
  for (int p = 0; p < all->count; p += 4) {
    points at = positions_of(all, p);
    wide key = floored(at.y * (1.0F / BLOCK_ROWS)) * (float)blocks_in_row + floored(at.x * (1.0F / BLOCK_COLS));
    store(keys + p, (wide)whole(key));
  }
  for (int p = 0; p < all->count; p++) counts[keys[p]]++;
}

static KERNEL void permute(particles *all, const int32_t *destinations) {
  for (int n = 0; n < all->channels; n += 2) {
    float *from_a = all->channel[n], *from_b = all->channel[n + 1], *to_a = all->spare[2], *to_b = all->spare[3];
    for (int p = 0, count = all->count; p < count; p++) {
      int to = destinations[p];
      to_a[to] = from_a[p];
      to_b[to] = from_b[p];
    }
    all->channel[n] = to_a;
    all->channel[n + 1] = to_b;
    all->spare[2] = from_a;
    all->spare[3] = from_b;
  }
}

void clep_sort(clep_fluid *fluid) {
  particles *all = &fluid->particles;
  clep_pad(all);
  fluid->disorder += fluid->substep.rms * fluid->substep.dt + 0.1F;
  if (fluid->disorder < MOST_DISORDER) return;
  fluid->disorder = 0;

  int blocks_in_row = (fluid->grid.cols + BLOCK_COLS - 1) / BLOCK_COLS;
  int blocks = blocks_in_row * ((fluid->grid.rows + BLOCK_ROWS - 1) / BLOCK_ROWS);
  int32_t *keys = (int32_t *)all->spare[0], *starts = (int32_t *)all->spare[1];
  memset(starts, 0, blocks * sizeof *starts);
  count_blocks(all, blocks_in_row, keys, starts);
  for (int n = 0, sum = 0; n < blocks; n++) {
    int count = starts[n];
    starts[n] = sum;
    sum += count;
  }
  for (int p = 0; p < all->count; p++) keys[p] = starts[keys[p]]++;
  permute(all, keys);
  clep_pad(all);
}
