// With w the bilinear weight of a particle p at a face f (Bridson 2015),
//
//   scatter:  mass_f = Σ w,  momentum_f = Σ w v_p
//   gather:   v_p ← flip_share · v_p + Σ w · velocity update_f,  x_p ← x_p + Σ w · position update_f
#include "grid/transfer.h"
#include "base/contract.h"
#include <string.h>

// The rows of a plane that hold every block which these particles could make active. In a tank that is well filled, it
// costs more to look than it would save.
static Range rows_near(const Particles *particles, PlaneShape shape) {
  enum { MARGIN = 2 * BLOCK_ROWS + 2 };
  if (particles->count > particles->capacity / 3) return (Range){0, shape.rows};
  Bounds bounds = bounds_of_points(particles->x, particles->y, particles->count);
  int lowest = (int)bounds.low.y + GHOST_CELLS;
  int highest = (int)bounds.high.y + GHOST_CELLS;
  return (Range){maxi(lowest - MARGIN, 0), mini(highest + MARGIN, shape.rows)};
}

typedef struct {
  const Grid *grid;
  Range rows;
} Clearing;

static void clear_sums(const void *context, Range axes) {
  const Clearing *in = context;
  size_t row = (size_t)FLOATS_PER_SUM * stride_of(in->grid);
  for (int axis = axes.first; axis < axes.end; axis++) {
    memset(in->grid->sums[axis] + in->rows.first * row, 0, (in->rows.end - in->rows.first) * row * sizeof(float));
  }
}

void take_sums(Team *team, Grid *grid, const Particles *particles, Arena *arena) {
  take_face_planes(arena, grid, grid->sums, FLOATS_PER_SUM);
  // A particle adds to the vector that starts in the middle of a face's sums. That should not straddle two cache lines.
  for (int axis = 0; axis < 2; axis++) grid->sums[axis] += FLOATS_PER_SUM / 2;
  int axes_per_part = plane_blocks(grid->layout.plane) < 2 * BLOCKS_PER_PART ? 2 : 1;
  run_task(team, 2, axes_per_part, clear_sums, &(Clearing){grid, rows_near(particles, grid->layout.plane)});
}

// @param row_sums a particle's momentum and mass for the left face, and then for the right, before the vertical weights
INLINE void scatter_one(float *sums, int stride, const Band *band, int face, wide row_sums, float top) {
  wide to_upper = row_sums * top;
  if (band_holds(band, face)) add_to_faces(sums, face, row_sums - to_upper);
  if (band_holds(band, face + stride)) add_to_faces(sums + FLOATS_PER_SUM * stride, face, to_upper);
}

INLINE void scatter_four(float *sums, int stride, const Band *band, Bilinear at, wide velocity) {
  wide right_momentum = velocity * at.right;
  WideSquare row_sums = transpose(velocity - right_momentum, 1 - at.right, right_momentum, at.right);
  scatter_one(sums, stride, band, at.face[0], row_sums.a, at.top[0]);
  scatter_one(sums, stride, band, at.face[1], row_sums.b, at.top[1]);
  scatter_one(sums, stride, band, at.face[2], row_sums.c, at.top[2]);
  scatter_one(sums, stride, band, at.face[3], row_sums.d, at.top[3]);
}

// Here and below, a loop steps its pointers: WebAssembly adds a constant to a pointer for free, but not an index.
INLINE void scatter_run(const Grid *grid, const Particles *particles, Range run, Range axes, const Band *band) {
  float *const sums[] = {grid->sums[0], grid->sums[1]};
  uint8_t *touched = grid->touched;
  int stride = stride_of(grid);
  const float *x = particles->x + run.first;
  const float *y = particles->y + run.first;
  const float *vx = particles->vx + run.first;
  const float *vy = particles->vy + run.first;
  for (const float *end = particles->x + run.end; x < end; x += 4, y += 4, vx += 4, vy += 4) {
    WideVec2 at = {load(x), load(y)};
    _Pragma("GCC unroll 2") for (int axis = 0; axis < 2; axis++) {
      if (axis < axes.first || axis >= axes.end) continue;
      Bilinear among_faces = bilinear_at(at, axis, stride);
      if (axis == 0)
        EACH_QUAD_UNROLLED (lane) mark_touched(touched, band, among_faces.face[lane]);
      scatter_four(sums[axis], stride, band, among_faces, load(axis ? vy : vx));
    }
  }
}

// The usual parts have copies of their own, with no tests of the axis or the band.
KERNEL void scatter_linear(const Grid *grid, const Particles *particles, ScatterPart part) {
  if (HAS_THREADS && part.band)
    scatter_run(grid, particles, part.particles, part.axes, &(Band){part.band->first_face, part.band->end_face});
  else if (HAS_THREADS && part.axes.end == 1)
    scatter_run(grid, particles, part.particles, (Range){0, 1}, NULL);
  else if (HAS_THREADS && part.axes.first == 1)
    scatter_run(grid, particles, part.particles, (Range){1, 2}, NULL);
  else
    scatter_run(grid, particles, part.particles, (Range){0, 2}, NULL);
}

// Where four particles fall among the faces of one axis. The gather needs each particle's face as an address, and
// loading that from here is quicker than picking it out of a vector.
typedef struct {
  int32_t face[4];
  wide right, top;
} Stencils;

// For each four particles, those on axis 0 and then those on axis 1.
static KERNEL void find_stencils(const float *x, const float *y, int stride, Stencils *stencils, const Stencils *end) {
  for (; stencils < end; stencils += 2, x += 4, y += 4) {
    WideVec2 at = {load(x), load(y)};
    _Pragma("GCC unroll 2") for (int axis = 0; axis < 2; axis++) {
      Bilinear among_faces = bilinear_at(at, axis, stride);
      store(stencils[axis].face, (wide)among_faces.face);
      stencils[axis].right = among_faces.right;
      stencils[axis].top = among_faces.top;
    }
  }
}

// The updates of a face and of the next on its right are one vector.
// @param upper_updates the same plane, from one row up
static KERNEL void gather_axis(const float *lower_updates, const float *upper_updates, const Stencils *at,
                               const Stencils *end, float flip_share, float *positions, float *velocities) {
  for (; at < end; at += 2, positions += 4, velocities += 4) {
    wide at_height[4];
    wide top = at->top; // one load and four shuffles are quicker than four loads
    EACH_QUAD_UNROLLED (lane) {
      int offset = FLOATS_PER_UPDATE * at->face[lane];
      at_height[lane] = mix(load(lower_updates + offset), load(upper_updates + offset), splat(top[lane]));
    }
    // Now a and b are the updates of velocity and position on the left, and c and d those on the right.
    WideSquare sides = transpose(at_height[0], at_height[1], at_height[2], at_height[3]);
    wide right = at->right;
    store(velocities, flip_share * load(velocities) + mix(sides.a, sides.c, right));
    store(positions, load(positions) + mix(sides.b, sides.d, right));
  }
}

KERNEL void gather_linear(const Grid *grid, Particles *particles, int first, int end, float flip_share) {
  ASSERT(end - first <= BATCH_SIZE);
  Stencils stencils[2 * BATCH_SIZE / 4 + 1]; // gather_axis stops one step past the last
  const Stencils *stencils_end = stencils + 2 * divide_up(end - first, 4);
  find_stencils(particles->x + first, particles->y + first, stride_of(grid), stencils, stencils_end);
  for (int axis = 0; axis < 2; axis++) {
    const float *updates = grid->update[axis];
    gather_axis(updates, updates + FLOATS_PER_UPDATE * stride_of(grid), stencils + axis, stencils_end, flip_share,
                particles->position[axis] + first, particles->velocity[axis] + first);
  }
}
