// Finds a place for one particle whose path may have met several surfaces.
#include "bodies/deflect.h"
#include "base/constants.h"
#include "bodies/crevice.h"

enum { LONGEST_SLIP = 4 }; // cells
enum { MAX_ROUNDS = 3, ESCAPE_DIRECTIONS = 8 };

typedef struct {
  Vec2 from, to, velocity;
} Path;

static Vec2 within_walls(Vec2 at, Vec2 tank) {
  return (Vec2){clampf(at.x, CLEARANCE, tank.x - CLEARANCE), clampf(at.y, CLEARANCE, tank.y - CLEARANCE)};
}

// Stops a path that crosses a solid's surface or ends too near it, and lets it slide. True if it had to.
static bool slide(const Solid *it, Path *way, float nearest) {
  Vec2 to = to_local(it->next, way->to);
  RayHit hit;
  if (!shape_raycast(&it->form, to_local(it->now, way->from), to, &hit)) {
    Proximity near = shape_distance_at(&it->form, to, 1);
    if (near.distance >= nearest) return false;
    hit = (RayHit){minus(to, times(near.normal, near.distance)), near.normal};
  }
  float overshoot = clearance_of(it) - dot(minus(to, hit.at), hit.normal);
  Vec2 normal = rotate(hit.normal, it->next.rotation);
  way->to = plus(way->to, times(normal, overshoot + rebound_from(splat(overshoot))[0]));
  WideVec2 slid = slide_along(it, splat_point(way->to), splat_point(normal), splat_point(way->velocity));
  way->velocity = (Vec2){slid.x[0], slid.y[0]};
  return true;
}

static Vec2 velocity_under(const Solid *it, Vec2 at) {
  return velocity_at_arm(it->velocity, minus(at, centre_of(it, it->now)));
}

static bool holds(const Solid *it, Pose at, Vec2 where, float skin) {
  return shape_distance_at(&it->form, to_local(at, where), 1).distance < skin;
}

// Whether a particle may end at `to`. On its way it may pass a solid that it started in, or a thick free body, which
// holds no water back.
static bool can_reach(const Obstacles *in, Vec2 from, Vec2 to) {
  int near[SOLID_SLOTS];
  for (int n = 0, count = bounds_table_search(&in->table, 0, bounds_between(from, to), near); n < count; n++) {
    const Solid *it = &in->solids->items[near[n]];
    if (holds(it, it->next, to, SKIN)) return false;
    if ((is_free(it) && !shape_may_be_thin(&it->form)) || holds(it, it->now, from, 0)) continue;
    RayHit hit;
    if (shape_raycast(&it->form, to_local(it->now, from), to_local(it->next, to), &hit)) return false;
  }
  return true;
}

// Looks for room in widening rings, about where a solid has carried the path's start.
static bool find_room(const Obstacles *in, Path *way, const Solid *carrier) {
  Vec2 about = to_world(carrier->next, to_local(carrier->now, way->from));
  const Vec2 eighth_turn = {0.70710678F, 0.70710678F};
  Vec2 direction = {1, 0};
  float farthest = in->stepping ? SQUEEZED_ESCAPE : LANDED_ESCAPE;
  if (holds(carrier, carrier->now, way->from, -farthest)) return false;
  way->to = within_walls(about, in->tank);
  if (can_reach(in, way->from, way->to)) return true;
  for (int ring = 1; (float)ring <= 4 * farthest; ring *= 2) {
    for (int n = 0; n < ESCAPE_DIRECTIONS; n++, direction = rotate(direction, eighth_turn)) {
      way->to = within_walls(plus(about, times(direction, (float)ring / 4)), in->tank);
      if (can_reach(in, way->from, way->to)) return true;
    }
  }
  return false;
}

// If there is no room, the path is left starting in the water that the particle belongs to.
static bool escape(const Obstacles *in, Path *way, const Solid *carrier) {
  if (find_room(in, way, carrier)) return true;
  way->from = find_mouth(in, carrier, way->from);
  return false;
}

// The grid lets water past the point where a free body touches something, as the third dimension would. So a particle
// that is wedged there goes on along the body's surface, to the first room beyond.
static bool slip_past(const Obstacles *in, Path *way, const Solid *body) {
  Vec2 from = to_local(body->now, way->from);
  Vec2 tangent = left_of(shape_distance_at(&body->form, from, 1).normal);
  Vec2 sliding = minus(way->velocity, velocity_under(body, way->from));
  float along = dot(rotate(tangent, body->next.rotation), sliding);
  for (int n = 1; along != 0 && n <= 2 * LONGEST_SLIP; n++) {
    Vec2 ahead = to_world(body->next, plus(from, times(tangent, copysignf((float)n / 2, along))));
    ahead = within_walls(ahead, in->tank);
    if (!can_reach(in, way->from, ahead)) continue;
    way->to = ahead;
    return true;
  }
  return false;
}

static bool find_place(const Obstacles *in, Path *way) {
  const Solid *met = NULL; // the last solid that it met, or the last free one
  for (int round = 0; round < MAX_ROUNDS; round++) {
    bool stopped = false;
    int near[SOLID_SLOTS];
    int count = bounds_table_search(&in->table, 0, bounds_between(way->from, way->to), near);
    for (int n = 0; n < count; n++) {
      const Solid *it = &in->solids->items[near[n]];
      // The nearest way out of a dropped solid might lead into a hole that is full already.
      if (!round && holds(it, it->now, way->from, 0)) return !it->dropped && escape(in, way, it);
      if (!slide(it, way, in->stepping && !round ? clearance_of(it) : SKIN)) continue;
      if (!met || is_free(it) || !is_free(met)) met = it;
      stopped = true;
    }
    if (!stopped) return true;
    if (round == 1 && in->stepping && is_free(met) && slip_past(in, way, met)) return true;
    way->to = within_walls(way->to, in->tank);
  }
  // It is wedged, and moves with the wedge.
  way->velocity = velocity_under(met, way->from);
  return escape(in, way, met);
}

bool deflect_particle(const Obstacles *in, Particles *water, int p, Vec2 from) {
  Path way = {from, {water->x[p], water->y[p]}, {water->vx[p], water->vy[p]}};
  bool placed = find_place(in, &way);
  set_position(water, p, placed ? way.to : displaced_from(within_walls(way.from, in->tank)));
  water->vx[p] = way.velocity.x;
  water->vy[p] = way.velocity.y;
  return placed;
}
