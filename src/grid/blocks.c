#include "grid/blocks.h"

typedef struct {
  BlockList list;
  BlockTask *task;
  BlockTallyTask *tally_task;
  const void *context;
} BlockJob;

INLINE BlockList part_of(BlockList list, Range range) {
  return (BlockList){list.items + range.first, range.end - range.first};
}

static void run_range(const void *context, Range range) {
  const BlockJob *job = context;
  job->task(job->context, part_of(job->list, range));
}

static Tally tally_range(const void *context, Range range) {
  const BlockJob *job = context;
  return job->tally_task(job->context, part_of(job->list, range));
}

void share_blocks(Team *team, BlockList list, BlockTask *task, const void *context) {
  BlockJob job = {.list = list, .task = task, .context = context};
  run_task(team, list.count, BLOCKS_PER_PART, run_range, &job);
}

Tally tally_blocks(Team *team, BlockList list, BlockTallyTask *task, const void *context) {
  BlockJob job = {.list = list, .tally_task = task, .context = context};
  return tally_task(team, list.count, BLOCKS_PER_PART, tally_range, &job);
}
