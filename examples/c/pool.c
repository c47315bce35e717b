#include "pool.h"
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
  Pool *pool;
  pthread_t thread;
  bool called; // the step wants it, and it has not begun
} Worker;

struct Pool {
  pthread_mutex_t lock; // guards all but `working`
  pthread_cond_t wake;
  clep_task *task;
  void *context;
  bool closing;
  atomic_int working;
  int count;
  Worker workers[CLEP_MAX_THREADS - 1];
};

// Sleeps until a step calls this worker, or the pool closes.
static bool wait_for_step(Worker *worker) {
  Pool *pool = worker->pool;
  pthread_mutex_lock(&pool->lock);
  while (!worker->called && !pool->closing) pthread_cond_wait(&pool->wake, &pool->lock);
  bool called = worker->called;
  worker->called = false;
  pool->working += called;
  pthread_mutex_unlock(&pool->lock);
  return called;
}

static void *work(void *argument) {
  Worker *worker = argument;
  Pool *pool = worker->pool;
  while (wait_for_step(worker)) {
    pool->task(pool->context, (int)(worker - pool->workers));
    pool->working--;
  }
  return NULL;
}

static void start(clep_task *task, void *context, void *user) {
  Pool *pool = user;
  pthread_mutex_lock(&pool->lock);
  pool->task = task;
  pool->context = context;
  for (int n = 0; n < pool->count; n++) pool->workers[n].called = true;
  pthread_mutex_unlock(&pool->lock);
  pthread_cond_broadcast(&pool->wake);
}

// Those that have not woken yet are called off. The others are on their way out, so the wait is too short to sleep in.
static void finish(void *user) {
  Pool *pool = user;
  pthread_mutex_lock(&pool->lock);
  for (int n = 0; n < pool->count; n++) pool->workers[n].called = false;
  pthread_mutex_unlock(&pool->lock);
  while (pool->working > 0) sched_yield();
}

static void idle(int turn, void *user) {
  (void)turn;
  (void)user;
  sched_yield();
}

clep_workers pool_workers(Pool *pool) { return (clep_workers){pool->count, start, finish, idle, pool}; }

Pool *pool_create(int count) {
  Pool *pool = count >= 0 && count < CLEP_MAX_THREADS ? calloc(1, sizeof *pool) : NULL;
  if (!pool) return NULL;
  pthread_mutex_init(&pool->lock, NULL);
  pthread_cond_init(&pool->wake, NULL);
  for (; pool->count < count; pool->count++) {
    Worker *worker = &pool->workers[pool->count];
    worker->pool = pool;
    if (pthread_create(&worker->thread, NULL, work, worker) == 0) continue;
    pool_destroy(pool);
    return NULL;
  }
  return pool;
}

void pool_destroy(Pool *pool) {
  if (!pool) return;
  pthread_mutex_lock(&pool->lock);
  pool->closing = true;
  pthread_mutex_unlock(&pool->lock);
  pthread_cond_broadcast(&pool->wake);
  for (int n = 0; n < pool->count; n++) pthread_join(pool->workers[n].thread, NULL);
  pthread_cond_destroy(&pool->wake);
  pthread_mutex_destroy(&pool->lock);
  free(pool);
}
