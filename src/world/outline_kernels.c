// Sums a kernel W for each particle, weighted by the area that the particle stands for:
//
//   field(x) = Σ_p W(x - x_p) / Σ_q W(x_q - x_p),    W(d) = (1 - d² / radius²)³
//
// A round kernel leaves a bump for each particle. An anisotropic one (Yu and Turk 2013) is moved toward the mean of its
// neighbours and stretched along the principal axes of their covariance, so it lies flat in a surface or a thin sheet.
// Walls are mirrors, or the water would shrink from them. Well under the surface the field is simply 1.
#include "world/outline_kernels.h"
#include "base/constants.h"
#include "world/outline_bins.h"

// In cells.
typedef struct {
  float radius; // of a round kernel
  float reach;  // of the search for neighbours
  float full;   // the weight of a neighbourhood at rest density
  bool anisotropic;
} KernelSizes;

// Sums over the neighbours of four particles.
typedef struct {
  wide density; // of their round kernels
  // Of a weight, and of the weight times their offset and its squares. Only for an anisotropic kernel.
  wide weight;
  wide x, y;
  wide xx, xy, yy;
} Moments;

// A kernel's support: the points whose offset d from the centre has xx dx² + 2 xy dx dy + yy dy² < 1.
typedef struct {
  Vec2 centre;
  float xx, xy, yy;
  Vec2 reach; // from the centre, along each axis
} Ellipse;

// What takes a point to its image in one or two walls, or leaves it where it is: offset + flip · point.
typedef struct {
  Vec2 offset;
  Vec2 flip; // -1 on each axis that is mirrored
} Mirror;

enum { MAX_MIRRORS = 9 };

// How far apart the particles that share a search for neighbours may lie.
#define MAX_GROUP_RADII 4

INLINE Vec2 image_of(Vec2 at, Mirror in) { return plus(in.offset, (Vec2){in.flip.x * at.x, in.flip.y * at.y}); }

INLINE wide bell(wide squared) {
  wide rest = positive(1 - squared);
  return rest * rest * rest;
}

// Lists the mirror that changes nothing, and those of the walls that a box reaches. Returns how many there are.
INLINE int list_mirrors(Bounds box, Vec2 tank, Mirror mirrors[MAX_MIRRORS]) {
  mirrors[0] = (Mirror){{0, 0}, {1, 1}};
  int count = 1;
  if (box.low.x <= 0) mirrors[count++] = (Mirror){{0, 0}, {-1, 1}};
  if (box.high.x >= tank.x) mirrors[count++] = (Mirror){{2 * tank.x, 0}, {-1, 1}};
  for (int n = 0, across = count; n < across; n++) {
    Mirror first = mirrors[n];
    if (box.low.y <= 0) mirrors[count++] = (Mirror){{first.offset.x, 0}, {first.flip.x, -1}};
    if (box.high.y >= tank.y) mirrors[count++] = (Mirror){{first.offset.x, 2 * tank.y}, {first.flip.x, -1}};
  }
  return count;
}

// Adds the neighbours of four points' images. Offsets are measured as the points themselves would see them.
// @param within holds all that is in reach of the points
INLINE void add_neighbours(Moments *sums, const Bins *bins, KernelSizes sizes, WideVec2 at, Bounds within,
                           Mirror mirror) {
  float per_reach = 1 / (sizes.reach * sizes.reach);
  float per_radius = 1 / (sizes.radius * sizes.radius);
  WideVec2 image = {mirror.offset.x + mirror.flip.x * at.x, mirror.offset.y + mirror.flip.y * at.y};
  CellRange near = bins_under(bins, bounds_between(image_of(within.low, mirror), image_of(within.high, mirror)));
  for (int row = near.first_row; row < near.end_row; row++) {
    Range run = particles_in_bins(bins, row, near.first_col, near.end_col);
    for (int p = run.first; p < run.end; p++) {
      wide dx = bins->x[p] - image.x;
      wide dy = bins->y[p] - image.y;
      wide squared = dx * dx + dy * dy;
      sums->density += bell(squared * per_radius);
      if (!sizes.anisotropic) continue;
      wide weight = positive(1 - squared * per_reach);
      dx *= mirror.flip.x;
      dy *= mirror.flip.y;
      sums->weight += weight;
      sums->x += weight * dx;
      sums->y += weight * dy;
      sums->xx += weight * dx * dx;
      sums->xy += weight * dx * dy;
      sums->yy += weight * dy * dy;
    }
  }
}

// An ellipse of the round kernel's area, whose axes are in the ratio of the covariance's eigenvalues.
// @param share how far to go toward that from the round kernel
static Ellipse stretch(Ellipse round, const Moments *near, int lane, float share) {
  float weight = near->weight[lane];
  Vec2 mean = {near->x[lane] / weight, near->y[lane] / weight};
  float xx = near->xx[lane] / weight - mean.x * mean.x;
  float xy = near->xy[lane] / weight - mean.x * mean.y;
  float yy = near->yy[lane] / weight - mean.y * mean.y;
  round.centre = plus(round.centre, times(mean, share * OUTLINE_SMOOTHING));

  // The eigenvalues are middle ± spread, and `lean` points at twice the angle of the long axis.
  Vec2 lean = {(xx - yy) / 2, xy};
  float middle = (xx + yy) / 2;
  float spread = length(lean);
  if (!(spread > 1e-6F)) return round;
  float full_ratio = (middle + spread) / maxf(middle - spread, (middle + spread) / OUTLINE_MAX_STRETCH);
  float ratio = 1 + share * (full_ratio - 1);
  float even = round.xx * (ratio + 1 / ratio) / 2;
  float odd = round.xx * (ratio - 1 / ratio) / 2 / spread;
  Ellipse shape = {.centre = round.centre, .xx = even - odd * lean.x, .xy = -odd * lean.y, .yy = even + odd * lean.x};
  // The area is the same, and so is the determinant.
  shape.reach = times((Vec2){sqrtf(shape.yy), sqrtf(shape.xx)}, 1 / round.xx);
  return shape;
}

INLINE Ellipse shape_of(Vec2 at, KernelSizes sizes, const Moments *near, int lane) {
  float per_radius = 1 / (sizes.radius * sizes.radius);
  Ellipse round = {at, per_radius, 0, per_radius, {sizes.radius, sizes.radius}};
  if (!sizes.anisotropic || near->weight[lane] < OUTLINE_MIN_NEIGHBOURS) return round;
  float shortfall = OUTLINE_FULL_INSIDE - near->weight[lane] / sizes.full;
  float share = minf(1, shortfall / (OUTLINE_FULL_INSIDE - OUTLINE_FULL_AT_SURFACE));
  return share > 0 ? stretch(round, near, lane, share) : round;
}

// The node at the tank's lower left corner, and how many follow it up to the far walls.
INLINE float *first_node(const Lattice *field) { return field->values + field->cols + 1; }
INLINE int last_col_of(const Lattice *field) { return field->cols - 3; }
INLINE int last_row_of(const Lattice *field) { return field->rows - 3; }

INLINE void add_kernel(const Lattice *field, Ellipse shape, float height) {
  float per_cell = (float)field->per_cell;
  Vec2 centre = times(shape.centre, per_cell);
  Vec2 reach = times(shape.reach, per_cell);
  int first_col = maxi(0, (int)ceilf(centre.x - reach.x));
  int last_col = mini(last_col_of(field), (int)(centre.x + reach.x));
  int first_row = maxi(0, (int)ceilf(centre.y - reach.y));
  int last_row = mini(last_row_of(field), (int)(centre.y + reach.y));
  float spacing = 1 / per_cell;
  for (int col = first_col; col <= last_col; col += 4) {
    wide dx = (ramp((float)col) - centre.x) * spacing;
    wide heights = keep(lanes_before(col, last_col + 1), splat(height));
    for (int row = first_row; row <= last_row; row++) {
      float dy = ((float)row - centre.y) * spacing;
      float *values = first_node(field) + row * field->cols + col;
      store(values, load(values) + heights * bell((shape.xx * dx + 2 * shape.xy * dy) * dx + shape.yy * dy * dy));
    }
  }
}

INLINE void add_with_images(const Lattice *field, Vec2 tank, Ellipse shape, float height) {
  Mirror mirrors[MAX_MIRRORS];
  int count = list_mirrors((Bounds){minus(shape.centre, shape.reach), plus(shape.centre, shape.reach)}, tank, mirrors);
  for (int n = 0; n < count; n++) {
    Ellipse image = shape;
    image.centre = image_of(shape.centre, mirrors[n]);
    image.xy *= mirrors[n].flip.x * mirrors[n].flip.y;
    add_kernel(field, image, height);
  }
}

// The particles from `first`, up to four and before `end`.
INLINE void add_four(const Lattice *field, const Bins *bins, KernelSizes sizes, int first, int end) {
  wide_int real = lanes_before(first, end);
  WideVec2 at = {choose(real, load(bins->x + first), splat(bins->x[first])),
                 choose(real, load(bins->y + first), splat(bins->y[first]))};
  Bounds within = bounds_grown(bounds_of_lanes((WideBounds){at, at}), sizes.reach);
  Mirror mirrors[MAX_MIRRORS];
  Moments near = {0};
  int count = list_mirrors(within, bins->tank, mirrors);
  for (int n = 0; n < count; n++) add_neighbours(&near, bins, sizes, at, within, mirrors[n]);

  wide heights = 1 / near.density;
  for (int p = first; p < mini(first + 4, end); p++) {
    Ellipse shape = shape_of((Vec2){bins->x[p], bins->y[p]}, sizes, &near, p - first);
    add_with_images(field, bins->tank, shape, heights[p - first]);
  }
}

// From `col` on, the first column of a row in which a plane is positive, or is not; or else the row's end.
INLINE int next_col(const Bins *bins, const float *plane, int row, int col, bool positive) {
  const float *values = plane + cell_at(bins->layout, 0, row);
  for (; col < bins->layout.cols; col += 4) {
    int found = lanes(load(values + col) > 0) ^ (positive ? 0 : 0xF);
    if (found) return mini(col + __builtin_ctz(found), bins->layout.cols);
  }
  return bins->layout.cols;
}

// Four particles share one search, so they must not lie far apart: in spray, a group ends early.
INLINE void add_run(const Lattice *field, const Bins *bins, KernelSizes sizes, Range run) {
  for (int p = run.first, end; p < run.end; p = end) {
    int too_far = lanes(load(bins->x + p) > bins->x[p] + MAX_GROUP_RADII * sizes.radius);
    end = mini(p + __builtin_ctz(too_far | 1 << 4), run.end);
    add_four(field, bins, sizes, p, end);
  }
}

INLINE void add_particles(const Lattice *field, const Bins *source, KernelSizes sizes) {
  const Bins bins = *source;
  for (int row = 0; row < bins.layout.rows; row++) {
    for (int end = 0; end < bins.layout.cols;) {
      int first = next_col(&bins, bins.deep, row, end, false);
      end = next_col(&bins, bins.deep, row, first, true);
      add_run(field, &bins, sizes, particles_in_bins(&bins, row, first, end));
    }
  }
}

// One compiled copy for each kind of kernel.
static KERNEL void add_round(const Lattice *field, const Bins *bins, float radius) {
  add_particles(field, bins, (KernelSizes){.radius = radius, .reach = radius});
}

static KERNEL void add_anisotropic(const Lattice *field, const Bins *bins, float radius, int per_cell) {
  float reach = OUTLINE_NEIGHBOURHOOD * particle_spacing(per_cell);
  float full = (float)(PI / 2) * reach * reach * (float)per_cell;
  add_particles(field, bins, (KernelSizes){radius, reach, full, .anisotropic = true});
}

static KERNEL void fill_submerged(const Lattice *field, const Bins *bins) {
  float spacing = 1 / (float)field->per_cell;
  float nodes_per_bin = (float)field->per_cell / bins->density.x;
  for (int row = 0; row <= last_row_of(field); row++) {
    Vec2 start = {0, (float)row * spacing};
    int bin_row = bins_under(bins, (Bounds){start, start}).first_row;
    float *values = first_node(field) + row * field->cols;
    for (int end = 0; end < bins->layout.cols;) {
      int first = next_col(bins, bins->submerged, bin_row, end, true);
      if (first == bins->layout.cols) break;
      end = next_col(bins, bins->submerged, bin_row, first, false);
      int last_col = end == bins->layout.cols ? last_col_of(field) : (int)((float)end * nodes_per_bin);
      for (int col = (int)ceilf((float)first * nodes_per_bin); col <= last_col; col += 4) {
        store(values + col, choose(lanes_before(col, last_col + 1), splat(1), load(values + col)));
      }
    }
  }
}

void sum_kernels(const Lattice *field, Particles *particles, Vec2 tank, int per_cell, clep_outline_kernel kernel,
                 Arena scratch) {
  float radius = OUTLINE_RADIUS * particle_spacing(per_cell);
  Bins bins = bin_particles(particles, tank, radius, per_cell, &scratch);
  if (kernel == CLEP_ANISOTROPIC)
    add_anisotropic(field, &bins, radius, per_cell);
  else
    add_round(field, &bins, radius);
  fill_submerged(field, &bins);
}
