// With w the kernel's weight, d the offset from a particle to a face, and c the particle's slope of the velocity
// (Jiang et al. 2015),
//
//   scatter:  mass_f = Σ w,  momentum_f = Σ w (v_p + c_p · d)
//   gather:   v_p ← flip_share · v_p + Σ w (u_f - flip_share · old_f),  c_p ← Σ w d u_f / the kernel's variance
//
// Each is written once, four particles at a time, and compiled for every kernel.
#include "grid/spline_transfer.h"
#include "base/contract.h"
#include "grid/narrow_band.h"
#include "grid/spline.h"
#include "grid/transfer.h"

// Four particles' kernels over the faces of one axis.
typedef struct {
  Spline x, y;
  wide_int face; // the lower left of each
} Footprint;

INLINE Footprint footprint_of(Layout layout, clep_kernel kernel, WideVec2 at, int axis) {
  Footprint footprint;
  footprint.x = spline_at(kernel, axis ? at.x - 0.5F : at.x);
  footprint.y = spline_at(kernel, axis ? at.y : at.y - 0.5F);
  footprint.face = whole(footprint.y.first * (float)layout.plane.stride + footprint.x.first) + cell_at(layout, 0, 0);
  return footprint;
}

// A mark stands for the faces of a linear stencil, so one in each corner covers a wider footprint.
INLINE void mark_footprint(const Grid *grid, const Band *band, clep_kernel kernel, int lower) {
  int beyond_linear = spline_nodes(kernel) - 2;
  int upper = lower + beyond_linear * stride_of(grid);
  mark_touched(grid->touched, band, lower);
  mark_touched(grid->touched, band, lower + beyond_linear);
  mark_touched(grid->touched, band, upper);
  mark_touched(grid->touched, band, upper + beyond_linear);
}

// To each particle's face, and to the next on its right.
INLINE void scatter_pairs(float *sums, const Band *band, wide_int faces, const wide momentum[2], const wide mass[2]) {
  WideSquare by_particle = transpose(momentum[0], mass[0], momentum[1], mass[1]);
  const wide gains[] = {by_particle.a, by_particle.b, by_particle.c, by_particle.d};
  EACH_QUAD_UNROLLED (lane) {
    if (band_holds(band, faces[lane])) add_to_faces(sums, faces[lane], gains[lane]);
  }
}

INLINE void scatter_axis(const Grid *source, const Particles *from, Range run, const Band *band, int axis,
                         clep_kernel kernel, bool affine) {
  const Grid grid = *source;
  const Particles particles = *from;
  for (int p = run.first; p < run.end; p += 4) {
    // A wide kernel would reach the tank from a padding particle, so those stand in the first cell and weigh nothing.
    wide_int real = lanes_before(p, particles.count);
    WideVec2 at = positions_of(&particles, p);
    at = (WideVec2){keep(real, at.x), keep(real, at.y)};
    Footprint footprint = footprint_of(grid.layout, kernel, at, axis);
    wide velocity = load(particles.velocity[axis] + p);
    WideVec2 slope = {0};
    if (affine) slope = (WideVec2){load(particles.affine[2 * axis] + p), load(particles.affine[2 * axis + 1] + p)};

    EACH_NODE (row, kernel) {
      wide mass[MAX_SPLINE_NODES] = {0};
      wide momentum[MAX_SPLINE_NODES] = {0};
      wide in_row = velocity + slope.y * footprint.y.offset[row];
      EACH_NODE (col, kernel) {
        mass[col] = footprint.x.weight[col] * keep(real, footprint.y.weight[row]);
        momentum[col] = mass[col] * (in_row + slope.x * footprint.x.offset[col]);
      }
      wide_int faces = footprint.face + row * stride_of(&grid);
      scatter_pairs(grid.sums[axis], band, faces, momentum, mass);
      if (spline_nodes(kernel) > 2) scatter_pairs(grid.sums[axis], band, faces + 2, momentum + 2, mass + 2);
    }
    if (axis == 1) continue;
    EACH_QUAD_UNROLLED (lane) mark_footprint(&grid, band, kernel, footprint.face[lane]);
  }
}

KERNEL void scatter_spline(const Grid *grid, const Particles *particles, ScatterPart part, SplineTransfer transfer) {
  bool affine = transfer.affine;
  Range run = part.particles;
  const Band *band = HAS_THREADS ? part.band : NULL;
  for (int axis = part.axes.first; axis < part.axes.end; axis++) {
    if (transfer.kernel == CLEP_LINEAR) scatter_axis(grid, particles, run, band, axis, CLEP_LINEAR, affine);
    if (transfer.kernel == CLEP_QUADRATIC) scatter_axis(grid, particles, run, band, axis, CLEP_QUADRATIC, affine);
    if (transfer.kernel == CLEP_CUBIC) scatter_axis(grid, particles, run, band, axis, CLEP_CUBIC, affine);
  }
}

// A run of particles, and what they are to take from the grid.
typedef struct {
  int first, end;
  const float *flip_shares; // for each of them
  float *velocities[2];     // where their new ones go
} GatherRun;

// u - flip_share · old, on four faces in a row. APIC particles keep none of their own velocity.
INLINE wide change_at(const Grid *grid, int axis, int face, float flip_share, bool affine) {
  wide velocity = load(grid->velocity[axis] + face);
  return affine ? velocity : velocity - flip_share * load(grid->old_velocity[axis] + face);
}

INLINE void gather_axis(const Grid *source, const Particles *to, GatherRun run, int axis, clep_kernel kernel,
                        bool affine) {
  const Grid grid = *source;
  const Particles particles = *to;
  for (int p = run.first; p < run.end; p += 4) {
    Footprint footprint = footprint_of(grid.layout, kernel, positions_of(&particles, p), axis);
    const float *shares = run.flip_shares + (p - run.first);
    wide velocity = load(shares) * load(particles.velocity[axis] + p);
    WideVec2 slope = {0};
    EACH_NODE (row, kernel) {
      wide by_particle[4];
      EACH_QUAD_UNROLLED (lane) {
        by_particle[lane] = change_at(&grid, axis, footprint.face[lane] + row * stride_of(&grid), shares[lane], affine);
      }
      WideSquare square = transpose(by_particle[0], by_particle[1], by_particle[2], by_particle[3]);
      const wide by_col[MAX_SPLINE_NODES] = {square.a, square.b, square.c, square.d};
      wide along_row = splat(0);
      wide row_slope = splat(0);
      EACH_NODE (col, kernel) {
        along_row += footprint.x.weight[col] * by_col[col];
        row_slope += footprint.x.slope[col] * by_col[col];
      }
      velocity += footprint.y.weight[row] * along_row;
      slope.x += footprint.y.weight[row] * row_slope;
      slope.y += footprint.y.slope[row] * along_row;
    }
    store(run.velocities[axis] + (p - run.first), velocity);
    if (!affine) continue;
    store(particles.affine[2 * axis] + p, slope.x);
    store(particles.affine[2 * axis + 1] + p, slope.y);
  }
}

// Under the narrow band, a particle keeps none of its own velocity.
INLINE wide flip_shares_at(const Grid *grid, WideVec2 at, float flip_share, const float *air_distance) {
  if (!air_distance) return splat(flip_share);
  return keep(is_in_band(air_distance, grid->layout, at), splat(flip_share));
}

KERNEL void gather_spline(const Grid *grid, Particles *particles, int first, int end, float flip_share,
                          SplineTransfer transfer) {
  ASSERT(end - first <= BATCH_SIZE);
  float flip_shares[BATCH_SIZE];
  float velocities[2][BATCH_SIZE];
  for (int p = first; p < end; p += 4) {
    store(flip_shares + (p - first),
          flip_shares_at(grid, positions_of(particles, p), flip_share, transfer.air_distance));
  }
  GatherRun run = {first, end, flip_shares, {velocities[0], velocities[1]}};
  for (int axis = 0; axis < 2; axis++) {
    if (transfer.kernel == CLEP_LINEAR) gather_axis(grid, particles, run, axis, CLEP_LINEAR, transfer.affine);
    if (transfer.kernel == CLEP_QUADRATIC) gather_axis(grid, particles, run, axis, CLEP_QUADRATIC, transfer.affine);
    if (transfer.kernel == CLEP_CUBIC) gather_axis(grid, particles, run, axis, CLEP_CUBIC, transfer.affine);
  }
  // Positions move by the hat under any kernel, since only the hat comes to zero on a wall.
  gather_linear(grid, particles, first, end, flip_share);
  for (int axis = 0; axis < 2; axis++) {
    for (int p = first; p < end; p += 4) store(particles->velocity[axis] + p, load(velocities[axis] + (p - first)));
  }
}
