// A multigrid V-cycle: an approximate inverse of the pressure equation, about as good on a grid of any size.
#ifndef CLEP_PRESSURE_MULTIGRID_H
#define CLEP_PRESSURE_MULTIGRID_H

#include "pressure/poisson.h"

enum { MAX_LEVELS = 14 }; // enough to halve the longest side down to two cells

typedef struct {
  Poisson levels[MAX_LEVELS];     // from the finest, which is the pressure equation itself
  uint8_t *wet_marks[MAX_LEVELS]; // for each block of a coarse level: it has a wet child
  int level_count;
  bool coarsened; // the coarse levels stand for the equation that the finest now holds
} Multigrid;

// Takes the coarse levels under an equation, with nothing in them.
Multigrid take_multigrid(Arena *arena, Poisson finest);

// From `rhs` to `x` on the finest level.
void v_cycle(Team *team, Multigrid *multigrid);

// The same with no smoothing on the way down the finest levels. It takes half the time and does nearly as well, but is
// not symmetric, and so no use to conjugate gradients.
void sawtooth_cycle(Team *team, Multigrid *multigrid);

#endif
