// Shares a scatter among threads. Neighbouring particles add to the same faces, so the faces are shared out and not the
// particles: each thread takes a band of rows, and goes through the particles that reach it in their order. Every face
// then adds up the same numbers in the same order as on one thread, wherever the bands are cut.
#ifndef CLEP_GRID_BANDS_H
#define CLEP_GRID_BANDS_H

#include "base/layout.h"
#include "base/team.h"
#include "particles/particles.h"

// Whole rows of a plane.
typedef struct {
  int first_face, end_face;
} Band;

// Null stands for a band that holds all the faces in question.
INLINE bool band_holds(const Band *band, int face) {
  return !band || (face >= band->first_face && face < band->end_face);
}

// Scatters some particles, which start on a whole batch, to those of their faces that a band holds.
typedef void BandTask(const void *context, Range particles, const Band *band);

// Runs a task on all the particles, which must be padded.
// @param reach how far from a particle its faces lie at most, along either axis
void run_in_bands(Team *team, const Particles *particles, Layout layout, float reach, BandTask *task,
                  const void *context, Arena scratch);

#endif
