// Two shapes that do not overlap are nearest at a corner of one of them. So each contact is a corner of one solid,
// measured against the signed distance of the other.
#include "bodies/contacts.h"
#include "base/constants.h"
#include "bodies/bounds_table.h"
#include "bodies/tangles.h"

enum { CONTACTS_PER_PAIR = 12, PAIRS_PER_SOLID = SOLID_SLOTS + 1 };
enum { TANGLE_FEATURE = -1 };

// The pair that contacts are being listed for.
typedef struct {
  Solids *solids;
  int key, first; // its `pair`, and its first contact
  float margin;
} Pair;

// A place for one more contact: a new one, or else that of the pair's widest if this is closer.
static Contact *place_for(const Pair *of, float separation) {
  ContactList *list = &of->solids->contacts;
  bool full = list->count - of->first == CONTACTS_PER_PAIR || list->count == of->solids->contact_capacity;
  if (!full) return &list->items[list->count++];
  Contact *widest = NULL;
  for (Contact *it = list->items + of->first; it < list->items + list->count; it++) {
    if (it->separation > (widest ? widest->separation : separation)) widest = it;
  }
  return widest;
}

// The normal points at the solid `own`, whose corner it is.
static void add_contact(const Pair *of, int own, int other, int feature, Vec2 at, Vec2 normal, float separation) {
  Contact *it = place_for(of, separation);
  if (!it) return;
  const Solid *first = &of->solids->items[own];
  const Solid *second = other == WALLS ? first : &of->solids->items[other];
  Vec2 arms[] = {minus(at, centre_of(first, first->next)), minus(at, centre_of(second, second->next))};
  it->normal.jacobian[0] = jacobian_at(arms[0], normal);
  it->normal.jacobian[1] = -jacobian_at(arms[1], normal);
  it->tangent.jacobian[0] = jacobian_at(arms[0], left_of(normal));
  it->tangent.jacobian[1] = -jacobian_at(arms[1], left_of(normal));
  it->normal.impulse = it->tangent.impulse = 0;
  it->solid[0] = own;
  it->solid[1] = other;
  it->pair = of->key;
  it->feature = feature;
  it->at = at;
  it->separation = separation;
  it->friction = sqrtf(first->friction * second->friction);
}

// How far a body keeps from the wall with this normal.
static float standoff_of(const Solid *body, Vec2 normal, Vec2 gravity) {
  if (!body->form.outline) return 0;
  float across = cross(normal, gravity);
  return OUTLINE_STANDOFF * across * across / (dot(gravity, gravity) + 1e-9F);
}

static void touch_walls(Pair *of, int own, const Surroundings *world) {
  const Solid *body = &of->solids->items[own];
  Corner room[4];
  Corners corners = shape_corners(&body->form, room);
  Vec2 normal = {1, 0};
  for (int wall = 0; wall < 4; wall++, normal = left_of(normal)) {
    float wall_offset = minf(0, dot(world->tank, normal)) + standoff_of(body, normal, world->gravity);
    of->first = of->solids->contacts.count;
    for (int n = 0; n < corners.count; n++) {
      Vec2 at = minus(to_world(body->next, corners.items[n].centre), times(normal, corners.items[n].radius));
      float separation = dot(at, normal) - wall_offset;
      if (separation < of->margin) add_contact(of, own, WALLS, 4 * n + wall, at, normal, separation);
    }
  }
}

static void touch_solid(const Pair *of, int own, int other) {
  const Solid *first = &of->solids->items[own];
  const Solid *second = &of->solids->items[other];
  Corner room[4];
  Corners corners = shape_corners(&first->form, room);
  Pose relative = relative_pose(first->next, second->next);
  for (int n = 0; n < corners.count; n++) {
    float radius = corners.items[n].radius;
    Vec2 local = to_world(relative, corners.items[n].centre);
    if (!bounds_overlap(bounds_grown((Bounds){local, local}, radius + of->margin), second->form.box)) continue;
    Proximity near = shape_distance_at(&second->form, local, radius + of->margin + DEEPEST_CORNER);
    float separation = near.distance - radius;
    if (separation >= of->margin || length(near.normal) < 0.5F) continue;
    Vec2 centre = to_world(second->next, local);
    Vec2 normal = rotate(near.normal, second->next.rotation);
    add_contact(of, own, other, 2 * n + (own > other), minus(centre, times(normal, radius)), normal, separation);
  }
}

// Whether a solid reaches into the pendulum's box, less a border.
static bool enters_box(const Solid *box, const Solid *other, float border) {
  Vec2 half = {maxf(0, box->form.half.x - border), maxf(0, box->form.half.y - border)};
  Vec2 from = to_local(other->next, to_world(box->next, half));
  if (shape_distance_at(&other->form, from, 1).distance < 0) return true;
  const Vec2 corners[] = {{-half.x, half.y}, {-half.x, -half.y}, {half.x, -half.y}, half};
  for (int n = 0; n < 4; n++) {
    Vec2 to = to_local(other->next, to_world(box->next, corners[n]));
    RayHit hit;
    if (shape_raycast(&other->form, from, to, &hit)) return true;
    from = to;
  }
  Corner room[4];
  Corners of_other = shape_corners(&other->form, room);
  for (int n = 0; n < of_other.count; n++) {
    Vec2 at = to_local(box->next, to_world(other->next, of_other.items[n].centre));
    if (fabsf(at.x) < half.x && fabsf(at.y) < half.y) return true;
  }
  return false;
}

static bool pass_through(const Solids *solids, Solid *a, Solid *b) {
  Solid *other = a == solids->pendulum ? b : a;
  if ((a != solids->pendulum && b != solids->pendulum) || is_free(other)) return false;
  float border = other->under_pendulum ? 0.3F * solids->pendulum->form.radius : PUT_THERE;
  other->under_pendulum = enters_box(solids->pendulum, other, border);
  return other->under_pendulum;
}

static float deepest_overlap(const Pair *of) {
  const ContactList *list = &of->solids->contacts;
  float overlap = 0;
  for (int n = of->first; n < list->count; n++) overlap = maxf(overlap, -list->items[n].separation);
  return overlap;
}

// Replaces a pair's contacts by one between their centres, which draws them apart through whatever is in the way.
static void draw_apart(const Pair *of, int own, int other) {
  const Solid *first = &of->solids->items[own];
  const Solid *second = &of->solids->items[other];
  Vec2 centre = centre_of(first, first->next);
  Vec2 away = minus(centre, centre_of(second, second->next));
  Vec2 normal = length(away) > CONTACT_SLOP ? unit(away) : (Vec2){1, 0};
  Vec2 midway = minus(centre, times(away, 0.5F));
  of->solids->contacts.count = of->first;
  add_contact(of, own, other, TANGLE_FEATURE, midway, normal, -MAX_OVERLAP_UNDONE);
}

static void touch_pair(const Pair *of, int first, int second) {
  Solid *a = &of->solids->items[first];
  Solid *b = &of->solids->items[second];
  if (!(is_free(a) || is_free(b)) || pass_through(of->solids, a, b)) return;
  // A disc is nearest a convex shape by its one corner, which is itself.
  bool first_suffices = is_disc(&a->form) && !b->form.outline;
  bool second_suffices = is_disc(&b->form) && !a->form.outline && !first_suffices;
  if (!second_suffices) touch_solid(of, first, second);
  if (!first_suffices) touch_solid(of, second, first);
  if (tangles_check(a, b, deepest_overlap(of))) draw_apart(of, first, second);
}

// Both lists are in the order of their pairs.
static void inherit_impulses(ContactList fresh, ContactList old) {
  const Contact *start = old.items;
  const Contact *end = old.items + old.count;
  for (Contact *it = fresh.items; it < fresh.items + fresh.count; it++) {
    while (start < end && start->pair < it->pair) start++;
    for (const Contact *was = start; was < end && was->pair == it->pair; was++) {
      if (was->feature != it->feature) continue;
      it->normal.impulse = was->normal.impulse;
      it->tangent.impulse = was->tangent.impulse;
    }
  }
}

void contacts_find(Solids *solids, const Surroundings *world, const wide *velocities, float time) {
  Vec2 tank = world->tank;
  ContactList old = solids->contacts;
  solids->contacts = (ContactList){solids->old_contacts.items, 0};
  solids->old_contacts = old;

  BoundsTable table;
  Bounds *reaches = table.boxes;
  float margins[SOLID_SLOTS];
  for (int n = 0; n < solids->count; n++) {
    Solid *it = &solids->items[n];
    it->foreseen = speed_bound(it, velocities[n]);
    margins[n] = CONTACT_MARGIN / 2 + time * it->foreseen;
    reaches[n] = bounds_grown(bounds_at(&it->form, it->next), margins[n]);
  }
  bounds_table_index(&table, solids->count, tank);
  for (int n = 0; n < solids->count; n++) {
    int near[SOLID_SLOTS];
    for (int k = 0, count = bounds_table_search(&table, n + 1, reaches[n], near); k < count; k++) {
      // Bodies that a wave carries together do not close.
      wide drift = rigid_vector(linear_part(velocities[near[k]]), 0);
      float closing = speed_bound(&solids->items[n], velocities[n] - drift) +
                      speed_bound(&solids->items[near[k]], velocities[near[k]] - drift);
      Pair of = {solids, n * PAIRS_PER_SOLID + near[k], solids->contacts.count, CONTACT_MARGIN + time * closing};
      touch_pair(&of, n, near[k]);
    }
    Bounds reach = bounds_grown(reaches[n], OUTLINE_STANDOFF);
    bool near_wall = reach.low.x < 0 || reach.low.y < 0 || reach.high.x > tank.x || reach.high.y > tank.y;
    Pair with_walls = {solids, n * PAIRS_PER_SOLID + WALLS, 0, margins[n]};
    if (near_wall && is_free(&solids->items[n])) touch_walls(&with_walls, n, world);
  }
  inherit_impulses(solids->contacts, old);
}
