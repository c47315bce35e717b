#include "bodies/crevice.h"
#include "base/constants.h"
#include "bodies/cover.h"

// The nearest place just off a shape's surface, and the way out from there.
static RayHit foothold(const Shape *form, Vec2 at) {
  Proximity near = shape_distance_at(form, at, INFINITY);
  return (RayHit){plus(at, times(near.normal, ANCHOR_GAP - near.distance)), near.normal};
}

static bool is_in_sight(const Obstacles *in, Vec2 from, Vec2 to) {
  int near[SOLID_SLOTS];
  for (int n = 0, count = bounds_table_search(&in->table, 0, bounds_between(from, to), near); n < count; n++) {
    const Solid *it = &in->solids->items[near[n]];
    if (it->dropped) continue;
    RayHit hit;
    if (shape_distance_at(&it->form, to_local(it->next, from), 1).distance < 0) return false;
    if (shape_raycast(&it->form, to_local(it->next, from), to_local(it->next, to), &hit)) return false;
  }
  return true;
}

// Looks at the cell that lies just off the surface, far enough for its centre to be outside the solid.
static bool find_cell_before(const Obstacles *in, const Solid *along, RayHit surface, Vec2 *centre) {
  Vec2 off = to_world(along->next, plus(surface.at, times(surface.normal, sqrtf(0.5F))));
  if (!(off.x > 0 && off.x < in->tank.x && off.y > 0 && off.y < in->tank.y)) return false;
  *centre = sample_point((int)off.x, (int)off.y);
  return is_in_sight(in, to_world(along->next, surface.at), *centre);
}

// Follows one solid's surface both ways, a cell at a time.
static bool walk_to_mouth(const Obstacles *in, const Solid *along, Vec2 from, Vec2 *mouth) {
  const Shape *form = &along->form;
  RayHit start = foothold(form, to_local(along->now, from));
  RayHit walkers[] = {start, start};
  for (int step = 0; step < 2 * LONGEST_CREVICE; step++) {
    RayHit *walker = &walkers[step % 2];
    if (find_cell_before(in, along, *walker, mouth)) return true;
    Vec2 ahead = plus(walker->at, times(left_of(walker->normal), step % 2 ? 1 : -1));
    RayHit corner;
    if (shape_raycast(form, walker->at, ahead, &corner))
      *walker = (RayHit){plus(corner.at, times(corner.normal, ANCHOR_GAP)), corner.normal};
    else
      *walker = foothold(form, ahead);
  }
  return false;
}

Vec2 find_mouth(const Obstacles *in, const Solid *met, Vec2 from) {
  Vec2 mouth;
  if (walk_to_mouth(in, met, from, &mouth)) return mouth;
  // That solid is hemmed in all round, but the crevice has another side.
  EACH_SOLID (it, in->solids) {
    bool beside = it != met && shape_distance_at(&it->form, to_local(it->now, from), 1).distance < 1;
    if (beside && walk_to_mouth(in, it, from, &mouth)) return mouth;
  }
  return from;
}
