// Each level merges the cells of the one before two by two. On the way down, a level smooths its error by two Jacobi
// sweeps and hands the sum of its residuals to the next. On the way up, it adds that level's correction and smooths
// again with the weights in the other order, which makes the cycle symmetric, as conjugate gradients need.
#include "pressure/multigrid.h"
#include "base/constants.h"
#include "base/contract.h"
#include <string.h>

// The coarser levels cost too little to spare.
enum { SAWTOOTH_LEVELS = 2 };

Multigrid take_multigrid(Arena *arena, Poisson finest) {
  Multigrid multigrid = {.levels = {finest}, .level_count = 1};
  size_t first = arena->used;
  for (int side = maxi(finest.shape.stride, finest.shape.rows); side > 2; side = divide_up(side, 2)) {
    int n = multigrid.level_count++;
    ASSERT(n < MAX_LEVELS);
    PlaneShape shape = coarser_shape(multigrid.levels[n - 1].shape);
    multigrid.levels[n] = take_poisson(arena, shape, take_plane(arena, shape, sizeof(float)));
    for (int axis = 0; axis < 2; axis++) multigrid.levels[n].weight[axis] = take_plane(arena, shape, sizeof(float));
    multigrid.wet_marks[n] = arena_take(arena, plane_blocks(shape));
    multigrid.levels[n].wet = take_block_list(arena, shape);
  }
  if (arena->start) memset(arena->start + first, 0, arena->used - first);
  return multigrid;
}

// From a value for each quad of a block to one for each of the four coarse cells that stand for it.
INLINE wide sum_of_children(const wide quads[4]) {
  wide left = quads[0] + quads[2];
  wide right = quads[1] + quads[3];
  return evens(left, right) + odds(left, right);
}

// A coarse block has four children. Its mark counts one for each that is wet, and one more for each that is interior.
static void list_parents(const Poisson *fine, Poisson *coarse, uint8_t *marks) {
  enum { ALL_INTERIOR = 8 };
  PlaneShape shape = coarse->shape;
  EACH_BLOCK (block, fine->wet) marks[block_index(shape, block->col / 2, block->row / 2)] += 1 + is_interior(block);
  BlockList wet = {coarse->wet.items, 0};
  const uint8_t *mark = marks;
  for (int row = 0; row < shape.rows; row += BLOCK_ROWS) {
    for (int col = 0; col < shape.stride; col += BLOCK_COLS, mark++) {
      if (*mark) append_block(&wet, block_at(shape, col, row, *mark == ALL_INTERIOR ? BLOCK_INTERIOR : 0));
    }
  }
  coarse->wet = wet;
}

// The weight of a quad's faces on an axis, where they join two wet cells.
INLINE wide wet_weight(const Poisson *poisson, int cell, int axis) {
  int behind = cell - step_along(axis, poisson->shape.stride);
  wide_int both_wet = lesser(load(poisson->inverse + cell), load(poisson->inverse + behind)) > 0;
  return keep(both_wet, load(poisson->weight[axis] + cell));
}

// A merged face is twice as wide and its cells twice as far apart, so its weight is the mean of two.
INLINE void merge_weights(const Poisson *fine, const Poisson *coarse, const Block *block) {
  int lower = block->cell;
  int upper = lower + fine->shape.stride;
  wide west_left = wet_weight(fine, lower, 0) + wet_weight(fine, upper, 0);
  wide west_right = wet_weight(fine, lower + 4, 0) + wet_weight(fine, upper + 4, 0);
  store(coarse->weight[0] + block->coarse_cell, 0.5F * evens(west_left, west_right));
  wide south_left = wet_weight(fine, lower, 1);
  wide south_right = wet_weight(fine, lower + 4, 1);
  store(coarse->weight[1] + block->coarse_cell,
        0.5F * (evens(south_left, south_right) + odds(south_left, south_right)));
}

// The children's ways to the air add up, as conductances side by side do. Where all four are wet, a resistance r is in
// series with that sum d, which leaves d / (1 + r d).
INLINE void merge_dirichlet(const Poisson *fine, const Poisson *coarse, const Block *block) {
  wide dirichlets[4];
  wide inverses[4];
  EACH_QUAD_UNROLLED (quad) {
    int cell = quad_cell(block, quad, fine->shape.stride);
    dirichlets[quad] = load(fine->dirichlet + cell);
    inverses[quad] = load(fine->inverse + cell);
  }
  wide sum = sum_of_children(dirichlets);
  wide left = lesser(inverses[0], inverses[2]);
  wide right = lesser(inverses[1], inverses[3]);
  wide_int all_wet = lesser(evens(left, right), odds(left, right)) > 0;
  store(coarse->dirichlet + block->coarse_cell, sum / (1 + keep(all_wet, COARSE_SURFACE_RESISTANCE * sum)));
}

// Here and below, a task's context is a level, which the next coarser one follows in memory.
static KERNEL void merge(const void *context, BlockList blocks) {
  const Poisson *levels = context;
  const Poisson fine = levels[0];
  const Poisson coarse = levels[1];
  EACH_BLOCK (block, blocks) {
    if (is_interior(block)) {
      for (int axis = 0; axis < 2; axis++) store(coarse.weight[axis] + block->coarse_cell, splat(1));
      continue;
    }
    merge_weights(&fine, &coarse, block);
    merge_dirichlet(&fine, &coarse, block);
  }
}

static KERNEL void sum_coarse_diagonals(const void *context, BlockList blocks) {
  const Poisson *levels = context;
  const Poisson coarse = levels[1];
  EACH_BLOCK (block, blocks) {
    int cell = block->coarse_cell;
    wide diagonal = load(coarse.dirichlet + cell) + sum_of(faces_of(coarse.weight, cell, coarse.shape.stride));
    store(coarse.diagonal + cell, diagonal);
    store(coarse.inverse + cell, keep(diagonal > 0, 1 / diagonal));
  }
}

static void coarsen(Team *team, Multigrid *multigrid) {
  for (int n = 1; n < multigrid->level_count; n++) {
    const Poisson *fine = &multigrid->levels[n - 1];
    Poisson *coarse = &multigrid->levels[n];
    list_parents(fine, coarse, multigrid->wet_marks[n]);
    run_blocks(team, fine->wet, merge, fine);
    run_blocks(team, fine->wet, sum_coarse_diagonals, fine);
  }
  multigrid->coarsened = true;
}

// A weighted Jacobi sweep:
//
//   to = from + weight · ((rhs + Σ face weight · from_neighbour) / diagonal - from)
INLINE void sweep_block(const Poisson *level, const Block *block, const float *from, float *to, float weight,
                        bool plain) {
  EACH_QUAD_UNROLLED (quad) {
    int cell = quad_cell(block, quad, level->shape.stride);
    wide inflow = load(level->rhs + cell) + neighbour_sum(level, from, cell, plain);
    wide balanced = inverse_at(level, cell, plain) * inflow;
    store(to + cell, mix(load(from + cell), balanced, splat(weight)));
  }
}

typedef struct {
  const Poisson *level;
  const float *from;
  float *to;
  float weight;
} Sweep;

static KERNEL void sweep_blocks(const void *context, BlockList blocks) {
  const Sweep sweep = *(const Sweep *)context;
  const Poisson level = *sweep.level;
  EACH_BLOCK_BY_KIND(block, plain, blocks, sweep_block(&level, block, sweep.from, sweep.to, sweep.weight, plain));
}

static void sweep(Team *team, const Poisson *level, const float *from, float *to, float weight) {
  run_blocks(team, level->wet, sweep_blocks, &(Sweep){level, from, to, weight});
}

// The first sweep, from zero to `work`.
static KERNEL void sweep_from_zero(const void *context, BlockList blocks) {
  const Poisson level = *(const Poisson *)context;
  EACH_BLOCK (block, blocks) {
    EACH_QUAD_UNROLLED (quad) {
      int cell = quad_cell(block, quad, level.shape.stride);
      store(level.work + cell, JACOBI_WEIGHT_LOW * load(level.inverse + cell) * load(level.rhs + cell));
    }
  }
}

// rhs - A x, summed over the children of each coarse cell.
INLINE wide coarse_residual(const Poisson *level, const Block *block, bool plain) {
  wide residuals[4];
  EACH_QUAD_UNROLLED (quad) {
    int cell = quad_cell(block, quad, level->shape.stride);
    wide diagonal = diagonal_at(level, cell, plain);
    wide inflow = load(level->rhs + cell) + neighbour_sum(level, level->x, cell, plain);
    residuals[quad] = reckoned(where_wet(diagonal, inflow - diagonal * load(level->x + cell), plain));
  }
  return sum_of_children(residuals);
}

static KERNEL void restrict_residual(const void *context, BlockList blocks) {
  const Poisson *levels = context;
  const Poisson level = levels[0];
  float *coarse_rhs = levels[1].rhs;
  EACH_BLOCK_BY_KIND(block, plain, blocks,
                     store(coarse_rhs + block->coarse_cell, coarse_residual(&level, block, plain)));
}

// The same, where x is zero.
static KERNEL void restrict_rhs(const void *context, BlockList blocks) {
  const Poisson *levels = context;
  const Poisson level = levels[0];
  float *coarse_rhs = levels[1].rhs;
  EACH_BLOCK (block, blocks) {
    wide rhs[4];
    EACH_QUAD_UNROLLED (quad) rhs[quad] = load(level.rhs + quad_cell(block, quad, level.shape.stride));
    store(coarse_rhs + block->coarse_cell, sum_of_children(rhs));
  }
}

// Each wet cell adds its parent's value to its own, or takes it.
INLINE void prolong_blocks(const Poisson *levels, BlockList blocks, bool adds) {
  const Poisson level = levels[0];
  const float *coarse_x = levels[1].x;
  EACH_BLOCK (block, blocks) {
    wide parents = load(coarse_x + block->coarse_cell);
    const wide doubled[2] = {zip_low(parents, parents), zip_high(parents, parents)};
    EACH_QUAD_UNROLLED (quad) {
      int cell = quad_cell(block, quad, level.shape.stride);
      wide corrected = adds ? load(level.x + cell) + doubled[quad_across(quad)] : doubled[quad_across(quad)];
      store(level.x + cell, keep(is_unknown(&level, cell), corrected));
    }
  }
}

static KERNEL void prolong(const void *levels, BlockList blocks) { prolong_blocks(levels, blocks, true); }
static KERNEL void prolong_from_zero(const void *levels, BlockList blocks) { prolong_blocks(levels, blocks, false); }

// @param first_presmoothed the finest level that is smoothed on the way down too
static void cycle(Team *team, Multigrid *multigrid, int first_presmoothed) {
  if (!multigrid->coarsened) coarsen(team, multigrid);
  const Poisson *levels = multigrid->levels;
  int coarsest = multigrid->level_count - 1;
  for (int n = 0; n <= coarsest; n++) {
    const Poisson *level = &levels[n];
    if (n < first_presmoothed) {
      run_blocks(team, level->wet, restrict_rhs, level);
      continue;
    }
    run_blocks(team, level->wet, sweep_from_zero, level);
    sweep(team, level, level->work, level->x, JACOBI_WEIGHT_HIGH);
    if (n < coarsest) run_blocks(team, level->wet, restrict_residual, level);
  }
  for (int n = coarsest; n >= 0; n--) {
    const Poisson *level = &levels[n];
    if (n < coarsest) run_blocks(team, level->wet, n < first_presmoothed ? prolong_from_zero : prolong, level);
    sweep(team, level, level->x, level->work, JACOBI_WEIGHT_HIGH);
    sweep(team, level, level->work, level->x, JACOBI_WEIGHT_LOW);
  }
}

void v_cycle(Team *team, Multigrid *multigrid) { cycle(team, multigrid, 0); }

void sawtooth_cycle(Team *team, Multigrid *multigrid) {
  cycle(team, multigrid, mini(SAWTOOTH_LEVELS, multigrid->level_count - 1));
}
