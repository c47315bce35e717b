// The midpoint rule, a Runge-Kutta scheme of the second order.
#include "advect.h"

INLINE wide midpoint(const field *in, points from, points velocity, float time, int axis) {
  return flow_ahead(in, from, velocity, time / 2, axis);
}

static KERNEL void advect_u(const clep_fluid *fluid) { advect_axis(fluid, 0, midpoint); }
static KERNEL void advect_v(const clep_fluid *fluid) { advect_axis(fluid, 1, midpoint); }

void clep_advect_midpoint(clep_fluid *fluid) {
  advect_u(fluid);
  advect_v(fluid);
  clep_retrace_fast_faces(fluid, midpoint);
}
