#include "pressure/poisson.h"

Poisson take_poisson(Arena *arena, PlaneShape shape, float *x) {
  Poisson poisson = {.shape = shape, .x = x};
  poisson.dirichlet = take_plane(arena, shape, sizeof(float));
  poisson.diagonal = take_plane(arena, shape, sizeof(float));
  poisson.inverse = take_plane(arena, shape, sizeof(float));
  poisson.rhs = take_plane(arena, shape, sizeof(float));
  poisson.work = take_plane(arena, shape, sizeof(float));
  return poisson;
}

typedef struct {
  const float *a, *b;
  int stride;
} Factors;

// Here and below, the two halves of a block have a sum each, so that one addition need not wait for the last.
static KERNEL Tally multiply_blocks(const void *context, BlockList blocks) {
  const Factors factors = *(const Factors *)context;
  wide sums[2] = {{0}};
  EACH_BLOCK (block, blocks) {
    EACH_QUAD_UNROLLED (quad) {
      int cell = quad_cell(block, quad, factors.stride);
      sums[quad_across(quad)] += load(factors.a + cell) * load(factors.b + cell);
    }
  }
  return (Tally){.sum = total(sums[0] + sums[1])};
}

float inner_product(Team *team, const Poisson *poisson, const float *a, const float *b) {
  return tally_blocks(team, poisson->wet, multiply_blocks, &(Factors){a, b, poisson->shape.stride}).sum;
}

INLINE void apply_in_block(const Poisson *poisson, const Block *block, const float *v, wide sums[2], bool plain) {
  EACH_QUAD_UNROLLED (quad) {
    int cell = quad_cell(block, quad, poisson->shape.stride);
    wide diagonal = diagonal_at(poisson, cell, plain);
    wide here = load(v + cell);
    wide applied = where_wet(diagonal, diagonal * here - neighbour_sum(poisson, v, cell, plain), plain);
    store(poisson->work + cell, applied);
    sums[quad_across(quad)] += applied * here;
  }
}

typedef struct {
  const Poisson *poisson;
  const float *v;
} Applying;

static KERNEL Tally apply_in_blocks(const void *context, BlockList blocks) {
  const Applying *in = context;
  const Poisson poisson = *in->poisson;
  const float *v = in->v;
  wide sums[2] = {{0}};
  EACH_BLOCK_BY_KIND(block, plain, blocks, apply_in_block(&poisson, block, v, sums, plain));
  return (Tally){.sum = total(sums[0] + sums[1])};
}

float apply_poisson(Team *team, const Poisson *poisson, const float *v) {
  return tally_blocks(team, poisson->wet, apply_in_blocks, &(Applying){poisson, v}).sum;
}
