#include "grid/bands.h"
#include <string.h>

typedef struct {
  const Particles *particles;
  Layout layout;
  float reach;
  ScatterTask *task;
  const void *context;
  int band_count;
  Range *batch_rows;              // for each batch, the rows of a plane that it reaches
  int cuts[CLEP_MAX_THREADS + 1]; // the first row of each band, and the end of the last
} Banding;

// A cell's west face lies half a cell above its row's number, and its south face on it.
static KERNEL void find_batch_rows(const void *context, Range batches) {
  const Banding *in = context;
  const float *y = in->particles->y;
  for (int batch = batches.first; batch < batches.end; batch++) {
    Range run = particles_of_batches(in->particles, (Range){batch, batch + 1});
    wide low = load(y + run.first);
    wide high = low;
    for (int p = run.first + 4; p < run.end; p += 4) {
      low = lesser(low, load(y + p));
      high = greater(high, load(y + p));
    }
    int first = (int)floorf(least(low) - 0.5F - in->reach) + GHOST_CELLS;
    int last = (int)floorf(most(high) + in->reach) + GHOST_CELLS;
    in->batch_rows[batch] = (Range){maxi(first, 0), mini(last + 1, in->layout.plane.rows)};
  }
}

// Gives each band about as many batches.
static void cut_bands(Banding *banding, Arena scratch) {
  int band_count = banding->band_count;
  int rows = banding->layout.plane.rows;
  int batches = batch_count(banding->particles);
  int *centred_on = memset(arena_take(&scratch, rows * sizeof(int)), 0, rows * sizeof(int));
  for (int batch = 0; batch < batches; batch++) {
    Range reached = banding->batch_rows[batch];
    centred_on[(reached.first + reached.end) / 2]++;
  }
  for (int band = 0, row = 0, below = 0; band < band_count; band++) {
    while (below < batches * band / band_count) below += centred_on[row++];
    banding->cuts[band] = row;
  }
  banding->cuts[band_count] = rows;
}

static void scatter_band(const Banding *in, Range rows, Range axes) {
  Band band = {rows.first * in->layout.plane.stride, rows.end * in->layout.plane.stride};
  for (int batch = 0, count = batch_count(in->particles); batch < count; batch++) {
    Range reached = in->batch_rows[batch];
    if (maxi(reached.first, rows.first) >= mini(reached.end, rows.end)) continue;
    bool inside = reached.first >= rows.first && reached.end <= rows.end;
    Range particles = particles_of_batches(in->particles, (Range){batch, batch + 1});
    in->task(in->context, (ScatterPart){particles, axes, inside ? NULL : &band});
  }
}

// The shares count through the axes of each band.
static void scatter_share(const void *context, Range share) {
  const Banding *in = context;
  int band = share.first / 2;
  Range axes = {share.first % 2, share.first % 2 + 1};
  if (in->band_count > 1)
    scatter_band(in, (Range){in->cuts[band], in->cuts[band + 1]}, axes);
  else
    in->task(in->context, (ScatterPart){{0, in->particles->count}, axes, NULL});
}

void share_scatter(Team *team, const Particles *particles, Layout layout, float reach, ScatterTask *task,
                   const void *context, Arena scratch) {
  int batches = batch_count(particles);
  int threads = mini(team_size(team), batches / BATCHES_PER_PART);
  if (threads <= 1) {
    task(context, whole_scatter(particles));
    return;
  }
  Banding banding = {particles, layout, reach, task, context, .band_count = divide_up(threads, 2)};
  if (banding.band_count > 1) {
    banding.batch_rows = arena_take(&scratch, batches * sizeof(Range));
    run_task(team, batches, BATCHES_PER_PART, find_batch_rows, &banding);
    cut_bands(&banding, scratch);
  }
  int shares = 2 * banding.band_count;
  run_job(team, (Job){.task = scatter_share, .context = &banding, .count = shares, .part_count = shares});
}
