// What the clock's module has in place of methods/all.c and status.c, to keep it small: the default methods alone, no
// timing, and words only for the one failure that is not a fault in the clock.
#include "fluid.h"

const bool clep_can_profile = false;

bool clep_choose_methods(const clep_options *options, methods *chosen) {
  *chosen = default_methods();
  return !(options->transfer || options->kernel || options->pressure || options->advection || options->drift ||
           options->viscosity > 0);
}

const char *clep_status_text(clep_status status) {
  return status == CLEP_NO_MEMORY ? "memory has run out" : "the solver refused a call";
}
