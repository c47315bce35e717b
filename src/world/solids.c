// The calls that add, move, hold and read solids, and the pendulum among them.
#include "base/constants.h"
#include "bodies/cover.h"
#include "bodies/grip.h"
#include "world/arguments.h"
#include "world/placement.h"
#include <stdlib.h>

#define WATER_DENSITY 1000.0 // kg/m³

// Counts the open sites only if the water might not fit. `slack` more particles than sites are let pass.
static bool has_room(clep_fluid *fluid, float slack) {
  float area = size_of(fluid).x * size_of(fluid).y;
  EACH_SOLID (it, &fluid->solids) area -= it->form.moments.area + it->form.perimeter + 4;
  float count = (float)fluid->particles.count;
  if (count <= maxf(0, area) * (float)fluid->sites.per_cell) return true;
  int capacity = capacity_of_tank(fluid);
  return capacity > 0 && count <= (float)capacity + slack;
}

// How far any part of a solid has been moved since the water was last cleared from it.
static float jump_of(const Solid *old, const Solid *moved) {
  Vec2 turn = minus(moved->next.rotation, old->now.rotation);
  return length(minus(moved->next.centre, old->now.centre)) + length(turn) * (moved->extent + length(moved->pivot));
}

// Notes how the water is to be cleared from a solid. A thin one that is moved a little way sweeps it along, as a cup
// must. Any other is put down on it.
static void plan_landing(Solid *it, const Solid *old, bool same_form) {
  float jump = same_form ? jump_of(old, it) : INFINITY;
  bool thin = shape_may_be_thin(&it->form);
  it->landed = true;
  it->nudged = !thin && !old->landed && jump < CLEARANCE;
  if (thin && it->id != PENDULUM_ID && jump < MAX_TRAVEL) {
    it->now = old->now;
    it->swept = bounds_union(it->swept, bounds_at(&it->form, it->now));
  }
  it->dropped = old->dropped || !bounds_overlap(old->swept, it->swept);
}

// Adds a solid, or puts it in place of the one with its id. Its outline is the list's from then on.
static clep_status put_solid(clep_fluid *fluid, Solid *it) {
  Solids *solids = &fluid->solids;
  bool known = solids_find(solids, it->id) != NULL;
  int others = solids->count - (solids->pendulum != NULL);
  REQUIRE(known || it->id == PENDULUM_ID || others < CLEP_MAX_SOLIDS, CLEP_BAD_ID);
  REQUIRE(solids_reserve(solids, it, 1, plane_cells(fluid->grid.layout.plane)), CLEP_NO_MEMORY);
  Solid old = known ? *solids_find(solids, it->id) : (Solid){.swept = EMPTY_BOUNDS, .paint = it->swept};
  bool same_form = known && shapes_match(&old.form, &it->form);
  it->last = it->next;
  it->paint = old.paint;
  it->arrival = it->water.velocity = it->velocity;
  plan_landing(it, &old, same_form);
  Solid *place = solids_put(solids, it);
  // The sites under a solid change in number as it moves; that alone does not make a full tank refuse it.
  if (!has_room(fluid, same_form ? it->form.perimeter / 4 * (float)fluid->sites.per_cell : 0)) {
    if (known)
      solids_put(solids, &old);
    else
      solids_drop_last(solids);
    return CLEP_NO_ROOM;
  }
  solids->any_landed = true;
  if (old.form.outline != place->form.outline) free(old.form.outline);
  return CLEP_OK;
}

static clep_status check_outline(const clep_solid *solid, double cell_size) {
  REQUIRE(within(solid->loop_count, 1, CLEP_MAX_OUTLINE_POINTS), CLEP_BAD_OUTLINE_SIZE);
  REQUIRE(solid->points && solid->ends, CLEP_BAD_POINTER);
  int count = 0;
  for (int loop = 0; loop < solid->loop_count; loop++) {
    REQUIRE(solid->ends[loop] <= CLEP_MAX_OUTLINE_POINTS, CLEP_BAD_OUTLINE_SIZE);
    REQUIRE(solid->ends[loop] >= count + 3, CLEP_BAD_OUTLINE_LOOP);
    count = solid->ends[loop];
  }
  for (int n = 0; n < 2 * count; n++) {
    REQUIRE(fabs(solid->points[n]) <= MAX_ARGUMENT_CELLS * cell_size, CLEP_BAD_OUTLINE_POINT);
  }
  return CLEP_OK;
}

// Shares the outline of `old` if it is the same, as it is when a solid is moved on every frame.
static clep_status make_outline(const clep_solid *solid, double cell_size, const Solid *old, Shape *form) {
  TRY(check_outline(solid, cell_size));
  Loops loops = {solid->points, solid->ends, solid->loop_count, cell_size};
  if (old && old->form.outline && polygon_matches(old->form.outline, &loops)) {
    *form = old->form;
    return CLEP_OK;
  }
  REQUIRE(shape_of_outline(&loops, form), CLEP_NO_MEMORY);
  // Points on one line enclose no more than their rounding does.
  if (form->moments.area > 1e-7F * form->perimeter * length(minus(form->box.high, form->box.low))) return CLEP_OK;
  free(form->outline);
  return CLEP_BAD_OUTLINE_AREA;
}

static clep_status make_box(const clep_fluid *fluid, double width, double height, double radius, Shape *form) {
  double cell_size = fluid->options.cell_size;
  if (radius != 0) TRY(check_length(radius, cell_size, CLEP_BAD_RADIUS));
  TRY(check_length(width, cell_size, CLEP_BAD_WIDTH));
  TRY(check_length(height, cell_size, CLEP_BAD_HEIGHT));
  *form = shape_of_box(vector_to_cells(fluid, width / 2, height / 2), to_cells(fluid, radius));
  return CLEP_OK;
}

static clep_status make_shape(const clep_fluid *fluid, const clep_solid *solid, const Solid *old, Shape *form) {
  if (solid->loop_count || solid->points) return make_outline(solid, fluid->options.cell_size, old, form);
  bool disc = solid->width == 0 && solid->height == 0 && solid->radius != 0;
  if (!disc) return make_box(fluid, solid->width, solid->height, solid->radius, form);
  TRY(check_length(solid->radius, fluid->options.cell_size, CLEP_BAD_RADIUS));
  *form = shape_of_box(vector_to_cells(fluid, solid->radius, solid->radius), to_cells(fluid, solid->radius));
  return CLEP_OK;
}

clep_status clep_put_solid(clep_fluid *fluid, int id, const clep_solid *solid) {
  REQUIRE(fluid && solid, CLEP_BAD_POINTER);
  REQUIRE(id >= 0, CLEP_BAD_ID);
  TRY(check_position(solid->x, solid->y, fluid->options.cell_size));
  TRY(check_angle(solid->angle));
  TRY(check_motion(solid->vx, solid->vy, solid->spin));
  REQUIRE(solid->density == 0 || within(solid->density, 0.001, 1000), CLEP_BAD_DENSITY);
  TRY(check_position(solid->ballast_x, solid->ballast_y, fluid->options.cell_size) ? CLEP_BAD_BALLAST : CLEP_OK);
  const Solid *old = solids_find(&fluid->solids, id);
  const Polygon *old_outline = old ? old->form.outline : NULL;
  Solid made = {.id = id, .density = (float)solid->density, .friction = FRICTION};
  TRY(make_shape(fluid, solid, old, &made.form));
  Vec2 ballast = vector_to_cells(fluid, solid->ballast_x, solid->ballast_y);
  if (is_free(&made)) made.pivot = solid->ballasted ? ballast : made.form.moments.centroid;
  solid_weigh(&made);
  solid_place(&made, vector_to_cells(fluid, solid->x, solid->y), wrap_angle(solid->angle));
  wide of_origin = rigid_vector(vector_to_cells(fluid, solid->vx, solid->vy), (float)solid->spin);
  Vec2 to_pivot = rotate(made.pivot, made.next.rotation);
  made.velocity = rigid_vector(velocity_at_arm(of_origin, to_pivot), (float)solid->spin);
  clep_status status = put_solid(fluid, &made);
  if (status != CLEP_OK && made.form.outline != old_outline) free(made.form.outline);
  return status;
}

clep_status clep_set_solid(clep_fluid *fluid, int id, const clep_box *box) {
  REQUIRE(box, CLEP_BAD_POINTER);
  return clep_put_solid(fluid, id,
                        &(clep_solid){.x = box->x,
                                      .y = box->y,
                                      .width = box->width,
                                      .height = box->height,
                                      .angle = box->angle,
                                      .vx = box->vx,
                                      .vy = box->vy,
                                      .spin = box->spin});
}

clep_status clep_remove_solid(clep_fluid *fluid, int id) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  REQUIRE(id >= 0, CLEP_BAD_ID);
  solids_remove(&fluid->solids, id);
  return CLEP_OK;
}

static clep_status look_up(const clep_fluid *fluid, int id, Solid **found) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  *found = id >= 0 ? solids_find(&fluid->solids, id) : NULL;
  return *found ? CLEP_OK : CLEP_NO_SOLID;
}

// The water's force in the last substep, and its moment about the solid's origin.
static wide water_force_on(const clep_fluid *fluid, const Solid *it) {
  if (fluid->substep.dt == 0) return splat(0);
  if (!is_free(it)) return pressure_force_on(it, &fluid->grid, fluid->substep, fluid->scratch);
  wide force = it->water.force + it->water.hydrostatic;
  float shift = cross(rotate(it->pivot, it->last.rotation), linear_part(force));
  return rigid_vector(linear_part(force), angular_part(force) + shift);
}

clep_status clep_get_solid(clep_fluid *fluid, int id, clep_solid_state *state) {
  REQUIRE(state, CLEP_BAD_POINTER);
  Solid *it = NULL;
  TRY(look_up(fluid, id, &it));
  Vec2 velocity = velocity_at_arm(it->velocity, minus(it->next.centre, centre_of(it, it->next)));
  wide force = water_force_on(fluid, it);
  double metres = fluid->options.cell_size;
  double newtons = WATER_DENSITY * metres * metres * metres / drag_decay(fluid->substep);
  *state = (clep_solid_state){.x = it->next.centre.x * metres,
                              .y = it->next.centre.y * metres,
                              .angle = it->angle,
                              .vx = velocity.x * metres,
                              .vy = velocity.y * metres,
                              .spin = angular_part(it->velocity),
                              .fx = force[0] * newtons,
                              .fy = force[1] * newtons,
                              .torque = angular_part(force) * newtons * metres};
  return CLEP_OK;
}

clep_status clep_grab(clep_fluid *fluid, int id, double x, double y) {
  Solid *body = NULL;
  TRY(look_up(fluid, id, &body));
  TRY(check_position(x, y, fluid->options.cell_size));
  REQUIRE(is_free(body), CLEP_NOT_FREE);
  Vec2 at = clamped_to(vector_to_cells(fluid, x, y), size_of(fluid));
  body->grip = (Grip){.held = true, .anchor = to_local(body->next, at), .target = at};
  return CLEP_OK;
}

clep_status clep_move_grip(clep_fluid *fluid, int id, double x, double y) {
  Solid *body = NULL;
  TRY(look_up(fluid, id, &body));
  TRY(check_position(x, y, fluid->options.cell_size));
  REQUIRE(body->grip.held, CLEP_NOT_HELD);
  body->grip.target = clamped_to(vector_to_cells(fluid, x, y), size_of(fluid));
  return CLEP_OK;
}

clep_status clep_release(clep_fluid *fluid, int id) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  REQUIRE(id >= 0, CLEP_BAD_ID);
  Solid *body = solids_find(&fluid->solids, id);
  if (body) body->grip = (Grip){0};
  return CLEP_OK;
}

clep_status clep_hang_with(clep_fluid *fluid, const clep_pendulum *pendulum, const clep_hanging *hanging) {
  REQUIRE(fluid && pendulum && hanging, CLEP_BAD_POINTER);
  TRY(check_position(pendulum->x, pendulum->y, fluid->options.cell_size));
  Solid box = {.id = PENDULUM_ID, .density = CLEP_PENDULUM_DENSITY};
  TRY(make_box(fluid, pendulum->width, pendulum->height, hanging->radius, &box.form));
  REQUIRE(within(pendulum->arm, 0, fluid->height), CLEP_BAD_ARM);
  if (hanging->at_angle) TRY(check_angle(hanging->angle));
  const Solid *swinging = hanging->at_angle ? NULL : fluid->solids.pendulum;
  float angle = hanging->at_angle ? wrap_angle(hanging->angle) : 0;
  Vec2 pin = vector_to_cells(fluid, pendulum->x, pendulum->y);
  box.grip = (Grip){.held = true, .target = pin};
  solid_weigh(&box);
  pendulum_seat(&box, pin, to_cells(fluid, pendulum->arm), swinging ? swinging->angle : angle, size_of(fluid));
  if (swinging) pendulum_set_spin(&box, angular_part(swinging->velocity));
  return put_solid(fluid, &box);
}

clep_status clep_hang(clep_fluid *fluid, const clep_pendulum *pendulum) {
  return clep_hang_with(fluid, pendulum, &(clep_hanging){0});
}

clep_status clep_unhang(clep_fluid *fluid) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  solids_remove(&fluid->solids, PENDULUM_ID);
  return CLEP_OK;
}

clep_status clep_move_pin(clep_fluid *fluid, double x, double y) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  TRY(check_position(x, y, fluid->options.cell_size));
  REQUIRE(fluid->solids.pendulum, CLEP_NO_PENDULUM);
  fluid->solids.pendulum->grip.target = clamped_to(vector_to_cells(fluid, x, y), size_of(fluid));
  return CLEP_OK;
}

clep_status clep_add_spin(clep_fluid *fluid, double spin) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  TRY(check_motion(0, 0, spin));
  Solid *box = fluid->solids.pendulum;
  REQUIRE(box, CLEP_NO_PENDULUM);
  pendulum_set_spin(box, angular_part(box->velocity) + (float)spin);
  return CLEP_OK;
}

clep_status clep_get_swing(const clep_fluid *fluid, clep_swing *swing) {
  REQUIRE(fluid && swing, CLEP_BAD_POINTER);
  const Solid *box = fluid->solids.pendulum;
  REQUIRE(box, CLEP_NO_PENDULUM);
  Vec2 pin = grip_point(box);
  double metres = fluid->options.cell_size;
  *swing = (clep_swing){pin.x * metres, pin.y * metres, box->angle, angular_part(box->velocity)};
  return CLEP_OK;
}
