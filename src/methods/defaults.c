// The choice of methods in a build that has only the defaults, such as the clock's.
#include "fluid.h"

bool clep_choose_methods(const clep_options *options, methods *chosen) {
  *chosen = default_methods();
  return !(options->transfer || options->kernel || options->pressure || options->advection || options->drift ||
           options->viscosity > 0);
}
