// Advection of the first and third orders.
#include "advect.h"
#include "methods.h"

INLINE wide euler(const field *in, points from, points velocity, float time, int axis) {
  (void)in, (void)from, (void)time;
  return axis ? velocity.y : velocity.x;
}

// Ralston's scheme.
INLINE wide ralston(const field *in, points from, points velocity, float time, int axis) {
  points half = {flow_ahead(in, from, velocity, time / 2, 0), flow_ahead(in, from, velocity, time / 2, 1)};
  wide late = flow_ahead(in, from, half, time * 0.75F, axis);
  return (2 * (axis ? velocity.y : velocity.x) + 3 * (axis ? half.y : half.x) + 4 * late) / 9;
}

void clep_advect_euler(clep_fluid *fluid) {
  for (int axis = 0; axis < 2; axis++) advect_axis(fluid, axis, euler);
  clep_retrace_fast_faces(fluid, euler);
}

void clep_advect_rk3(clep_fluid *fluid) {
  for (int axis = 0; axis < 2; axis++) advect_axis(fluid, axis, ralston);
  clep_retrace_fast_faces(fluid, ralston);
}
