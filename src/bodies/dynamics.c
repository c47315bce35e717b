// Contacts and pressure each depend on the other. The contacts are solved first, against a forecast of the water's
// impulse. The pressure solve then replaces the forecast, with each body held by what it presses on. What
// that leaves of the contacts is solved as the bodies move. At rest the forecast is exact, and all three agree.
#include "bodies/dynamics.h"
#include "base/constants.h"
#include "bodies/grip.h"
#include "bodies/impulses.h"
#include "bodies/tangles.h"

enum { MAX_SLICES = 64 };

static Matrix inverse_of(const Matrix *m) {
  double xx = m->row[0][0];
  double xy = m->row[0][1];
  double xz = m->row[0][2];
  double yy = m->row[1][1];
  double yz = m->row[1][2];
  double zz = m->row[2][2];
  double cofactors[] = {yy * zz - yz * yz, xz * yz - xy * zz, xy * yz - xz * yy,
                        xx * zz - xz * xz, xy * xz - xx * yz, xx * yy - xy * xy};
  double scale = 1 / (xx * cofactors[0] + xy * cofactors[1] + xz * cofactors[2]);
  float c[6];
  for (int n = 0; n < 6; n++) c[n] = (float)(cofactors[n] * scale);
  return (Matrix){{{c[0], c[1], c[2], 0}, {c[1], c[3], c[4], 0}, {c[2], c[4], c[5], 0}}};
}

// The water's impulse in this substep, if the body ends it at `velocity`. The last force F had the reaction -G a of the
// added mass taken from it. That is put back as it was then, since G changes with every cell that gets wet:
//
//   impulse = (F + G a) dt - G (v - v_last)
static wide forecast(const Immersion *water, wide velocity, float dt) {
  if (!water->wet_count) return splat(0);
  wide excitation = water->force + water->inertia;
  return excitation * dt - matrix_times(&water->added_mass, velocity - water->velocity);
}

// Solves M (v - v₀) = dt (weight + hydrostatic) + forecast(v) for v.
static wide free_velocity(Solid *body, const Surroundings *world) {
  Immersion *water = &body->water;
  Matrix mass = water->added_mass;
  // The diagonal grows by a trace, lest rounding hide a very light body behind an added mass of low rank.
  for (int n = 0; n < 3; n++) mass.row[n][n] += body->mass[n] + 1e-5F * mass.row[n][n];
  water->loaded = inverse_of(&mass);
  wide force = body->mass * rigid_vector(world->gravity, 0) + water->hydrostatic;
  wide impulse = force * world->dt + forecast(water, body->velocity, world->dt);
  return body->velocity + matrix_times(&water->loaded, impulse);
}

// The glass drags on a body as on the water. The water that clings to its wet surface also slows its spin.
static wide dragged(const Solid *body, const Surroundings *world) {
  float clinging = CLINGING_DEPTH * (float)body->water.wet_count * body->form.moments.moment / body->form.moments.area;
  float spin_inertia = angular_part(body->mass) + angular_part(body->water.added_mass.row[2]);
  wide rates = world->drag * (wide){1, 1, 1 + clinging / spin_inertia, 0};
  return body->velocity / (1 + rates * world->dt);
}

// @param give the mobility of what holds it, which is 0 if that is fixed
static void hold(Solid *body, wide jacobian, float give) {
  float compliance = give + HOLD_COMPLIANCE * rigid_dot(jacobian / (body->mass + (wide){0, 0, 0, 1}), jacobian);
  stiffen(&body->water.mobility, jacobian, compliance);
  stiffen(&body->water.damped, jacobian, compliance);
}

static void hold_by_row(Solid *body, const ContactRow *row, int side) {
  hold(body, row->jacobian[side], rigid_dot(row->response[!side], row->jacobian[!side]));
}

// Another free body holds it too, by its inertia. A light body between heavy ones would else meet their whole impulse
// with its own mass wherever the forecast is wrong, and throw the water about more in each substep than in the last.
static void hold_by_contact(Solids *solids, const Contact *it, const wide *velocities) {
  if (it->normal.impulse <= 0) return;
  bool within_friction = fabsf(it->tangent.impulse) < 0.99F * it->friction * it->normal.impulse;
  bool sticks = within_friction && fabsf(relative_speed(it, &it->tangent, velocities)) < STICKING_SPEED;
  for (int side = 0; side < 2; side++) {
    if (!yields(solids, it->solid[side])) continue;
    Solid *body = &solids->items[it->solid[side]];
    if (!body->water.wet_count) continue;
    hold_by_row(body, &it->normal, side);
    if (sticks) hold_by_row(body, &it->tangent, side);
  }
}

static void read_velocities(const Solids *solids, wide *velocities) {
  for (int n = 0; n < solids->count; n++) velocities[n] = solids->items[n].velocity;
  velocities[WALLS] = splat(0);
}

static float limit_on_speed(const Solids *solids, const Surroundings *world) {
  float fall = sqrtf(length(world->gravity) * maxf(world->tank.x, world->tank.y));
  float fastest = maxf(world->fastest_water, solids_top_speed(solids));
  EACH_BODY (body, solids) fastest = maxf(fastest, length(body->grip.velocity));
  return minf(BODY_SPEED_LIMIT * (fastest + fall) + 1, FASTEST_BODY);
}

// Contacts that contradict each other, as when a fixed solid crushes a body or two outlines are put through each other,
// build up impulses without end. Once these fling a body past the limit, it is stopped and they start afresh.
static void restrain(Solids *solids, wide *velocities) {
  bool flung = false;
  EACH_BODY (body, solids) {
    wide *velocity = &velocities[body - solids->items];
    if (speed_bound(body, *velocity) <= solids->speed_limit && fabsf(angular_part(*velocity)) <= FASTEST_BODY) continue;
    *velocity = splat(0);
    body->grip.impulse = (Vec2){0, 0};
    body->grip.twist = 0;
    body->water.velocity = body->water.inertia = body->water.force = splat(0);
    flung = true;
  }
  if (!flung) return;
  EACH_CONTACT (it, solids) it->normal.impulse = it->tangent.impulse = 0;
}

KERNEL void dynamics_plan(Solids *solids, const Surroundings *world) {
  if (!solids->free_count) return;
  float dt = world->dt;
  wide velocities[SOLID_SLOTS + 1];
  read_velocities(solids, velocities);
  EACH_BODY (body, solids) {
    wide painted = body->velocity;
    body->velocity = body == solids->pendulum ? pendulum_damped(body, world) : dragged(body, world);
    if (body->grip.held) grip_aim(body, world, body == solids->pendulum);
    velocities[body - solids->items] = free_velocity(body, world);
    body->velocity = painted;
  }
  solids->speed_limit = limit_on_speed(solids, world);
  contacts_find(solids, world, velocities, dt);
  tangles_age(solids, dt);
  impulses_prepare(solids, dt);
  impulses_warm_start(solids, velocities);
  impulses_solve(solids, velocities, dt);
  restrain(solids, velocities);

  EACH_BODY (body, solids) {
    body->water.mobility = diagonal_matrix(1 / body->mass);
    body->water.damped = body->water.loaded;
    if (!body->grip.held || body->grip.strained) continue;
    hold(body, jacobian_at(grip_arm(body), (Vec2){1, 0}), 0);
    hold(body, jacobian_at(grip_arm(body), (Vec2){0, 1}), 0);
  }
  EACH_CONTACT (it, solids) hold_by_contact(solids, it, velocities);
  EACH_BODY (body, solids) {
    Immersion *water = &body->water;
    wide planned = velocities[body - solids->items];
    water->unforced = planned - matrix_times(&water->mobility, forecast(water, planned, dt));
  }
}

// The length of the next of the equal slices into which these velocities would cut the time that is left.
static float slice_of(const Solids *solids, const wide *velocities, float left, int most_slices) {
  float travel = LONGEST_SLICE;
  float fastest = 0;
  float swerving = 0;
  EACH_SOLID (it, solids) {
    wide velocity = velocities[it - solids->items];
    float speed = speed_bound(it, velocity);
    fastest = maxf(fastest, speed);
    if (it->form.outline) travel = clampf(2 * it->form.moments.area / it->form.perimeter, SHORTEST_SLICE, travel);
    if (is_disc(&it->form)) continue;
    swerving = maxf(swerving, speed * fabsf(angular_part(velocity)) / (it->grip.held ? HELD_SWERVE : SLICE_SWERVE));
  }
  float slices = 1 + left * maxf(fastest / travel, sqrtf(swerving));
  return left / floorf(minf(slices, (float)most_slices));
}

// How long the bodies may move before one that a knock or a hand has sped up could meet something that is not listed.
static float time_foreseen(const Solids *solids, const wide *velocities) {
  float haste = 0;
  EACH_BODY (body, solids) {
    float gain = speed_bound(body, velocities[body - solids->items]) - body->foreseen;
    haste = maxf(haste, gain / (body->grip.held ? CONTACT_MARGIN / 2 : SHORTEST_SLICE));
  }
  return 1 / haste;
}

static void displace_all(Solids *solids, const wide *velocities, float time, float dt) {
  wide separations[SOLID_SLOTS + 1];
  for (int n = 0; n < solids->count; n++) separations[n] = splat(0);
  separations[WALLS] = splat(0);
  impulses_separate(solids, OVERLAP_GAIN * minf(1, FRAME_RATE * dt), separations);
  for (int n = 0; n < solids->count; n++) solid_displace(&solids->items[n], velocities[n] * time + separations[n]);
}

static void move_in_slices(Solids *solids, const Surroundings *world, wide *velocities) {
  float left = world->dt;
  for (int slices_left = MAX_SLICES; left > 0; slices_left--) {
    float time = slice_of(solids, velocities, left, slices_left);
    // For the whole substep in one slice, the contacts that were planned with will do.
    if (time < world->dt) {
      contacts_find(solids, world, velocities, time);
      impulses_prepare(solids, time);
    }
    impulses_solve(solids, velocities, world->dt);
    restrain(solids, velocities);
    // A knock may have set something turning.
    time = minf(time, slice_of(solids, velocities, left, slices_left));
    time = clampf(time_foreseen(solids, velocities), left / (float)slices_left, time);
    displace_all(solids, velocities, time, world->dt);
    left -= time;
  }
}

// The last resort against solids that crush a body: its centre stays in the tank.
static void keep_in_tank(Solid *body, Vec2 tank) {
  Vec2 centre = to_world(body->next, body->form.moments.centroid);
  Vec2 inside = {clampf(centre.x, 0, tank.x), clampf(centre.y, 0, tank.y)};
  solid_displace(body, rigid_vector(minus(inside, centre), 0));
}

// The pendulum alone rebounds, by a share of the speed with which it came.
static void rebound(Solids *solids, const Surroundings *world, const wide *arrivals, wide *velocities) {
  int pendulum = (int)(solids->pendulum - solids->items);
  bool any = false;
  EACH_CONTACT (it, solids) {
    if (it->normal.impulse <= 0 || (it->solid[0] != pendulum && it->solid[1] != pendulum)) continue;
    float speed = pendulum_rebound(-relative_speed(it, &it->normal, arrivals), world);
    if (speed == 0) continue;
    it->least_speed = speed;
    any = true;
  }
  if (!any) return;
  impulses_solve(solids, velocities, world->dt);
  restrain(solids, velocities);
}

KERNEL void dynamics_move(Solids *solids, const Surroundings *world) {
  solids->mismatch = 0;
  if (!solids->free_count) {
    EACH_SOLID (it, solids) solid_displace(it, it->velocity * world->dt);
    return;
  }
  wide velocities[SOLID_SLOTS + 1];
  wide arrivals[SOLID_SLOTS + 1];
  read_velocities(solids, velocities);
  read_velocities(solids, arrivals);
  EACH_BODY (body, solids) arrivals[body - solids->items] = body->arrival;
  move_in_slices(solids, world, velocities);
  if (solids->pendulum) rebound(solids, world, arrivals, velocities);
  EACH_BODY (body, solids) {
    wide change = velocities[body - solids->items] - body->velocity;
    if (body->water.wet_count) solids->mismatch += rigid_dot(body->mass * change, change);
    body->velocity = body->arrival = velocities[body - solids->items];
    keep_in_tank(body, world->tank);
  }
}

void dynamics_finish(Solids *solids) {
  EACH_SOLID (it, solids) {
    solids->sites_stale |= it->stale;
    it->last = it->now;
    it->now = it->next;
    it->swept = bounds_at(&it->form, it->now);
  }
}
