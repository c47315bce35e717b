// The list of solids, and their motion.
#include "fluid.h"

solid *clep_find_solid(clep_fluid *fluid, int id) {
  for (int n = 0; n < fluid->solid_count; n++) {
    if (fluid->solids[n].id == id) return &fluid->solids[n];
  }
  return NULL;
}

void clep_bound_solid(solid *box) {
  bounds now = bounds_of(box->half, box->now, 2), next = bounds_of(box->half, box->next, 2);
  store(box->swept, greater((wide){now.high.x, now.high.y, -now.low.x, -now.low.y},
                            (wide){next.high.x, next.high.y, -next.low.x, -next.low.y}));
}

void clep_solids_changed(clep_fluid *fluid) {
  fluid->repaint = true;
  fluid->sites.capacity = -1;
  fluid->pendulum.box = clep_find_solid(fluid, PENDULUM_ID);
}

// Counts the open sites only if the water might not fit. `slack` more particles than sites are let pass.
static bool has_room(clep_fluid *fluid, float slack) {
  float area = (float)(fluid->grid.cols * fluid->grid.rows), count = (float)fluid->particles.count;
  for (const solid *box = fluid->solids; box < fluid->solids + fluid->solid_count; box++) {
    area -= 4 * (box->half.x + 1.5F) * (box->half.y + 1.5F);
  }
  if (count <= maxf(0, area) * (float)fluid->sites.per_cell) return true;
  int capacity = clep_capacity(fluid);
  return capacity > 0 && count <= (float)capacity + slack;
}

clep_status clep_place_solid(clep_fluid *fluid, const solid *box) {
  solid *slot = clep_find_solid(fluid, box->id);
  bool known = slot != NULL;
  if (!known) {
    REQUIRE(box->id == PENDULUM_ID || fluid->solid_count - (fluid->pendulum.box != NULL) < CLEP_MAX_SOLIDS,
            CLEP_BAD_ID);
    slot = &fluid->solids[fluid->solid_count++];
  }
  solid old = *slot;
  *slot = *box;
  slot->next = slot->now;
  clep_bound_solid(slot);
  clep_solids_changed(fluid);
  // The sites under a box change in number as it moves; that alone does not make a full tank refuse it.
  if (has_room(fluid, known && box->half.x == old.half.x && box->half.y == old.half.y
                          ? (box->half.x + box->half.y) * (float)fluid->sites.per_cell
                          : 0)) {
    fluid->unsettled = true;
    return CLEP_OK;
  }
  *slot = old;
  fluid->solid_count -= !known;
  clep_solids_changed(fluid);
  return CLEP_NO_ROOM;
}

void clep_drop_solid(clep_fluid *fluid, int id) {
  solid *slot = clep_find_solid(fluid, id);
  if (!slot) return;
  *slot = fluid->solids[--fluid->solid_count];
  clep_solids_changed(fluid);
}

clep_status clep_set_solid(clep_fluid *fluid, int id, const clep_box *box) {
  REQUIRE(fluid && box, CLEP_BAD_POINTER);
  REQUIRE(id >= 0, CLEP_BAD_ID);
  TRY(clep_check_box(fluid, box));
  float angle = wrapped(box->angle);
  return clep_place_solid(fluid, &(solid){.id = id,
                                          .half = in_cells(fluid, box->width / 2, box->height / 2),
                                          .now = {in_cells(fluid, box->x, box->y), turn_of(angle)},
                                          .velocity = in_cells(fluid, box->vx, box->vy),
                                          .angle = angle,
                                          .spin = (float)box->spin});
}

clep_status clep_remove_solid(clep_fluid *fluid, int id) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  REQUIRE(id >= 0, CLEP_BAD_ID);
  clep_drop_solid(fluid, id);
  return CLEP_OK;
}

float clep_fastest_solid(const clep_fluid *fluid) {
  float fastest = 0;
  for (int n = 0; n < fluid->solid_count; n++) fastest = maxf(fastest, top_speed(&fluid->solids[n]));
  return fastest;
}

void clep_plan_solids(clep_fluid *fluid) {
  float dt = fluid->substep.dt;
  clep_plan_pendulum(fluid);
  for (solid *box = fluid->solids; box < fluid->solids + fluid->solid_count; box++) {
    if (box->id != PENDULUM_ID) {
      box->angle = wrapped(box->angle + box->spin * dt);
      box->next = (pose){plus(box->now.centre, times(box->velocity, dt)), turn_of(box->angle)};
    }
    clep_bound_solid(box);
  }
}

void clep_advance_solids(clep_fluid *fluid) {
  for (int n = 0; n < fluid->solid_count; n++) fluid->solids[n].now = fluid->solids[n].next;
  if (fluid->pendulum.box || clep_fastest_solid(fluid) > 0) clep_solids_changed(fluid);
}
