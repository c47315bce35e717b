// Shares the stages of a step among the calling thread and the workers that the caller has lent.
//
// A stage is a task over a range of items, cut into parts. The parts depend on the number of items alone, no part reads
// what another writes, and their tallies are added in order. So the bits are the same whichever thread takes a part.
#ifndef CLEP_BASE_TEAM_H
#define CLEP_BASE_TEAM_H

#include "base/arena.h"
#include "base/scalar.h"
#include "clepsydra.h"
#include <stdatomic.h>

// WebAssembly can have threads only in a module that is built for shared memory.
#if defined(__wasm__) && !defined(__wasm_atomics__)
enum { HAS_THREADS = false };
#else
enum { HAS_THREADS = true };
#endif

enum { MAX_PARTS = 64 };

typedef struct {
  int first, end;
} Range;

// What a task has found. Those of several parts combine by adding the sums, and taking the greatest of the last.
typedef struct {
  float sum, second_sum;
  float greatest;
} Tally;

typedef void Task(const void *context, Range range);
typedef Tally TallyTask(const void *context, Range range);

// A task of either kind, over so many items in so many parts.
typedef struct {
  Task *task;
  TallyTask *tally_task;
  const void *context;
  int count, part_count;
} Job;

// The parts of the job that one thread starts with, and that nobody has claimed yet.
typedef struct {
  _Alignas(CACHE_LINE) atomic_uint parts;
} Queue;

// It lasts for one step. Where a function takes a team, null is the calling thread alone. What threads write at
// different times lies on different cache lines.
typedef struct { // NOLINT(clang-analyzer-optin.performance.Padding)
  clep_workers workers;
  bool started; // the workers have been called, which waits for the first job that is worth sharing
  atomic_bool dismissed;
  _Alignas(CACHE_LINE) Job job;
  _Alignas(CACHE_LINE) atomic_int unfinished; // of the job's parts
  Queue queues[CLEP_MAX_THREADS];
  Tally tallies[MAX_PARTS];
} Team;

// Makes a team in `room`, or returns null if there are no workers.
Team *team_begin(Team *room, clep_workers workers);
// Returns once the workers have let go of the team.
void team_end(Team *team);

INLINE int team_size(const Team *team) { return HAS_THREADS && team ? team->workers.count + 1 : 1; }

// Into how many parts of at least `grain` items to cut so many. A power of two, which divides evenly among most teams.
INLINE int parts_of(int count, int grain) { return mini(1 << (31 - __builtin_clz(count / grain | 1)), MAX_PARTS); }

// Returns once every part is done.
Tally run_job(Team *team, Job job);

// For a task whose outcome does not depend on how its range is cut. One thread does it in one go.
INLINE void run_task(Team *team, int count, int grain, Task *task, const void *context) {
  if (team_size(team) == 1)
    task(context, (Range){0, count});
  else
    run_job(team, (Job){.task = task, .context = context, .count = count, .part_count = parts_of(count, grain)});
}

INLINE Tally tally_task(Team *team, int count, int grain, TallyTask *task, const void *context) {
  Job job = {.tally_task = task, .context = context, .count = count, .part_count = parts_of(count, grain)};
  return run_job(team, job);
}

#endif
