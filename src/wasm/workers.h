// What only the module for shared memory exports. Its workers are the host's: web/solver/threads/ is the other side.
#ifndef CLEP_WASM_WORKERS_H
#define CLEP_WASM_WORKERS_H

#include "clepsydra.h"

CLEP_API clep_status clep_use_host_workers(clep_fluid *fluid, int count);

// For a worker, which is handed its task as a number.
CLEP_API void clep_run_task(clep_task *task, void *context, int worker);

#endif
