// Collisions, four particles at a time. Most only graze one surface; the rest go on to deflect.c.
#include "bodies/collide.h"
#include "bodies/cover.h"

void list_obstacles(Obstacles *made, const Solids *solids, const Grid *grid, bool stepping) {
  made->solids = solids;
  made->grid = grid;
  made->tank = tank_size(grid->layout);
  made->stepping = stepping;
  for (int n = 0; n < solids->count; n++) made->table.boxes[n] = bounds_grown(solids->items[n].swept, CLEARANCE);
  bounds_table_index(&made->table, solids->count, made->tank);
}

// Channels run a whole batch past their last particle.
KERNEL void start_paths(Paths *paths, const Particles *water, int first, int end) {
  const float *x = water->x + first;
  const float *y = water->y + first;
  paths->first = first;
  paths->end = end;
  _Pragma("GCC unroll 16") for (int n = 0; n < BATCH_SIZE; n += 4) {
    store(paths->from_x + n, load(x + n));
    store(paths->from_y + n, load(y + n));
  }
}

// A batch of particles, and where they came from. Masks have a bit for each.
typedef struct {
  Particles *water;
  int first, end;
  const float *from_x, *from_y;
  uint64_t pushed;
  uint64_t flung; // pushed twice, or so far that it may be in a solid that was not near its path
  uint64_t tangled;
} Batch;

// Beside a thin wall a cell's rest density may come to 1 too, but one of its faces is closed.
INLINE bool is_unpainted(const Grid *grid, int cell) {
  return grid->rest_density[cell] == 1 && lanes(shares_around(grid->open, cell, stride_of(grid)) == 1) == 0xF;
}

INLINE wide_int overlaps_paths(Bounds box, WideVec2 from, WideVec2 to) {
  wide_int on_x = (lesser(from.x, to.x) <= box.high.x) & (greater(from.x, to.x) >= box.low.x);
  wide_int on_y = (lesser(from.y, to.y) <= box.high.y) & (greater(from.y, to.y) >= box.low.y);
  return on_x & on_y;
}

// A bit for each particle whose path reaches into a box.
static KERNEL uint64_t paths_into(const Batch *of, Bounds box) {
  const float *x = of->water->x + of->first;
  const float *y = of->water->y + of->first;
  const float *from_x = of->from_x;
  const float *from_y = of->from_y;
  uint64_t near = 0;
  // Channels run a whole batch past their last particle.
  for (const float *end = x + BATCH_SIZE; x < end; x += 8, y += 8, from_x += 8, from_y += 8) {
    uint64_t eight = 0;
    _Pragma("GCC unroll 2") for (int n = 0; n < 8; n += 4) {
      WideVec2 from = {load(from_x + n), load(from_y + n)};
      WideVec2 to = {load(x + n), load(y + n)};
      eight |= lanes(overlaps_paths(box, from, to)) << n;
    }
    near = near >> 8 | eight << (BATCH_SIZE - 8);
  }
  return near & UINT64_MAX >> (BATCH_SIZE - (of->end - of->first));
}

// An outline is dear to search, and most of the water within its bounds is nowhere near it. Of the `near` particles,
// this keeps all but those that start in a cell that the paint has not reached, and go too short a way to meet the
// solid.
static KERNEL uint64_t near_paint(const Batch *of, const Solid *it, uint64_t near, const Grid *grid) {
  const float unpainted_room = DENSITY_KERNEL_RADIUS - sqrtf(0.5F) - CLEARANCE;
  Vec2 turn = minus(it->next.rotation, it->now.rotation);
  float its_travel =
      length(minus(it->next.centre, it->now.centre)) + length(turn) * (it->extent + length(it->pivot) + 1);
  float room = maxf(0, unpainted_room - its_travel);
  for (uint64_t left = near; left; left &= left - 1) {
    int n = __builtin_ctzll(left);
    Vec2 from = {of->from_x[n], of->from_y[n]};
    Vec2 travel = minus(position_of(of->water, of->first + n), from);
    int cell = cell_at(grid->layout, (int)from.x, (int)from.y);
    if (dot(travel, travel) < room * room && is_unpainted(grid, cell)) near ^= (uint64_t)1 << n;
  }
  return near;
}

// Pushes out to the clearance those of the `near` particles whose way out is plain, and notes the others that may have
// met the solid as tangled. A path that starts before a convex shape's tangent has not been through it; nor has one
// that is shorter than the distance of its end.
static KERNEL void meet_solid(Batch *of, const Solid *it, uint64_t near, float clearance) {
  Particles *water = of->water;
  Bounds own_bounds = bounds_grown(it->form.box, CLEARANCE);
  while (near) {
    int n = __builtin_ctzll(near) & -4;
    int p = of->first + n;
    wide_int wanted = ((wide_int){1, 2, 4, 8} & (int)(near >> n)) != 0;
    near &= ~((uint64_t)0xF << n);
    WideVec2 at = positions_of(water, p);
    WideVec2 from = wide_to_local(it->now, (WideVec2){load(of->from_x + n), load(of->from_y + n)});
    WideVec2 to = wide_to_local(it->next, at);
    // A turned solid fills little of its bounds in the tank.
    wanted &= overlaps_paths(own_bounds, from, to);
    if (!lanes(wanted)) continue;
    WideVec2 back = {from.x - to.x, from.y - to.y};
    WideProximity end;
    wide_int plain;
    if (it->form.outline) {
      wide travel = root(back.x * back.x + back.y * back.y);
      // The lanes that are not wanted would only widen the search.
      to = (WideVec2){choose(wanted, to.x, splat(INFINITY)), choose(wanted, to.y, splat(INFINITY))};
      end = polygon_distance(it->form.outline, to, most(keep(wanted, travel)) + 2 * CLEARANCE);
      plain = end.distance > travel;
    } else {
      end = box_distance(it->form.half, it->form.radius, to);
      plain = end.distance + end.normal.x * back.x + end.normal.y * back.y > 0;
    }
    // With no clearance nothing is pushed, and whatever is inside is tangled.
    if (clearance == 0) plain &= end.distance > 0;
    of->tangled |= (uint64_t)lanes(wanted & ~plain) << n;
    wide_int close = wanted & plain & (end.distance < clearance);
    if (!lanes(close)) continue;
    of->flung |= of->pushed & (uint64_t)lanes(close) << n;
    of->pushed |= (uint64_t)lanes(close) << n;
    wide overshoot = clearance - end.distance;
    wide push = overshoot + rebound_from(overshoot);
    of->flung |= (uint64_t)lanes(close & (push > CLEARANCE)) << n;
    WideVec2 normal = wide_rotate(end.normal, it->next.rotation);
    at = (WideVec2){at.x + keep(close, push * normal.x), at.y + keep(close, push * normal.y)};
    WideVec2 velocity = {load(water->vx + p), load(water->vy + p)};
    WideVec2 slid = slide_along(it, at, normal, velocity);
    store(water->x + p, at.x);
    store(water->y + p, at.y);
    store(water->vx + p, choose(close, slid.x, velocity.x));
    store(water->vy + p, choose(close, slid.y, velocity.y));
  }
}

// A push may have ended in a wall or in another solid.
static void check_flung(Batch *of, const Obstacles *in) {
  for (uint64_t left = of->flung & ~of->tangled; left; left &= left - 1) {
    int n = __builtin_ctzll(left);
    Bounds path = bounds_between((Vec2){of->from_x[n], of->from_y[n]}, position_of(of->water, of->first + n));
    int near[SOLID_SLOTS];
    for (int k = 0, count = bounds_table_search(&in->table, 0, path, near); k < count; k++) {
      meet_solid(of, &in->solids->items[near[k]], (uint64_t)1 << n, 0);
    }
  }
}

// For a batch whose paths lie within these bounds.
static KERNEL bool collide_batch(Batch of, Bounds paths, const Obstacles *in) {
  int near[SOLID_SLOTS];
  uint64_t within[SOLID_SLOTS];
  int count = bounds_table_search(&in->table, 0, paths, near);
  if (!count) return false;
  uint64_t near_one = 0;
  uint64_t near_two = 0;
  for (int n = 0; n < count; n++) {
    const Solid *it = &in->solids->items[near[n]];
    within[n] = in->stepping || it->landed ? paths_into(&of, in->table.boxes[near[n]]) : 0;
    if (in->stepping && it->form.outline) within[n] = near_paint(&of, it, within[n], in->grid);
    // An outline's own walls may face each other.
    near_two |= it->form.outline ? within[n] : near_one & within[n];
    near_one |= within[n];
    if (within[n]) meet_solid(&of, it, within[n], in->stepping ? clearance_of(it) : 0);
  }
  if (of.pushed) {
    bool near_wall = !bounds_contain((Bounds){{0, 0}, in->tank}, bounds_grown(paths, 4 * CLEARANCE));
    if (near_wall || of.flung) keep_within_walls(of.water, (Range){of.first, of.end}, in->tank);
    uint64_t doubtful = of.pushed & ~of.flung & (near_wall ? UINT64_MAX : near_two);
    for (int n = 0; n < count; n++) {
      uint64_t wanted = within[n] & doubtful & ~of.tangled;
      if (wanted) meet_solid(&of, &in->solids->items[near[n]], wanted, 0);
    }
    check_flung(&of, in);
  }
  bool displaced = false;
  for (; of.tangled; of.tangled &= of.tangled - 1) {
    int n = __builtin_ctzll(of.tangled);
    displaced |= !deflect_particle(in, of.water, of.first + n, (Vec2){of.from_x[n], of.from_y[n]});
  }
  return displaced;
}

INLINE WideBounds bounds_of_paths(const Paths *paths, const float *x, const float *y, int n) {
  WideVec2 from = {load(paths->from_x + n), load(paths->from_y + n)};
  return wide_bounds_with((WideBounds){from, from}, (WideVec2){load(x + n), load(y + n)});
}

static KERNEL Bounds bounds_of_batch(const Paths *paths, const Particles *water) {
  const float *x = water->x + paths->first;
  const float *y = water->y + paths->first;
  int count = paths->end - paths->first;
  if (count < BATCH_SIZE)
    return bounds_union(bounds_of_points(paths->from_x, paths->from_y, count), bounds_of_points(x, y, count));
  WideBounds bounds = bounds_of_paths(paths, x, y, 0);
  _Pragma("GCC unroll 5") for (int n = 4; n < BATCH_SIZE; n += 4) bounds =
      wide_bounds_union(bounds, bounds_of_paths(paths, x, y, n));
  return bounds_of_lanes(bounds);
}

bool collide_with_solids(Particles *water, const Paths *paths, const Obstacles *in) {
  Bounds bounds = bounds_of_batch(paths, water);
  if (!bounds_contain((Bounds){{0, 0}, in->tank}, bounds_grown(bounds, CLEARANCE))) {
    stop_at_walls(water, paths->first, paths->end, bounds, in->tank);
    bounds = bounds_of_batch(paths, water);
  }
  if (!bounds_overlap(in->table.whole, bounds)) return false;
  return collide_batch((Batch){water, paths->first, paths->end, paths->from_x, paths->from_y, 0, 0, 0}, bounds, in);
}

bool uncover_particles(Particles *water, const Solids *solids, const Grid *grid) {
  Obstacles in;
  list_obstacles(&in, solids, grid, false);
  bool displaced = false;
  for (int first = 0; first < water->count; first += BATCH_SIZE) {
    Batch of = {water, first, mini(first + BATCH_SIZE, water->count), water->x + first, water->y + first, 0, 0, 0};
    Bounds bounds = bounds_of_points(of.from_x, of.from_y, of.end - first);
    displaced |= collide_batch(of, bounds, &in);
  }
  return displaced;
}
