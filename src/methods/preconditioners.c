// Cheaper and weaker inverses of the pressure equation than a V-cycle, from `rhs` to `x` on the finest level.
#include "methods.h"

// The share of the fill-in that MIC moves to the diagonal, and the least share of the diagonal that it may leave.
#define MODIFICATION 0.97F
#define SAFETY 0.25F

enum { BLOCK_CELLS = BLOCK_COLS * BLOCK_ROWS };

// Wet blocks are listed row by row, so the n-th of their cells comes after its west and south neighbours.
INLINE int nth_cell(const level *on, int n) {
  return on->wet.items[n / BLOCK_CELLS].cell + n % BLOCK_COLS + n / BLOCK_COLS % BLOCK_ROWS * on->stride;
}

// The weighted sums of a plane, zero in dry cells, over the two neighbours before a cell and the two after it.
INLINE float from_earlier(const level *on, const float *plane, int cell) {
  return on->weight[0][cell] * plane[cell - 1] + on->weight[1][cell] * plane[cell - on->stride];
}
INLINE float from_later(const level *on, const float *plane, int cell) {
  return on->weight[0][cell + 1] * plane[cell + 1] + on->weight[1][cell + on->stride] * plane[cell + on->stride];
}

// Solves (pivots - lower triangle) x = rhs, given one over each pivot as `scale` times `inverse`.
static void substitute_forward(const level *on, const float *inverse, float scale) {
  for (int n = 0, count = on->wet.count * BLOCK_CELLS; n < count; n++) {
    int cell = nth_cell(on, n);
    on->x[cell] = scale * inverse[cell] * (on->rhs[cell] + from_earlier(on, on->x, cell));
  }
}

void clep_precondition_jacobi(clep_fluid *fluid, bool first) {
  (void)first;
  const level *on = fluid->grid.levels;
  EACH_BLOCK (it, on->wet) {
    EACH_QUAD (k) {
      int cell = quad_of(it, k, on->stride);
      store(on->x + cell, load(on->inverse + cell) * load(on->rhs + cell));
    }
  }
}

// One over-relaxed Gauss-Seidel sweep, as a correction to the pressure.
void clep_relax(clep_fluid *fluid, bool first) {
  (void)first;
  substitute_forward(fluid->grid.levels, fluid->grid.levels->inverse, (float)fluid->options.over_relaxation);
}

INLINE float tie(const level *on, int axis, int cell) { return on->inverse[cell] > 0 ? on->weight[axis][cell] : 0; }

static void factorise(const level *on, float *inverse) {
  for (int n = 0, count = on->wet.count * BLOCK_CELLS; n < count; n++) {
    int cell = nth_cell(on, n);
    float pivot = on->diagonal[cell];
    for (int axis = 0; axis < 2; axis++) {
      int behind = cell - (axis ? on->stride : 1), aside = behind + (axis ? 1 : on->stride);
      if (on->inverse[behind] <= 0) continue;
      float weight = on->weight[axis][cell];
      pivot -= weight * (weight + MODIFICATION * tie(on, !axis, aside)) * inverse[behind];
    }
    inverse[cell] = on->inverse[cell] <= 0 ? 0 : pivot < SAFETY * on->diagonal[cell] ? on->inverse[cell] : 1 / pivot;
  }
}

// Modified incomplete Cholesky with no fill-in, as (P - L) P⁻¹ (P - Lᵀ) with pivots P (Bridson 2015).
void clep_precondition_mic(clep_fluid *fluid, bool first) {
  const level *on = fluid->grid.levels;
  float *inverse = fluid->grid.update[0]; // free until advection
  if (first) factorise(on, inverse);
  substitute_forward(on, inverse, 1);
  for (int n = on->wet.count * BLOCK_CELLS - 1; n >= 0; n--) {
    int cell = nth_cell(on, n);
    on->x[cell] += inverse[cell] * from_later(on, on->x, cell);
  }
}
