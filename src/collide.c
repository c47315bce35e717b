// Moves the particles, and finds those whose paths meet a wall or a solid that the grid has let them reach.
#include "collide.h"

// On one axis, stops four particles that may have run into a wall.
static void stop_at_walls(float *position, float *velocity, float size) {
  wide at = load(position), speed = load(velocity);
  wide under = CLEARANCE - at, over = at - (size - CLEARANCE);
  at = between(at, splat(CLEARANCE), splat(size - CLEARANCE)) + rebound(under) - rebound(over);
  store(velocity, keep(~(((under > 0) & (speed < 0)) | ((over > 0) & (speed > 0))), speed));
  store(position, at);
}

// Returns a bit for each particle of the batch that it may have moved.
static uint64_t cross_solid(const clep_fluid *fluid, const solid *box, int first, int end, const float *from_x,
                            const float *from_y) {
  const particles *all = &fluid->particles;
  float half_x = box->half.x + CLEARANCE, half_y = box->half.y + CLEARANCE;
  uint64_t moved = 0;
  for (int p = first; p < end; p += 4) {
    points from = all_into(box->now, (points){load(from_x + (p - first)), load(from_y + (p - first))});
    points to = all_into(box->next, positions_of(all, p));
    unsigned near = lanes((lesser(from.x, to.x) < half_x) & (greater(from.x, to.x) > -half_x) &
                          (lesser(from.y, to.y) < half_y) & (greater(from.y, to.y) > -half_y) & live(p, end));
    EACH_BIT (k, near) clep_deflect(all, p + (int)k, box, (point){from.x[k], from.y[k]}, (point){to.x[k], to.y[k]});
    moved |= (uint64_t)near << (p - first);
  }
  return moved;
}

// The least x and y of some particles, and then the greatest negated.
static KERNEL wide extent_of(const float *x, const float *y, int count) {
  points low = {load(x), load(y)}, high = low;
  for (int p = 4; p < count; p += 4) {
    low = (points){lesser(low.x, load(x + p)), lesser(low.y, load(y + p))};
    high = (points){greater(high.x, load(x + p)), greater(high.y, load(y + p))};
  }
  wide_square by_lane = transpose(low.x, low.y, -high.x, -high.y);
  return lesser(lesser(by_lane.a, by_lane.b), lesser(by_lane.c, by_lane.d));
}

// `paths` is the extent of the batch's paths. True if a particle is left homeless.
static bool collide(clep_fluid *fluid, int first, int end, const float *from_x, const float *from_y, wide paths) {
  const particles *all = &fluid->particles;
  point size = tank_size(fluid);
  int walls = lanes(paths < (wide){0, 0, -size.x, -size.y} + CLEARANCE);
  for (int axis = 0; axis < 2; axis++) {
    if (!(walls & 5 << axis)) continue;
    for (int p = first; p < end; p += 4)
      stop_at_walls(all->channel[axis] + p, all->channel[2 + axis] + p, axis ? size.y : size.x);
  }
  uint64_t moved = 0;
  for (const solid *box = fluid->solids; box < fluid->solids + fluid->solid_count; box++) {
    if (!lanes(paths > load(box->swept))) moved |= cross_solid(fluid, box, first, end, from_x, from_y);
  }
  bool homeless = false;
  for (; moved; moved &= moved - 1) homeless |= !clep_make_room(fluid, first + __builtin_ctzll(moved));
  return homeless;
}

// Works in batches, so that collisions find each particle, and where it came from, still in the cache.
KERNEL void clep_move_particles(clep_fluid *fluid) {
  float from_x[BATCH], from_y[BATCH];
  bool homeless = false;
  for (int first = 0; first < fluid->particles.count; first += BATCH) {
    int count = mini(BATCH, fluid->particles.count - first), end = first + count;
    const float *x = fluid->particles.x + first, *y = fluid->particles.y + first;
    for (int p = 0; fluid->solid_count && p < count; p += 4) {
      store(from_x + p, load(x + p));
      store(from_y + p, load(y + p));
    }
    fluid->methods.gather(fluid, first, end);
    if (fluid->methods.spread) fluid->methods.spread(fluid, first, end);
    wide paths = extent_of(x, y, count);
    if (fluid->solid_count) paths = lesser(paths, extent_of(from_x, from_y, count));
    homeless |= collide(fluid, first, end, from_x, from_y, paths);
  }
  clep_advance_solids(fluid);
  if (homeless) clep_rehome(fluid);
}

// Clears the solids that were put down since the last step of the water that they landed on.
KERNEL void clep_settle(clep_fluid *fluid) {
  const particles *all = &fluid->particles;
  bool homeless = false;
  clep_pad(all);
  for (int first = 0; fluid->unsettled && first < all->count; first += BATCH) {
    int end = mini(first + BATCH, all->count);
    wide extent = extent_of(all->x + first, all->y + first, end - first);
    for (const solid *box = fluid->solids; box < fluid->solids + fluid->solid_count; box++) {
      if (!lanes(extent > load(box->swept))) homeless |= clep_uncover(fluid, box, first, end);
    }
  }
  fluid->unsettled = false;
  if (homeless) clep_rehome(fluid);
}
