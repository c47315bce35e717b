// What JavaScript sees of the solver. The build reads this file's headers, and from them writes
// web/solver/generated/layout.js: each CLEP_API function, each struct that one of them takes or returns, and each
// enum and constant named CLEP_* or PICTURE_*.
#include <stdlib.h>

#include "clepsydra.h"
#include "picture/take.h"
#include "wasm/workers.h"

__attribute__((import_module("env"), import_name("now"))) double host_now(void);

// Zeroed memory for arguments and results, or null. clep_free gives it back.
CLEP_API void *clep_host_allocate(size_t bytes) { return calloc(1, bytes); }

// Times the phases of each step by the host's clock, or stops.
CLEP_API clep_status clep_use_host_clock(clep_fluid *fluid, bool on) {
  return clep_set_clock(fluid, on ? host_now : NULL);
}
