// Puts one particle back outside a solid.
#include "collide.h"

// How far a particle is moved to get it out of a solid that has squeezed it, or landed on it. If that is not enough, it
// goes to the surface.
#define SQUEEZED_ESCAPE 2.0F
#define LANDED_ESCAPE 0.5F
// A film under a cell deep has no pressure to level it, and would lie on a solid for good, missing from the pool. So
// each side of a box slopes by this much toward its ends, for the particles that touch it.
#define CAMBER 0.1F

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
void clep_deflect(const particles *all, int p, const solid *box, point from, point to) {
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
  normal = plus(normal, times(left_of(normal), copysignf(CAMBER, cross(normal, minus(at, box->next.centre)))));
  all->x[p] = at.x;
  all->y[p] = at.y;
  all->vx[p] += closing * normal.x;
  all->vy[p] += closing * normal.y;
}

bool clep_make_room(clep_fluid *fluid, int p) {
  const particles *all = &fluid->particles;
  point size = tank_size(fluid);
  point at = {clampf(all->x[p], CLEARANCE, size.x - CLEARANCE), clampf(all->y[p], CLEARANCE, size.y - CLEARANCE)};
  all->x[p] = at.x;
  all->y[p] = at.y;
  return clep_is_free(fluid, at) || escape(fluid, p, SQUEEZED_ESCAPE);
}

bool clep_uncover(clep_fluid *fluid, const solid *box, int first, int end) {
  const particles *all = &fluid->particles;
  bool homeless = false;
  for (int p = first; p < end; p += 4) {
    points at = all_into(box->now, positions_of(all, p));
    wide_int inside = (magnitude(at.x) < box->half.x) & (magnitude(at.y) < box->half.y);
    EACH_BIT (k, lanes(inside & (load(all->x + p) > 0))) homeless |= !escape(fluid, p + (int)k, LANDED_ESCAPE);
  }
  return homeless;
}
