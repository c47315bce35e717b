// Keeps particles inside the tank and outside the solids, whatever the grid has missed.
#include "fluid.h"

// A particle that overshoots a wall comes back by this share of the overshoot, so that those that hit it in one
// substep do not all end on one line.
#define REBOUND 0.25F
// Overshoots up to this do not rebound, or a film would never lie still.
#define GRAZE 0.5F
// How far a particle is moved to get it out of a solid that has squeezed it, or landed on it. If that is not enough, it
// goes to the surface.
#define SQUEEZED_ESCAPE 2.0F
#define LANDED_ESCAPE 0.5F

INLINE wide rebound(wide overshoot) { return lesser(REBOUND * positive(overshoot - GRAZE), splat(1.5F)); }

// On one axis, stops four particles that may have run into a wall.
static void stop_at_walls(float *position, float *velocity, float size) {
  wide at = load(position), speed = load(velocity);
  wide under = CLEARANCE - at, over = at - (size - CLEARANCE);
  at = between(at, splat(CLEARANCE), splat(size - CLEARANCE)) + rebound(under) - rebound(over);
  store(velocity, keep(~(((under > 0) & (speed < 0)) | ((over > 0) & (speed > 0))), speed));
  store(position, at);
}

INLINE bool holds(const solid *box, point at) {
  point inside = into(box->next, at);
  return fabsf(inside.x) < box->half.x && fabsf(inside.y) < box->half.y;
}

bool clep_is_free(const clep_fluid *fluid, point at) {
  point size = tank_size(fluid);
  if (!(at.x > 0 && at.x < size.x && at.y > 0 && at.y < size.y)) return false;
  for (int n = 0; n < fluid->solid_count; n++) {
    if (holds(&fluid->solids[n], at)) return false;
  }
  return true;
}

// The point at the clearance outside one side of a box; sides 0 and 1 face along x, and the odd ones backward.
static point outside(const solid *box, point inside, int side) {
  float sign = side & 1 ? -1 : 1;
  return out_of(box->next, side & 2 ? (point){inside.x, sign * (box->half.y + CLEARANCE)}
                                    : (point){sign * (box->half.x + CLEARANCE), inside.y});
}

// Moves a particle out by the nearest open side of a solid that holds it. False if that leaves it homeless.
static bool escape(clep_fluid *fluid, int p, float nearest) {
  const particles *all = &fluid->particles;
  point at = {all->x[p], all->y[p]}, best = {HOMELESS, 0};
  for (const solid *box = fluid->solids; box < fluid->solids + fluid->solid_count; box++) {
    if (!holds(box, at)) continue;
    for (int side = 0; side < 4; side++) {
      point out = outside(box, into(box->next, at), side);
      float distance = length(minus(out, at));
      if (distance >= nearest || !clep_is_free(fluid, out)) continue;
      nearest = distance;
      best = out;
    }
  }
  all->x[p] = best.x;
  all->y[p] = best.y;
  return best.x != HOMELESS;
}

// When, from 0 to 1, a path enters and leaves the slab |x| < half. From inside, the nearer the edge the later it
// entered.
static point passage(float from, float to, float half) {
  float start = fabsf(from), approach = start - copysignf(1, from) * to;
  return (point){start > half ? (start - half) / approach : start - half, approach > 0 ? (start + half) / approach : 1};
}

// Stops a particle on the side of the box where its path, in the box's frame, entered. It slides along that side.
static void deflect(const particles *all, int p, const solid *box, point from, point to) {
  point x = passage(from.x, to.x, box->half.x + CLEARANCE), y = passage(from.y, to.y, box->half.y + CLEARANCE);
  if (maxf(x.x, y.x) > minf(x.y, y.y)) return;
  int side = x.x > y.x ? signbit(from.x) != 0 : 2 + (signbit(from.y) != 0);
  float sign = side & 1 ? -1 : 1;
  point normal = times(side & 2 ? left_of(box->next.turn) : box->next.turn, sign), at = outside(box, to, side);
  float overshoot = dot(minus(at, out_of(box->next, to)), normal);
  if (overshoot <= 0) return; // it is leaving that side
  at = plus(at, times(normal, rebound(splat(overshoot))[0]));
  point surface = plus(box->velocity, times(left_of(minus(at, box->next.centre)), box->spin));
  float closing = maxf(0, dot(minus(surface, (point){all->vx[p], all->vy[p]}), normal));
  all->x[p] = at.x;
  all->y[p] = at.y;
  all->vx[p] += closing * normal.x;
  all->vy[p] += closing * normal.y;
}

// Returns a bit for each particle of the batch that it may have moved.
static uint64_t sweep(const clep_fluid *fluid, const solid *box, int first, int end, const float *from_x,
                      const float *from_y) {
  const particles *all = &fluid->particles;
  float half_x = box->half.x + CLEARANCE, half_y = box->half.y + CLEARANCE;
  uint64_t moved = 0;
  for (int p = first; p < end; p += 4) {
    points from = all_into(box->now, (points){load(from_x + (p - first)), load(from_y + (p - first))});
    points to = all_into(box->next, positions_of(all, p));
    unsigned near = lanes((lesser(from.x, to.x) < half_x) & (greater(from.x, to.x) > -half_x) &
                          (lesser(from.y, to.y) < half_y) & (greater(from.y, to.y) > -half_y) & live(p, end));
    EACH_BIT(k, near) deflect(all, p + (int)k, box, (point){from.x[k], from.y[k]}, (point){to.x[k], to.y[k]});
    moved |= (uint64_t)near << (p - first);
  }
  return moved;
}

KERNEL bool clep_collide(clep_fluid *fluid, int first, int end, const float *from_x, const float *from_y) {
  const particles *all = &fluid->particles;
  point size = tank_size(fluid);
  points low = positions_of(all, first), high = low;
  for (int p = first + 4; p < end; p += 4) {
    points at = positions_of(all, p);
    low = (points){lesser(low.x, at.x), lesser(low.y, at.y)};
    high = (points){greater(high.x, at.x), greater(high.y, at.y)};
  }
  if (lanes((low.x < CLEARANCE) | (high.x > size.x - CLEARANCE))) {
    for (int p = first; p < end; p += 4) stop_at_walls(all->x + p, all->vx + p, size.x);
  }
  if (lanes((low.y < CLEARANCE) | (high.y > size.y - CLEARANCE))) {
    for (int p = first; p < end; p += 4) stop_at_walls(all->y + p, all->vy + p, size.y);
  }
  if (!fluid->solid_count) return false;

  for (int p = first; p < end; p += 4) {
    points at = positions_of(all, p), from = {load(from_x + (p - first)), load(from_y + (p - first))};
    low = (points){lesser(low.x, lesser(at.x, from.x)), lesser(low.y, lesser(at.y, from.y))};
    high = (points){greater(high.x, greater(at.x, from.x)), greater(high.y, greater(at.y, from.y))};
  }
  wide paths = {least(low.x), least(low.y), -most(high.x), -most(high.y)};
  uint64_t moved = 0;
  for (const solid *box = fluid->solids; box < fluid->solids + fluid->solid_count; box++) {
    if (!lanes(paths > load(box->swept))) moved |= sweep(fluid, box, first, end, from_x, from_y);
  }
  bool homeless = false;
  for (; moved; moved &= moved - 1) {
    int p = first + __builtin_ctzll(moved);
    point at = {clampf(all->x[p], CLEARANCE, size.x - CLEARANCE), clampf(all->y[p], CLEARANCE, size.y - CLEARANCE)};
    all->x[p] = at.x;
    all->y[p] = at.y;
    if (!clep_is_free(fluid, at)) homeless |= !escape(fluid, p, SQUEEZED_ESCAPE);
  }
  return homeless;
}

// Clears the solids that were put down since the last step of the water that they landed on.
void clep_settle(clep_fluid *fluid) {
  const particles *all = &fluid->particles;
  bool homeless = false;
  clep_pad(all);
  for (solid *box = fluid->solids; box < fluid->solids + fluid->solid_count; box++) {
    if (!box->landed) continue;
    box->landed = false;
    for (int p = 0; p < all->count; p += 4) {
      points at = all_into(box->now, positions_of(all, p));
      wide_int inside = (magnitude(at.x) < box->half.x) & (magnitude(at.y) < box->half.y);
      EACH_BIT(k, lanes(inside & (load(all->x + p) > 0))) homeless |= !escape(fluid, p + (int)k, LANDED_ESCAPE);
    }
  }
  if (homeless) clep_rehome(fluid);
}
