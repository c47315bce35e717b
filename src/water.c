// Ways to put water in the tank, and to stir it by hand.
#include "fluid.h"

clep_status clep_add_water(clep_fluid *fluid, const clep_water *water) {
  REQUIRE(fluid && water, CLEP_BAD_POINTER);
  TRY(clep_check_box(
      fluid, &(clep_box){water->x, water->y, water->width, water->height, water->vx, water->vy, water->spin, 0}));
  particles *all = &fluid->particles;
  clep_settle(fluid);
  clep_find_vacancies(fluid, all->count, false);
  int had = all->count, listed = clep_list_vacancies(fluid), capacity = clep_capacity(fluid);
  point low = in_cells(fluid, water->x, water->y),
        high = in_cells(fluid, water->x + water->width, water->y + water->height);
  point centre = times(plus(low, high), 0.5F), half = minus(high, centre),
        velocity = in_cells(fluid, water->vx, water->vy);
  for (int n = 0; n < listed && all->count < capacity; n++) {
    point at = {all->spare[1][n], all->spare[2][n]}, arm = minus(at, centre);
    if (at.x < low.x || at.x >= high.x || at.y < low.y || at.y >= high.y) continue;
    if (water->round && length((point){arm.x / half.x, arm.y / half.y}) > 1) continue;
    clep_append(all, at, plus(velocity, times(left_of(arm), (float)water->spin)));
  }
  add_disorder(fluid, all->count - had);
  return CLEP_OK;
}

clep_status clep_pour(clep_fluid *fluid, int count, double x, double y, double width, double speed) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  TRY(clep_check_place(fluid, x, y));
  TRY(clep_check_length(fluid, width, CLEP_BAD_WIDTH));
  REQUIRE(within(speed, 0, 1000), CLEP_BAD_SPEED);
  particles *all = &fluid->particles;
  REQUIRE(count == 0 || within(count, 0, clep_capacity(fluid) - all->count), CLEP_BAD_COUNT);
  clep_settle(fluid);
  const grid *g = &fluid->grid;
  point spout = in_cells(fluid, x, y), size = in_cells(fluid, width, speed), velocity = times(fluid->down, size.y);
  float spacing = 1 / (maxf(size.x, 1) * (float)fluid->sites.per_cell);
  bool homeless = false;
  // A slab at rest density: each particle a little farther down, and a golden share of the width farther across.
  for (int n = 0; n < count; n++) {
    float across = (float)(fluid->poured++ * 2654435769U) / 4294967296.0F - 0.5F;
    point at = plus(spout, turned((point){((float)n + 0.5F) * spacing, across * size.x}, fluid->down));
    bool room = clep_is_free(fluid, at);
    if (room) {
      // Water that flows away from the spout as fast as it is poured makes its own room.
      int cell = cell_at(g, (int)at.x, (int)at.y);
      float away = dot((point){g->velocity[0][cell], g->velocity[1][cell]}, fluid->down);
      room = g->wetness[cell] <= 0 || away > size.y / 2;
    }
    homeless |= !room;
    clep_append(all, room ? at : (point){HOMELESS, 0}, room ? velocity : (point){0, 0});
  }
  if (homeless) clep_rehome(fluid);
  return CLEP_OK;
}

clep_status clep_stir(clep_fluid *fluid, double x, double y, double vx, double vy, double radius) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  TRY(clep_check_place(fluid, x, y));
  TRY(clep_check_motion(vx, vy, 0));
  TRY(clep_check_length(fluid, radius, CLEP_BAD_RADIUS));
  const particles all = fluid->particles;
  point centre = in_cells(fluid, x, y), velocity = in_cells(fluid, vx, vy);
  float reach = maxf(in_cells(fluid, radius, 0).x, 1e-6F), falloff = 1 / (reach * reach);
  clep_pad(&all);
  for (int p = 0; p < all.count; p += 4) {
    wide dx = load(all.x + p) - centre.x, dy = load(all.y + p) - centre.y;
    wide grip = positive(1 - (dx * dx + dy * dy) * falloff);
    if (!lanes(grip > 0)) continue;
    store(all.vx + p, mix(load(all.vx + p), splat(velocity.x), grip * grip));
    store(all.vy + p, mix(load(all.vy + p), splat(velocity.y), grip * grip));
  }
  return CLEP_OK;
}
