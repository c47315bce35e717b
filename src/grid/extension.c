#include "grid/extension.h"
#include "base/constants.h"

// Weighted sums over those of a face's neighbours that have a flow.
typedef struct {
  wide weight;
  wide flow;
  wide shift;
} NeighbourSums;

// Adds the two neighbours that lie `offset` after and before some faces.
INLINE void add_neighbours(NeighbourSums *sums, const float *flows, const float *shifts, int offset, float weight) {
  wide after = load(flows + offset);
  wide before = load(flows - offset);
  wide_int has_after = has_flow(after);
  wide_int has_before = has_flow(before);
  sums->weight += keep(has_after, splat(weight)) + keep(has_before, splat(weight));
  sums->flow += weight * (keep(has_after, after) + keep(has_before, before));
  sums->shift += weight * (keep(has_after, load(shifts + offset)) + keep(has_before, load(shifts - offset)));
}

// A face with no flow takes the weighted mean of those among its eight neighbours that have one.
static KERNEL void extend_axis(const Grid *grid, int axis) {
  const float *flows = grid->flow[axis];
  float *velocities = grid->velocity[axis];
  float *shifts = grid->shift[axis];
  int stride = stride_of(grid);
  EACH_BLOCK (block, grid->edge) {
    EACH_QUAD (quad) {
      int face = quad_cell(block, quad, stride);
      wide_int lacks_flow = ~has_flow(load(flows + face));
      if (!lanes(lacks_flow)) continue;
      NeighbourSums sums = {0};
      add_neighbours(&sums, flows + face, shifts + face, 1, 1);
      add_neighbours(&sums, flows + face, shifts + face, stride, 1);
      add_neighbours(&sums, flows + face, shifts + face, stride - 1, DIAGONAL_WEIGHT);
      add_neighbours(&sums, flows + face, shifts + face, stride + 1, DIAGONAL_WEIGHT);
      wide_int reached = lacks_flow & (sums.weight > 0);
      wide share = 1 / sums.weight;
      store(velocities + face, choose(reached, sums.flow * share, load(velocities + face)));
      store(shifts + face, choose(reached, sums.shift * share, load(shifts + face)));
    }
  }
}

static void extend_axes(const void *grid, Range axes) {
  for (int axis = axes.first; axis < axes.end; axis++) extend_axis(grid, axis);
}

// A face reads the shifts of its neighbours, in the plane that it writes. So the axes are shared out, and not the
// blocks.
void extend_velocity(Team *team, Grid *grid) {
  run_task(grid->edge.count < BLOCKS_PER_PART ? NULL : team, 2, 1, extend_axes, grid);
}
