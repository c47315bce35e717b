// The choice of methods in a build that has them all. Each option replaces a stage of the one step.
#include "methods.h"

const bool clep_can_profile = true;

static void choose_transfer(const clep_options *options, methods *chosen) {
  chosen->pic = options->transfer == CLEP_PIC || options->transfer == CLEP_APIC;
  if (options->transfer == CLEP_APIC) chosen->channels = MAX_CHANNELS;
  bool plain = options->kernel == CLEP_LINEAR && options->transfer != CLEP_APIC;
  if (!plain) chosen->scatter = clep_scatter_any;
  if (!plain || options->transfer == CLEP_NARROW_BAND) chosen->gather = clep_gather_any;
}

static void choose_pressure(const clep_options *options, methods *chosen) {
  if (options->pressure == CLEP_MIC) chosen->precondition = clep_precondition_mic;
  if (options->pressure == CLEP_JACOBI) chosen->precondition = clep_precondition_jacobi;
  if (options->pressure == CLEP_SOR) chosen->precondition = clep_relax;
}

static void choose_drift(const clep_options *options, methods *chosen) {
  if (options->drift == CLEP_PROJECTION) return;
  chosen->correct_drift = options->drift == CLEP_RESEED ? clep_reseed : NULL;
  chosen->spread = NULL;
  if (options->drift != CLEP_SEPARATION) return;
  chosen->expand = clep_expand_crowded;
  chosen->correct_drift = clep_find_separation;
  chosen->spread = clep_separate;
}

bool clep_choose_methods(const clep_options *options, methods *chosen) {
  *chosen = default_methods();
  choose_transfer(options, chosen);
  if (options->viscosity > 0) chosen->diffuse = clep_diffuse;
  choose_pressure(options, chosen);
  if (options->advection == CLEP_EULER) chosen->advect = clep_advect_euler;
  if (options->advection == CLEP_RK3) chosen->advect = clep_advect_rk3;
  choose_drift(options, chosen);
  return (unsigned)options->transfer <= CLEP_NARROW_BAND && (unsigned)options->kernel <= CLEP_CUBIC &&
         (unsigned)options->pressure <= CLEP_SOR && (unsigned)options->advection <= CLEP_RK3 &&
         (unsigned)options->drift <= CLEP_NO_DRIFT_CORRECTION;
}
