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
    EACH_BIT(k, near) clep_deflect(all, p + (int)k, box, (point){from.x[k], from.y[k]}, (point){to.x[k], to.y[k]});
    moved |= (uint64_t)near << (p - first);
  }
  return moved;
}

KERNEL int clep_next_within(const particles *all, int first, bounds area) {
  const float *x = all->x, *y = all->y;
  for (int count = all->count; first < count; first += 4) {
    wide across = load(x + first), up = load(y + first);
    if (lanes((across > area.low.x) & (across < area.high.x) & (up > area.low.y) & (up < area.high.y))) break;
  }
  return first;
}

typedef struct {
  points low, high;
} extent;

INLINE extent extended(extent so_far, const float *x, const float *y) {
  return (extent){{lesser(so_far.low.x, load(x)), lesser(so_far.low.y, load(y))},
                  {greater(so_far.high.x, load(x)), greater(so_far.high.y, load(y))}};
}

// `paths` has the least x and y of the batch's paths, and then the greatest negated. True if a particle is left
// homeless.
static KERNEL bool collide(clep_fluid *fluid, int first, int end, const float *from_x, const float *from_y,
                           wide paths) {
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
    extent reach = {{load(x), load(y)}, {load(x), load(y)}};
    for (int p = 0; fluid->solid_count && p < count; p += 4) {
      reach = extended(reach, x + p, y + p);
      store(from_x + p, load(x + p));
      store(from_y + p, load(y + p));
    }
    fluid->methods.gather(fluid, first, end);
    if (fluid->methods.spread) fluid->methods.spread(fluid, first, end);
    for (int p = 0; p < count; p += 4) reach = extended(reach, x + p, y + p);
    wide_square by_lane = transpose(reach.low.x, reach.low.y, -reach.high.x, -reach.high.y);
    homeless |=
        collide(fluid, first, end, from_x, from_y, lesser(lesser(by_lane.a, by_lane.b), lesser(by_lane.c, by_lane.d)));
  }
  clep_advance_solids(fluid);
  if (homeless) clep_rehome(fluid);
}
