#include "pressure/poisson.h"

Poisson take_poisson(Arena *arena, PlaneShape shape) {
  Poisson poisson = {.shape = shape};
  poisson.dirichlet = take_plane(arena, shape, sizeof(float));
  poisson.diagonal = take_plane(arena, shape, sizeof(float));
  poisson.inverse = take_plane(arena, shape, sizeof(float));
  poisson.rhs = take_plane(arena, shape, sizeof(float));
  poisson.x = take_plane(arena, shape, sizeof(float));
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

INLINE void apply_in_block(const Poisson *poisson, const Block *block, const float *v, wide sums[2], bool weighted) {
  EACH_QUAD_UNROLLED (quad) {
    int cell = quad_cell(block, quad, poisson->shape.stride);
    wide diagonal = load(poisson->diagonal + cell);
    wide here = load(v + cell);
    wide applied = keep(diagonal > 0, diagonal * here - neighbour_sum(poisson, v, cell, weighted));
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
  EACH_BLOCK (block, blocks) {
    if (needs_weights(block))
      apply_in_block(&poisson, block, v, sums, true);
    else
      apply_in_block(&poisson, block, v, sums, false);
  }
  return (Tally){.sum = total(sums[0] + sums[1])};
}

float apply_poisson(Team *team, const Poisson *poisson, const float *v) {
  return tally_blocks(team, poisson->wet, apply_in_blocks, &(Applying){poisson, v}).sum;
}
