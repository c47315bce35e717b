// A counting sort, with a particle's block as its key.
#include "particles/sort.h"
#include "base/constants.h"
#include <string.h>

typedef struct {
  const Particles *particles;
  int blocks_in_row;
  int32_t *keys;
} Keying;

// The padding particles get keys too, which are never used.
static KERNEL void find_keys(const void *context, Range batches) {
  const Keying in = *(const Keying *)context;
  Range run = particles_of_batches(in.particles, batches);
  for (int p = run.first; p < run.end; p += 4) {
    WideVec2 at = positions_of(in.particles, p);
    wide block_col = floored(at.x * (1.0F / BLOCK_COLS));
    wide block_row = floored(at.y * (1.0F / BLOCK_ROWS));
    store(in.keys + p, (wide)whole(block_row * (float)in.blocks_in_row + block_col));
  }
}

// Replaces each key by the place that its particle has in the sorted order.
static KERNEL void rank_keys(int32_t *keys, int count, int key_count, Arena scratch) {
  int32_t *starts = arena_take(&scratch, key_count * sizeof *starts);
  memset(starts, 0, key_count * sizeof *starts);
  for (int p = 0; p < count; p++) starts[keys[p]]++;
  int sum = 0;
  for (int key = 0; key < key_count; key++) {
    int population = starts[key];
    starts[key] = sum;
    sum += population;
  }
  for (int p = 0; p < count; p++) keys[p] = starts[keys[p]]++;
}

// Puts a channel in order by way of a spare one. Dye is one too, so the values are moved as bits.
typedef struct {
  const Particles *particles;
  const int32_t *destinations;
  uint32_t *channel;
  uint32_t *sorted;
} Permutation;

static KERNEL void permute(const void *context, Range batches) {
  const Permutation in = *(const Permutation *)context;
  Range run = particles_of_batches(in.particles, batches);
  _Pragma("GCC unroll 4") for (int p = run.first; p < run.end; p++) in.sorted[in.destinations[p]] = in.channel[p];
}

static void copy_back(const void *context, Range batches) {
  const Permutation *in = context;
  Range run = particles_of_batches(in->particles, batches);
  memcpy(in->channel + run.first, in->sorted + run.first, (run.end - run.first) * sizeof *in->sorted);
}

static void reorder(Team *team, const Particles *particles, void *channel, const int32_t *destinations, Arena scratch) {
  Permutation permutation = {particles, destinations, channel, take_channel(&scratch, particles->count)};
  run_task(team, batch_count(particles), BATCHES_PER_PART, permute, &permutation);
  run_task(team, batch_count(particles), BATCHES_PER_PART, copy_back, &permutation);
}

void sort_if_disordered(Team *team, Particles *particles, Layout layout, float travel, Arena scratch) {
  particles->disorder += travel + DISORDER_PER_SUBSTEP;
  if (particles->disorder < MAX_DISORDER) return;
  particles->disorder = 0;

  int blocks_in_row = divide_up(layout.cols, BLOCK_COLS);
  int block_count = blocks_in_row * divide_up(layout.rows, BLOCK_ROWS);
  int32_t *destinations = take_channel(&scratch, particles->count);
  run_task(team, batch_count(particles), BATCHES_PER_PART, find_keys,
           &(Keying){particles, blocks_in_row, destinations});
  rank_keys(destinations, particles->count, block_count, scratch);
  for (int n = 0; n < particles->channel_count; n++)
    reorder(team, particles, particles->channel[n], destinations, scratch);
  if (particles->dye) reorder(team, particles, particles->dye, destinations, scratch);
}
