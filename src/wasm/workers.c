#include "wasm/workers.h"

#define FROM_HOST(name) __attribute__((import_module("workers"), import_name(name)))

FROM_HOST("start") void host_start(clep_task *task, void *context, void *user);
FROM_HOST("finish") void host_finish(void *user);
FROM_HOST("idle") void host_idle(int turn, void *user);

clep_status clep_use_host_workers(clep_fluid *fluid, int count) {
  return clep_set_workers(fluid, &(clep_workers){count, host_start, host_finish, host_idle, 0});
}

void clep_run_task(clep_task *task, void *context, int worker) { task(context, worker); }
