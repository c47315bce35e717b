// The default transfers between particles and grid: FLIP with the linear kernel, four particles at a time.
#ifndef CLEP_GRID_TRANSFER_H
#define CLEP_GRID_TRANSFER_H

#include "grid/bands.h"
#include "grid/grid.h"
#include "particles/particles.h"

// Takes the planes of `sums`, with nothing in them near these particles, which must be padded.
void take_sums(Team *team, Grid *grid, const Particles *particles, Arena *arena);

// Particles to grid: adds each particle's mass and momentum to the sums of the four faces around it on each axis, and
// marks the grid as touched there. The particles must be padded.
void scatter_linear(const Grid *grid, const Particles *particles, ScatterPart part);

// Grid to particles: those from `first` up to `end`, at most a batch, take their change of velocity and of position
// from `update`.
// @param flip_share how much of its own velocity a particle keeps
void gather_linear(const Grid *grid, Particles *particles, int first, int end, float flip_share);

// A face's sums are a momentum and a mass from the particles on its left, and then the same from those on its right.
// So what a particle gives to a face and to the next on the right is one vector.
INLINE void add_to_faces(float *sums, int left_face, wide gains) {
  float *between_faces = sums + FLOATS_PER_SUM * left_face + 2;
  store(between_faces, load(between_faces) + gains);
}

INLINE void mark_touched(uint8_t *touched, const Band *band, int face) {
  if (band_holds(band, face)) touched[face] = 1;
}

#endif
