// A step has about a hundred jobs of a few microseconds each, which is less than a sleeping thread takes to wake. So
// the workers are called once for the whole step, and poll for parts.
//
// Each thread has a queue of neighbouring parts, so that from job to job the same water stays in its cache. Once that
// is empty it steals from the far ends of the others. So the calling thread waits only for parts that are under way,
// and never for a worker that is late.
#include "base/team.h"
#include "base/contract.h"

// A queue holds its first part in the low bits, and the one after its last in the high bits.
enum { QUEUE_BITS = 16, QUEUE_MASK = (1 << QUEUE_BITS) - 1 };
enum { NO_PART = -1 };
// A thread polls for some microseconds between two calls to the workers' `idle`.
enum { POLLS_PER_IDLE = 2048 };

static int claim_part(Queue *queue, bool own) {
  unsigned parts = atomic_load_explicit(&queue->parts, memory_order_relaxed);
  for (;;) {
    unsigned first = parts & QUEUE_MASK;
    unsigned end = parts >> QUEUE_BITS;
    if (first == end) return NO_PART;
    unsigned left = own ? parts + 1 : parts - (1U << QUEUE_BITS);
    if (atomic_compare_exchange_weak(&queue->parts, &parts, left)) return (int)(own ? first : end - 1);
  }
}

static Tally run_part(const Job *job, int part) {
  Range range = {job->count * part / job->part_count, job->count * (part + 1) / job->part_count};
  if (job->tally_task) return job->tally_task(job->context, range);
  job->task(job->context, range);
  return (Tally){0};
}

// Runs all the parts that a thread can claim, and says whether there were any. The job cannot change while one of its
// parts is unfinished, so it is read only after a claim.
static bool take_parts(Team *team, int thread) {
  int size = team_size(team);
  int done = 0;
  for (int turn = 0, owner = thread; turn < size; turn++) {
    for (int part; (part = claim_part(&team->queues[owner], owner == thread)) != NO_PART; done++) {
      Tally tally = run_part(&team->job, part);
      if (team->job.tally_task) team->tallies[part] = tally;
    }
    owner = owner + 1 < size ? owner + 1 : 0;
  }
  if (done) atomic_fetch_sub(&team->unfinished, done);
  return done > 0;
}

static void idle_if_due(const Team *team, int64_t polls) {
  if (polls % POLLS_PER_IDLE != 0 || !team->workers.idle) return;
  team->workers.idle((int)(polls / POLLS_PER_IDLE), team->workers.user);
}

// What a worker does for the length of a step.
static void serve(void *context, int worker) {
  Team *team = context;
  ASSERT(worker >= 0 && worker < team->workers.count);
  int64_t polls = 0;
  while (!atomic_load_explicit(&team->dismissed, memory_order_relaxed)) {
    if (take_parts(team, worker + 1))
      polls = 0;
    else
      idle_if_due(team, ++polls);
  }
}

static void share_job(Team *team, Job job) {
  team->job = job;
  atomic_store_explicit(&team->unfinished, job.part_count, memory_order_relaxed);
  int size = team_size(team);
  for (int thread = size - 1; thread >= 0; thread--) {
    unsigned first = divide_up(job.part_count * thread, size);
    unsigned end = divide_up(job.part_count * (thread + 1), size);
    atomic_store_explicit(&team->queues[thread].parts, first | end << QUEUE_BITS, memory_order_release);
  }
  if (!team->started) {
    team->started = true;
    team->workers.start(serve, team, team->workers.user);
  }
  take_parts(team, 0);
  for (int64_t polls = 1; atomic_load(&team->unfinished) > 0; polls++) idle_if_due(team, polls);
}

Tally run_job(Team *team, Job job) {
  ASSERT(job.part_count >= 1 && job.part_count <= MAX_PARTS);
  bool shared = team_size(team) > 1 && job.part_count > 1;
  if (shared) share_job(team, job);
  Tally whole = {0};
  if (shared && !job.tally_task) return whole;
  for (int part = 0; part < job.part_count; part++) {
    Tally tally = shared ? team->tallies[part] : run_part(&job, part);
    whole.sum += tally.sum;
    whole.second_sum += tally.second_sum;
    whole.greatest = maxf(whole.greatest, tally.greatest);
  }
  return whole;
}

Team *team_begin(Team *room, clep_workers workers) {
  if (!HAS_THREADS || workers.count == 0) return NULL;
  *room = (Team){.workers = workers};
  return room;
}

void team_end(Team *team) {
  if (team_size(team) == 1 || !team->started) return;
  atomic_store(&team->dismissed, true);
  team->workers.finish(team->workers.user);
}
