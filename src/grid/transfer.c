// With w the bilinear weight of a particle p at a face f (Bridson 2015),
//
//   scatter:  mass_f = Σ w,  momentum_f = Σ w v_p
//   gather:   v_p ← flip_share · v_p + Σ w · velocity update_f,  x_p ← x_p + Σ w · position update_f
#include "grid/transfer.h"

// @param row_sums a particle's momentum and mass for the left face, and then for the right, before the vertical weights
INLINE void scatter_one(float *sums, int stride, const Band *band, int face, wide row_sums, float top) {
  wide to_upper = row_sums * top;
  add_to_faces(sums, band, face, row_sums - to_upper);
  add_to_faces(sums, band, face + stride, to_upper);
}

INLINE void scatter_four(float *sums, int stride, const Band *band, Bilinear at, wide velocity) {
  wide right_momentum = velocity * at.right;
  WideSquare row_sums = transpose(velocity - right_momentum, 1 - at.right, right_momentum, at.right);
  scatter_one(sums, stride, band, at.face[0], row_sums.a, at.top[0]);
  scatter_one(sums, stride, band, at.face[1], row_sums.b, at.top[1]);
  scatter_one(sums, stride, band, at.face[2], row_sums.c, at.top[2]);
  scatter_one(sums, stride, band, at.face[3], row_sums.d, at.top[3]);
}

INLINE void scatter_run(const Grid *grid, const Particles *from, Range run, const Band *band) {
  const Particles particles = *from;
  float *sums_u = grid->sums[0];
  float *sums_v = grid->sums[1];
  uint8_t *touched = grid->touched;
  int stride = stride_of(grid);
  for (int p = run.first; p < run.end; p += 4) {
    WideVec2 at = positions_of(&particles, p);
    Bilinear among_u = bilinear_at(at, 0, stride);
    EACH_QUAD_UNROLLED (lane) mark_touched(touched, band, among_u.face[lane]);
    scatter_four(sums_u, stride, band, among_u, load(particles.vx + p));
    scatter_four(sums_v, stride, band, bilinear_at(at, 1, stride), load(particles.vy + p));
  }
}

// The copy for most particles has no tests of the band.
KERNEL void scatter_linear(const Grid *grid, const Particles *particles, Range run, const Band *band) {
  if (HAS_THREADS && band)
    scatter_run(grid, particles, run, &(Band){band->first_face, band->end_face});
  else
    scatter_run(grid, particles, run, NULL);
}

// The updates of a face and of the next on its right are one vector. Returns them at a particle's height.
INLINE wide gather_one(const float *updates, int stride, int face, float top) {
  wide lower = load(updates + FLOATS_PER_UPDATE * face);
  wide upper = load(updates + FLOATS_PER_UPDATE * (face + stride));
  return mix(lower, upper, splat(top));
}

INLINE void gather_four(const float *updates, int stride, Bilinear at, float flip_share, float *position,
                        float *velocity) {
  wide first = gather_one(updates, stride, at.face[0], at.top[0]);
  wide second = gather_one(updates, stride, at.face[1], at.top[1]);
  wide third = gather_one(updates, stride, at.face[2], at.top[2]);
  wide fourth = gather_one(updates, stride, at.face[3], at.top[3]);
  // Now a and b are the updates of velocity and position on the left, and c and d those on the right.
  WideSquare sides = transpose(first, second, third, fourth);
  store(velocity, flip_share * load(velocity) + mix(sides.a, sides.c, at.right));
  store(position, load(position) + mix(sides.b, sides.d, at.right));
}

KERNEL void gather_linear(const Grid *grid, Particles *to, int first, int end, float flip_share) {
  const Particles particles = *to;
  const float *updates_u = grid->update[0];
  const float *updates_v = grid->update[1];
  int stride = stride_of(grid);
  for (int p = first; p < end; p += 4) {
    WideVec2 at = positions_of(&particles, p);
    gather_four(updates_u, stride, bilinear_at(at, 0, stride), flip_share, particles.x + p, particles.vx + p);
    gather_four(updates_v, stride, bilinear_at(at, 1, stride), flip_share, particles.y + p, particles.vy + p);
  }
}
