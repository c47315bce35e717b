// The hinged box: a physical pendulum whose pin is driven. The pressure solve adds the water's torque.
#include "fluid.h"

// The pin closes on its target in about this time, at no more than so many longest sides of the tank a second.
#define PIN_LAG (1.0F / 30)
#define PIN_SPEED 2.5F
#define PIN_CREEP 0.05F // from rest, or while it is blocked
// Seconds for which the pin gives way when the box is wedged above it.
#define BACKING 1.5F
// Damping per radian a second, which keeps a flung box from looping round its pin, and a limit on its spin.
#define WINDAGE 0.15F
#define MOST_SPIN 12.0F
// The share of its spin that the box gets back from a knock, and the least product of spin and its loss that is one.
#define BOUNCE 0.3F
#define KNOCK 0.2F

static point arm_of(const pendulum *body, point turn) { return turned((point){0, -body->arm}, turn); }

pose clep_hinge_pose(const pendulum *body, const hinge *state) {
  point turn = turn_of(state->angle);
  return (pose){plus(state->pin, arm_of(body, turn)), turn};
}

static float limited(float spin) { return clampf(spin, -MOST_SPIN, MOST_SPIN); }

// The hinge after the water's last torque.
static hinge pushed_by_water(const pendulum *body) {
  hinge pushed = body->state;
  pushed.spin = limited(pushed.spin + body->torque / body->inertia);
  return pushed;
}

// Gives the box the motion that takes the hinge from one state to another in a substep.
static void follow(const clep_fluid *fluid, const hinge *from, const hinge *to) {
  const pendulum *body = &fluid->pendulum;
  float rate = 1 / fluid->substep.dt;
  body->box->spin = (to->angle - from->angle) * rate;
  body->box->velocity =
      plus(times(minus(to->pin, from->pin), rate), times(left_of(arm_of(body, body->box->now.turn)), body->box->spin));
}

void clep_drive_pendulum(clep_fluid *fluid) {
  pendulum *body = &fluid->pendulum;
  if (!body->box) return;
  hinge *state = &body->state;
  float dt = fluid->substep.dt;
  point wanted = times(minus(body->target, state->pin), 1 / maxf(dt, PIN_LAG));
  // It gains speed only while it makes way, so a blocked pin leans on its box and does not hammer it.
  float distance = length(wanted) + 1e-9F, headway = maxf(0, dot(state->velocity, wanted) / distance);
  float speed = minf(PIN_SPEED * longest_side(fluid), PIN_CREEP * longest_side(fluid) + 3 * headway);
  wanted = times(wanted, minf(1, speed / distance));
  float uprightness = -dot(arm_of(body, body->box->now.turn), fluid->gravity),
        upright = body->arm * length(fluid->gravity);
  body->backing = uprightness > 0 ? maxf(0, body->backing - dt) : 0;
  if (body->backing > 0) wanted = times(fluid->down, body->arm / 2);
  // A box balanced on its pin would stay there, where a real one topples.
  if (uprightness > 0.9999F * upright) state->spin += dt / 2;
  // In the pin's frame, its acceleration is more gravity: I dω = m r × (g dt - dv).
  point push = minus(times(fluid->gravity, dt), minus(wanted, state->velocity));
  state->spin += body->mass / body->inertia * cross(arm_of(body, body->box->now.turn), push);
  float damping = (float)fluid->options.drag * (2 + WINDAGE * state->spin * state->spin);
  state->spin = limited(state->spin / (1 + damping * dt));
  state->velocity = wanted;
  // The water must see the motion that contacts allow, so rehearse it, with the water pushing as it last did.
  hinge pushed = pushed_by_water(body);
  hinge rehearsed = clep_move_hinge(fluid, pushed, dt);
  bool held = rehearsed.spin != pushed.spin;
  body->held_for = held ? mini(body->held_for + 1, 2) : 0;
  body->yield = held ? 0 : 1 / body->inertia;
  if (!held) rehearsed.angle = state->angle + state->spin * dt;
  follow(fluid, state, &rehearsed);
  bool blocked = dot(rehearsed.velocity, wanted) < dot(wanted, wanted) / 10 - 1;
  if (blocked && uprightness > upright / 2 && dot(wanted, fluid->down) < 0) body->backing = BACKING;
}

void clep_plan_pendulum(clep_fluid *fluid) {
  pendulum *body = &fluid->pendulum;
  if (!body->box) return;
  body->state = pushed_by_water(body);
  hinge moved = clep_move_hinge(fluid, body->state, fluid->substep.dt);
  follow(fluid, &body->state, &moved);
  float knock = moved.spin - body->state.spin;
  if (body->held_for < 2 && knock * body->state.spin < -KNOCK) moved.spin += BOUNCE * knock;
  moved.angle = wrapped(moved.angle);
  body->state = moved;
  body->box->next = clep_hinge_pose(body, &moved);
}

static point inside_tank(const clep_fluid *fluid, point at) {
  return (point){clampf(at.x, 0, tank_size(fluid).x), clampf(at.y, 0, tank_size(fluid).y)};
}

// Weighs a pendulum and puts it inside the tank. Returns its box.
solid clep_seat_pendulum(const clep_fluid *fluid, pendulum *body, point half) {
  half = (point){maxf(half.x, 1e-3F), maxf(half.y, 1e-3F)};
  // The grid paints no solid thinner than a cell or so, and the water pushes on all that it paints.
  body->mass = CLEP_PENDULUM_DENSITY * 4 * maxf(half.x, 0.5F) * maxf(half.y, 0.5F);
  body->inertia = body->mass * (dot(half, half) / 3 + body->arm * body->arm);
  body->torque = 0;
  body->target = inside_tank(fluid, body->target);
  hinge *state = &body->state;
  bounds box = bounds_of(half, clep_hinge_pose(body, state), 0);
  point over = minus(box.high, tank_size(fluid));
  state->pin.x += maxf(0, -box.low.x) - maxf(0, over.x);
  state->pin.y += maxf(0, -box.low.y) - maxf(0, over.y);
  state->pin = inside_tank(fluid, state->pin);
  pose at = clep_hinge_pose(body, state);
  return (solid){.id = PENDULUM_ID, .half = half, .now = at, .next = at};
}

clep_status clep_hang(clep_fluid *fluid, const clep_pendulum *shape) {
  REQUIRE(fluid && shape, CLEP_BAD_POINTER);
  TRY(clep_check_box(fluid, &(clep_box){.x = shape->x, .y = shape->y, .width = shape->width, .height = shape->height}));
  REQUIRE(within(shape->arm, 0, fluid->height), CLEP_BAD_ARM);
  pendulum old = fluid->pendulum, *body = &fluid->pendulum;
  if (!body->box) *body = (pendulum){0};
  body->state.pin = body->target = in_cells(fluid, shape->x, shape->y);
  body->state.velocity = (point){0, 0};
  body->arm = in_cells(fluid, 0, shape->arm).y;
  solid box = clep_seat_pendulum(fluid, body, in_cells(fluid, shape->width / 2, shape->height / 2));
  clep_status status = clep_place_solid(fluid, &box);
  if (status != CLEP_OK) *body = old;
  return status;
}

clep_status clep_unhang(clep_fluid *fluid) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  clep_drop_solid(fluid, PENDULUM_ID);
  return CLEP_OK;
}

clep_status clep_move_pin(clep_fluid *fluid, double x, double y) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  TRY(clep_check_place(fluid, x, y));
  REQUIRE(fluid->pendulum.box, CLEP_NO_PENDULUM);
  fluid->pendulum.target = inside_tank(fluid, in_cells(fluid, x, y));
  return CLEP_OK;
}

clep_status clep_add_spin(clep_fluid *fluid, double spin) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  TRY(clep_check_motion(0, 0, spin));
  REQUIRE(fluid->pendulum.box, CLEP_NO_PENDULUM);
  fluid->pendulum.state.spin = limited(fluid->pendulum.state.spin + (float)spin);
  return CLEP_OK;
}

clep_status clep_get_swing(const clep_fluid *fluid, clep_swing *swing) {
  REQUIRE(fluid && swing, CLEP_BAD_POINTER);
  REQUIRE(fluid->pendulum.box, CLEP_NO_PENDULUM);
  const hinge *state = &fluid->pendulum.state;
  double size = fluid->options.cell_size;
  *swing = (clep_swing){state->pin.x * size, state->pin.y * size, state->angle, state->spin};
  return CLEP_OK;
}
