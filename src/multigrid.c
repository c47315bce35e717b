// One V-cycle: an approximate inverse of the pressure equation, from `rhs` to `x` on the finest level.
#include "fluid.h"
#include "operator.h"
#include <string.h>

// Two Jacobi sweeps with these weights damp the rough three quarters of the spectrum most evenly (Chebyshev).
#define GENTLE 0.5617F
#define STRONG 1.3895F

INLINE wide sum_of_children(wide low_left, wide low_right, wide high_left, wide high_right) {
  wide left = low_left + high_left, right = low_right + high_right;
  return evens(left, right) + odds(left, right);
}

static void list_parents(const level *fine, level *coarse, int next_stride) {
  int in_row = coarse->stride / BLOCK_COLS;
  EACH_BLOCK (it, fine->wet) coarse->marks[it->row / (2 * BLOCK_ROWS) * in_row + it->col / (2 * BLOCK_COLS)] = 1;
  coarse->wet.count = 0;
  const uint8_t *mark = coarse->marks;
  for (int row = 0; row < coarse->rows; row += BLOCK_ROWS) {
    for (int col = 0; col < coarse->stride; col += BLOCK_COLS) {
      if (!*mark++) continue;
      coarse->wet.items[coarse->wet.count++] =
          (block){row * coarse->stride + col, row / 2 * next_stride + col / 2, (int16_t)col, (int16_t)row, BLOCK_SOLID};
    }
  }
}

// The weight of the faces on an axis that join two wet cells.
INLINE wide tie_at(const level *on, int cell, int axis) {
  wide_int wet = lesser(load(on->inverse + cell), load(on->inverse + cell - (axis ? on->stride : 1))) > 0;
  return keep(wet, load(on->weight[axis] + cell));
}

// Merges cells two by two. A merged face is twice as wide and its cells twice as far apart, so its weight is the mean
// of two. Where all four are wet, a leak is in series with some of the way by which the merged centre lies deeper.
static KERNEL void merge(const level *from, const level *to) {
  const level fine = *from, coarse = *to;
  EACH_BLOCK (it, fine.wet) {
    int low = it->cell, high = low + fine.stride;
    wide left = tie_at(&fine, low, 0) + tie_at(&fine, high, 0);
    wide right = tie_at(&fine, low + 4, 0) + tie_at(&fine, high + 4, 0);
    store(coarse.weight[0] + it->coarse, 0.5F * evens(left, right));
    left = tie_at(&fine, low, 1);
    right = tie_at(&fine, low + 4, 1);
    store(coarse.weight[1] + it->coarse, 0.5F * (evens(left, right) + odds(left, right)));
    wide leak = sum_of_children(load(fine.leak + low), load(fine.leak + low + 4), load(fine.leak + high),
                                load(fine.leak + high + 4));
    left = lesser(load(fine.inverse + low), load(fine.inverse + high));
    right = lesser(load(fine.inverse + low + 4), load(fine.inverse + high + 4));
    wide_int whole_cell = lesser(evens(left, right), odds(left, right)) > 0;
    store(coarse.leak + it->coarse, leak / (1 + keep(whole_cell, 0.1F * leak)));
  }
  EACH_BLOCK (it, fine.wet) {
    wide diagonal = load(coarse.leak + it->coarse) + sum_of(faces_of(coarse.weight, it->coarse, coarse.stride));
    store(coarse.diagonal + it->coarse, diagonal);
    store(coarse.inverse + it->coarse, keep(diagonal > 0, 1 / diagonal));
  }
}

static void coarsen(grid *g) {
  g->coarsened = true;
  memset(g->coarse_start, 0, g->coarse_end - g->coarse_start);
  for (level *coarse = g->levels + 1; coarse < g->levels + g->level_count; coarse++) {
    list_parents(coarse - 1, coarse, coarse[1].stride);
    merge(coarse - 1, coarse);
  }
}

// The first sweep, which starts from zero.
static KERNEL void start(const level *at) {
  const level on = *at;
  EACH_BLOCK (it, on.wet) {
    EACH_QUAD_UNROLLED (k) {
      int cell = quad_of(it, k, on.stride);
      store(on.spare + cell, GENTLE * load(on.inverse + cell) * load(on.rhs + cell));
    }
  }
}

static KERNEL void sweep(const level *at, const float *from, float *to, float weight) {
  const level on = *at;
  EACH_BLOCK (it, on.wet) {
    EACH_STENCIL(k, it, {
      int cell = quad_of(it, k, on.stride);
      wide balanced = load(on.inverse + cell) * (load(on.rhs + cell) + pull_of(&on, from, cell, weighted));
      store(to + cell, mix(load(from + cell), balanced, splat(weight)));
    })
  }
}

static KERNEL void restrict_residual(const level *at, float *coarse_rhs) {
  const level on = *at;
  EACH_BLOCK (it, on.wet) {
    wide residual[4];
    EACH_STENCIL(k, it, {
      int cell = quad_of(it, k, on.stride);
      wide diagonal = load(on.diagonal + cell);
      residual[k] = load(on.rhs + cell) + pull_of(&on, on.x, cell, weighted) - diagonal * load(on.x + cell);
      residual[k] = keep(diagonal > 0, residual[k]);
    })
    store(coarse_rhs + it->coarse, sum_of_children(residual[0], residual[1], residual[2], residual[3]));
  }
}

static KERNEL void prolong(const level *at, const float *coarse_x) {
  const level on = *at;
  EACH_BLOCK (it, on.wet) {
    wide parents = load(coarse_x + it->coarse), halves[] = {zip_low(parents, parents), zip_high(parents, parents)};
    EACH_QUAD_UNROLLED (k) {
      int cell = quad_of(it, k, on.stride);
      store(on.x + cell, keep(load(on.inverse + cell) > 0, load(on.x + cell) + halves[k & 1]));
    }
  }
}

void clep_v_cycle(grid *g) {
  if (!g->coarsened) coarsen(g);
  const level *coarsest = g->levels + g->level_count - 1, *on = g->levels;
  for (;; on++) {
    start(on);
    sweep(on, on->spare, on->x, STRONG);
    if (on == coarsest) break;
    restrict_residual(on, on[1].rhs);
  }
  for (;; on--) {
    sweep(on, on->x, on->spare, STRONG);
    sweep(on, on->spare, on->x, GENTLE);
    if (on == g->levels) break;
    prolong(on - 1, on->x);
  }
}

void clep_precondition_multigrid(clep_fluid *fluid, bool first) {
  (void)first;
  clep_v_cycle(&fluid->grid);
}
