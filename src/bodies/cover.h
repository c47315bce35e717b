// How much of each face of the grid one solid covers.
#ifndef CLEP_BODIES_COVER_H
#define CLEP_BODIES_COVER_H

#include "base/substep.h"
#include "bodies/solid.h"
#include "grid/grid.h"

// A solid changes nothing on the grid farther than this from itself, and is measured out to there.
#define COVER_REACH 2.0F

// Planes of scratch, good over `range`, whose columns start on a whole vector.
typedef struct {
  CellRange range;
  float *distance;  // of each cell's centre from the solid
  float *normal[2]; // there, by axis; only if the solid may be thin
  float *beyond;    // likewise: the share of each cell's water that lies in the kernels of cells behind the wall
  float *share[2];  // of each face that the solid closes
} Cover;

// The cells that a rectangle's cover needs, ghost cells included.
CellRange cover_range(const Grid *grid, Bounds area);
Cover take_cover(Arena *arena, const Grid *grid, Bounds area);
// Fills the planes. Returns the bounds of the centres that the solid parts.
Bounds cover_measure(const Cover *on, const Grid *grid, const Solid *it, Pose at);

// Where a cell is measured: a hair off its centre. Edges are often laid exactly through centres, and a point on an
// outline has neither a side nor a normal.
INLINE Vec2 sample_point(int col, int row) { return (Vec2){(float)col + 0.5013F, (float)row + 0.5021F}; }

// The point that stands for a cell beside a thin solid: its centre, or if that is inside, the nearest point outside.
Vec2 cover_anchor(const Shape *form, Vec2 centre);

// The arm from a solid's pivot to a place on its surface, as the water feels it, is scale · place + offset. A disc's
// spin pushes no water, though its steps on the grid would, so all its places count as its centre.
typedef struct {
  float scale;
  Vec2 offset;
} Arms;

INLINE Arms arms_of(const Solid *it, Pose pose) {
  Vec2 pivot = centre_of(it, pose);
  return is_disc(&it->form) ? (Arms){0, minus(pose.centre, pivot)} : (Arms){1, times(pivot, -1)};
}
INLINE Vec2 arm_to(Arms arms, Vec2 at) { return plus(times(at, arms.scale), arms.offset); }

// What a unit pressure in a cell does to a body whose centre is `arm` before the cell's, given the body's share of the
// west, east, south and north faces. It is also the body's flow out of the cell for each part of its velocity.
INLINE wide cell_jacobian(wide shares, Vec2 arm) {
  Vec2 push = {shares[1] - shares[0], shares[3] - shares[2]};
  return jacobian_at(arm, push);
}

INLINE wide shares_around(float *const planes[2], int cell, int stride) {
  return (wide){planes[0][cell], planes[0][cell + 1], planes[1][cell], planes[1][cell + stride]};
}

// Whether a cell has no open face.
INLINE bool is_shut(const Grid *grid, int cell) { return !lanes(shares_around(grid->open, cell, stride_of(grid)) > 0); }

// The weight of the water between a cell's centre and a thin wall, which rests on the wall and is in no pressure.
wide cover_shut_out_weight(const Cover *on, int cell, int stride, Vec2 arm, Vec2 gravity);

// The force and moment about its origin of the grid's pressure on a solid, in its `last` pose.
wide pressure_force_on(const Solid *it, const Grid *grid, Substep substep, Arena scratch);

#endif
