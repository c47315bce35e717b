// The staggered grid. Lengths are in cells and the tank's lower left corner is (0, 0).
//
// A plane holds one float per cell, row after row, with PAD ghost cells around the tank. Face planes hold each
// cell's west face (axis 0) or south face (axis 1). Work is done in blocks of 8 x 2 cells, and only in those near
// water; outside them every plane is zero, but for `flow`, which is NaN.
#ifndef CLEP_GRID_H
#define CLEP_GRID_H

#include "plane.h"

enum { PAD = 2, BLOCK_COLS = 8, BLOCK_ROWS = 2, MAX_LEVELS = 14 };

// What a block has in it.
enum {
  BLOCK_WALL = 1,  // a wall, or a cell beside one
  BLOCK_SOLID = 2, // a solid, or a cell beside one
  BLOCK_RIM = BLOCK_WALL | BLOCK_SOLID,
  BLOCK_ACTIVE = 4, // a face that a particle touches, or a cell beside one
  BLOCK_PENDULUM = 8,
  BLOCK_FAST = 16, // a face that needs substeps of advection; noted in `deep` and `shallow` alone
};

typedef struct {
  int cell;    // its first cell
  int coarse;  // the first of the four cells that stand for it on the next level of the multigrid
  int16_t col; // of its first cell, counted from the first ghost cell
  int16_t row;
  uint8_t has;
} block;

typedef struct {
  block *items;
  int count;
} block_list;

#define EACH_BLOCK(it, list) for (block *it = (list).items, *it##_end = it + (list).count; it < it##_end; it++)
// The first cell of the k-th run of four in a block.
INLINE int quad_of(const block *in, int k, int stride) { return in->cell + (k & 1) * 4 + (k >> 1) * stride; }
INLINE points corners_of(const block *in, int k) {
  return (points){ramp((float)(in->col - PAD + (k & 1) * 4)), splat((float)(in->row - PAD + (k >> 1)))};
}
INLINE points offset(points at, float x, float y) { return (points){at.x + x, at.y + y}; }
INLINE points face_centres(points corners, int axis) { return offset(corners, axis ? 0.5F : 0, axis ? 0 : 0.5F); }
#define EACH_QUAD(k) for (int k = 0; k < 4; k++)
// For a short body in a hot loop.
#define EACH_QUAD_UNROLLED(k) _Pragma("GCC unroll 4") EACH_QUAD (k)

// The pressure equation at one resolution: diagonal * x - sum over faces of weight * neighbour's x = rhs.
typedef struct {
  int stride, rows;
  float *weight[2];
  float *leak;               // the part of the diagonal that ties a cell to zero, not to a wet neighbour
  float *diagonal, *inverse; // zero in dry cells
  float *rhs, *x, *spare;
  block_list wet;
  uint8_t *marks; // per block
} level;

typedef struct {
  int cols, rows;   // of the tank
  int stride, size; // cells in a row and in all of a plane
  uint8_t *touched; // per cell: a particle's stencil starts here
  uint8_t *has;     // per block
  block_list active;
  block_list rim;           // the active blocks that have a wall or a solid
  block_list deep, shallow; // those with only water in and beside them, and the rest, which follow them

  // Set by the walls and solids.
  float *open[2];       // share of a face that is not solid
  float *solid_flow[2]; // velocity of the rest of it
  float *room;          // the density of a cell that is full of water
  float *lever[2];      // flow of the pendulum through a face, per unit of its spin

  float *sums[2];     // four floats per face: momentum and mass from the particles on either side
  float *mass[2];     // as a share of rest density
  float *before[2];   // velocity that the particles brought
  float *velocity[2]; // and what the step has made of it
  float *flow[2];     // the projected velocity; NaN on faces with no wet cell
  float *shift[2];    // movement that restores the volume
  float *update[2];   // two floats per face: what a particle adds to its velocity and to its position
  float *density;     // as a share of rest density
  float *wetness;     // depth of the centre under the surface, from -1 to 1; 0 where water has let go of a solid
  float *pressure;    // times the step over the density: its difference across a face is a change of velocity
  float *direction;   // of the conjugate gradient's search

  level levels[MAX_LEVELS];
  int level_count;
  bool coarsened;                  // the coarse levels stand for this substep's equation
  char *coarse_start, *coarse_end; // the planes of all levels but the first
  float *fading_start;             // the planes that are zero away from water, one after another
  int fading_count, pitch;
} grid;

INLINE int cell_at(const grid *g, int col, int row) { return (row + PAD) * g->stride + col + PAD; }

typedef struct {
  int first_col, end_col, first_row, end_row;
} cell_range;

// The cells of the tank that a rectangle overlaps.
static inline cell_range cells_under(const grid *g, bounds area) {
  float cols = (float)g->cols, rows = (float)g->rows;
  return (cell_range){(int)clampf(area.low.x, 0, cols), (int)ceilf(clampf(area.high.x, 0, cols)),
                      (int)clampf(area.low.y, 0, rows), (int)ceilf(clampf(area.high.y, 0, rows))};
}

// From a cell to the next along an axis.
INLINE int along(const grid *g, int axis) { return axis ? g->stride : 1; }

// The four faces or four neighbours of a run of cells.
typedef struct {
  wide west, east, south, north;
} sides;

INLINE sides faces_of(float *const planes[2], int cell, int stride) {
  return (sides){load(planes[0] + cell), load(planes[0] + cell + 1), load(planes[1] + cell),
                 load(planes[1] + cell + stride)};
}
INLINE sides neighbours_of(const float *plane, int cell, int stride) {
  return (sides){load(plane + cell - 1), load(plane + cell + 1), load(plane + cell - stride),
                 load(plane + cell + stride)};
}
INLINE sides product(sides a, sides b) {
  return (sides){a.west * b.west, a.east * b.east, a.south * b.south, a.north * b.north};
}
INLINE wide sum_of(sides a) { return (a.west + a.east) + (a.south + a.north); }
INLINE wide least_of(sides a) { return lesser(lesser(a.west, a.east), lesser(a.south, a.north)); }
INLINE wide outflow_of(sides a) { return (a.east - a.west) + (a.north - a.south); }

// What leaves a run of cells: water through the open share of each face and solid through the rest.
INLINE wide outflow_at_rim(const grid *g, int cell) {
  sides open = faces_of(g->open, cell, g->stride), solid = faces_of(g->solid_flow, cell, g->stride);
  return outflow_of(product(open, faces_of(g->velocity, cell, g->stride))) +
         (outflow_of(solid) - outflow_of(product(open, solid)));
}

// Where four points fall among the faces of one axis: the lower left face of the four around each, and the point's
// share of the way from it to the right and to the top.
typedef struct {
  wide_int face;
  wide right, top;
} stencil;

INLINE stencil stencil_at(points at, int axis, int stride) {
  wide x = axis ? at.x - 0.5F : at.x, y = axis ? at.y : at.y - 0.5F;
  wide col = floored(x), row = floored(y);
  wide face = row * (float)stride + (col + (ROUNDER + (float)(PAD * stride + PAD)));
  return (stencil){(wide_int)face - (wide_int)splat(ROUNDER), x - col, y - row};
}

// Bilinear interpolation in a face plane.
INLINE wide sample(const float *plane, int stride, stencil at) {
  const float *above = plane + stride;
  wide low_a = low_halves(load(plane + at.face[0]), load(plane + at.face[1]));
  wide low_b = low_halves(load(plane + at.face[2]), load(plane + at.face[3]));
  wide high_a = low_halves(load(above + at.face[0]), load(above + at.face[1]));
  wide high_b = low_halves(load(above + at.face[2]), load(above + at.face[3]));
  return mix(mix(evens(low_a, low_b), odds(low_a, low_b), at.right),
             mix(evens(high_a, high_b), odds(high_a, high_b), at.right), at.top);
}

#endif
