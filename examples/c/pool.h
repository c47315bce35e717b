// A pool of POSIX threads that sleep between steps, as workers for one fluid at a time.
#ifndef POOL_H
#define POOL_H

#include <clepsydra.h>

typedef struct Pool Pool;

// Starts from 0 to CLEP_MAX_THREADS - 1 threads. Null if that fails.
Pool *pool_create(int count);
// What to give to clep_set_workers.
clep_workers pool_workers(Pool *pool);
// Ends the threads, and frees the pool if it is not null.
void pool_destroy(Pool *pool);

#endif
