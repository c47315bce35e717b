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

typedef struct {
  const Grid *grid;
  float *shift[2]; // the new ones wait here, since faces read those of their neighbours
} Extending;

// A face with no flow takes the weighted mean of those among its eight neighbours that have one.
static KERNEL void extend_axis(const Extending *in, BlockList blocks, int axis) {
  const float *flows = in->grid->flow[axis];
  const float *shifts = in->grid->shift[axis];
  float *velocities = in->grid->velocity[axis];
  float *new_shifts = in->shift[axis];
  int stride = stride_of(in->grid);
  EACH_BLOCK (block, blocks) {
    EACH_QUAD (quad) {
      int face = quad_cell(block, quad, stride);
      wide_int lacks_flow = ~has_flow(load(flows + face));
      wide shift = load(shifts + face);
      if (lanes(lacks_flow)) {
        NeighbourSums sums = {0};
        add_neighbours(&sums, flows + face, shifts + face, 1, 1);
        add_neighbours(&sums, flows + face, shifts + face, stride, 1);
        sums = (NeighbourSums){reckoned(sums.weight), reckoned(sums.flow), reckoned(sums.shift)};
        add_neighbours(&sums, flows + face, shifts + face, stride - 1, DIAGONAL_WEIGHT);
        add_neighbours(&sums, flows + face, shifts + face, stride + 1, DIAGONAL_WEIGHT);
        wide_int reached = lacks_flow & (sums.weight > 0);
        wide share = 1 / sums.weight;
        store(velocities + face, choose(reached, sums.flow * share, load(velocities + face)));
        shift += keep(reached, sums.shift * share);
      }
      store(new_shifts + face, shift);
    }
  }
}

static void extend_blocks(const void *context, BlockList blocks) {
  for (int axis = 0; axis < 2; axis++) extend_axis(context, blocks, axis);
}

static KERNEL void adopt_shifts(const void *context, BlockList blocks) {
  const Extending in = *(const Extending *)context;
  const Grid grid = *in.grid;
  EACH_BLOCK (block, blocks) {
    EACH_QUAD_UNROLLED (quad) {
      int face = quad_cell(block, quad, stride_of(&grid));
      store(grid.shift[0] + face, load(in.shift[0] + face));
      store(grid.shift[1] + face, load(in.shift[1] + face));
    }
  }
}

void extend_velocity(Team *team, Grid *grid, Arena scratch) {
  Extending extending = {.grid = grid};
  take_face_planes(&scratch, grid, extending.shift, 1);
  run_blocks(team, grid->edge, extend_blocks, &extending);
  run_blocks(team, grid->edge, adopt_shifts, &extending);
}
