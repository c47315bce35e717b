#include "bodies/tangles.h"
#include "base/constants.h"

// Whether a shape lies right across a side. One that only rests on the side, or on either of its ends, misses one of
// the two lines that run beside it and stop short.
static bool lies_across(const Shape *form, Vec2 from, Vec2 to) {
  if (length(minus(to, from)) <= 2 * TANGLE_DEPTH) return false;
  Vec2 along = times(unit(minus(to, from)), TANGLE_DEPTH);
  Vec2 aside = left_of(along);
  Vec2 start = plus(from, along);
  Vec2 end = minus(to, along);
  RayHit hit;
  if (!shape_raycast(form, plus(start, aside), plus(end, aside), &hit)) return false;
  return shape_raycast(form, minus(start, aside), minus(end, aside), &hit);
}

static bool has_side_through(const Solid *own, const Solid *other) {
  Pose relative = relative_pose(own->next, other->next);
  const Polygon *outline = own->form.outline;
  if (outline) {
    for (const Segment *side = outline->edges; side < outline->edges + outline->edge_count; side++) {
      if (lies_across(&other->form, to_world(relative, side->from), to_world(relative, side->to))) return true;
    }
    return false;
  }
  // A box's two axes stand for its sides. What crosses neither has a corner in the box, or a side through it.
  Vec2 ends[] = {{own->form.half.x, 0}, {0, own->form.half.y}};
  for (int axis = 0; axis < 2; axis++) {
    if (lies_across(&other->form, to_world(relative, times(ends[axis], -1)), to_world(relative, ends[axis])))
      return true;
  }
  return false;
}

bool tangles_check(Solid *a, Solid *b, float overlap) {
  if (!is_free(a) || !is_free(b) || (a->tangle.clear && b->tangle.clear)) return false;
  if (overlap < TANGLE_DEPTH && !has_side_through(a, b) && !has_side_through(b, a)) return false;
  a->tangle.found = b->tangle.found = true;
  return minf(a->tangle.time, b->tangle.time) > TANGLE_PATIENCE;
}

void tangles_age(Solids *solids, float dt) {
  EACH_BODY (body, solids) {
    Tangle *tangle = &body->tangle;
    *tangle = tangle->found ? (Tangle){.time = tangle->time + dt} : (Tangle){.clear = true};
  }
}
