// Shares a scatter among threads. Neighbouring particles add to the same faces, so the faces are shared out and not the
// particles: first by axis, and among more than two threads by bands of rows too. Each thread goes through the
// particles that reach its faces in their order, so every face adds up the same numbers in the same order as on one
// thread.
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

// Some of a scatter: from a run of particles that starts on a whole batch, to those of their faces that lie on some
// axes and in a band.
typedef struct {
  Range particles;
  Range axes;
  const Band *band;
} ScatterPart;

INLINE ScatterPart whole_scatter(const Particles *particles) {
  return (ScatterPart){{0, particles->count}, {0, 2}, NULL};
}

typedef void ScatterTask(const void *context, ScatterPart part);

// Runs a task on all the particles, which must be padded.
// @param reach how far from a particle its faces lie at most, along either axis
void share_scatter(Team *team, const Particles *particles, Layout layout, float reach, ScatterTask *task,
                   const void *context, Arena scratch);

#endif
