// The states of cells and faces. Each is held in the value that the kernels load anyway, so that it costs no plane and
// no load of its own, and this header is the one place that knows how.
#ifndef CLEP_GRID_CELL_STATE_H
#define CLEP_GRID_CELL_STATE_H

#include "base/wide.h"

// A cell's state is the sign of its depth, and its pressure is solved for only if it is wet.
//
//   wet        its centre is under the surface
//   air        its centre is above the surface
//   separated  it holds water that is parting from a wall or a solid, so the surface passes through its centre
//   closed     it has no open face
//
// Outside the active blocks the depth and the density are zero, so a cell there reads as separated, with no water in
// it.
#define SEPARATED_DEPTH 0.0F
#define MAX_AIR_DEPTH (-1e-6F)
#define CLOSED_DEPTH (-1.001F)

INLINE wide_int is_wet(wide depth) { return depth > SEPARATED_DEPTH; }
INLINE wide_int is_dry(wide depth) { return depth <= SEPARATED_DEPTH; }
INLINE wide_int is_air(wide depth) { return depth < SEPARATED_DEPTH; }
INLINE wide_int is_closed(wide depth) { return depth == CLOSED_DEPTH; }
INLINE wide_int is_separated(wide depth) { return depth == SEPARATED_DEPTH; }

// A cell beside a wall or a solid is held against it while its pressure is positive. This much pressure holds it, and
// moves nothing.
#define HOLDING_PRESSURE 1e-6F

INLINE wide_int is_held(wide pressure) { return pressure > 0; }

// A face has a flow if a cell beside it is wet. NO_FLOW is NaN, which spreads through arithmetic: a value that is
// interpolated from several faces has a flow only if they all do.
#define NO_FLOW NAN

INLINE wide_int has_flow(wide flow) { return is_number(flow); }
// `flow` where the mask holds, and NO_FLOW elsewhere.
INLINE wide flow_if(wide_int mask, wide flow) { return number_if(mask, flow); }

#endif
