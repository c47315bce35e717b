// What the JavaScript binding needs of a WebAssembly module besides the public functions.
#include "clepsydra.h"

__attribute__((import_module("env"), import_name("now"))) double clep_now(void);

// Where the binding writes arguments and reads results. Each fluid has a module instance, and so one of these, to
// itself.
CLEP_API double *clep_mailbox(void) {
  static double mailbox[32];
  return mailbox;
}

CLEP_API clep_status clep_use_host_clock(clep_fluid *fluid, bool on) {
  return clep_set_clock(fluid, on ? clep_now : 0);
}
