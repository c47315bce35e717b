// Random calls on random tanks. Usage: property_test [FIRST_SEED END_SEED]
#include "check.h"

enum { SEEDS = 60, CALLS = 120, SOLIDS = 5, SCRIBBLE_POINTS = 9, DYES = 4 };

typedef struct {
  clep_fluid *fluid;
  uint64_t seed, state;
  int count;      // what the calls so far must have left
  double impetus; // m/s: the fastest that anything has been told to move or could have fallen
  int dyed[DYES]; // how many particles had each dye after the last call; the first is clear
} trial;

static double any(trial *t, double low, double high) { return random_in(&t->state, low, high); }
static bool chance(trial *t, double share) { return any(t, 0, 1) < share; }

static clep_tank tank_of(const trial *t) {
  clep_tank tank;
  OK(clep_get_tank(t->fluid, &tank));
  return tank;
}

static int capacity_of(const trial *t) {
  int capacity = 0;
  OK(clep_get_capacity(t->fluid, &capacity));
  return capacity;
}

static double any_speed(trial *t) {
  double speed = any(t, -5, 5);
  t->impetus = fmax(t->impetus, 2 * fabs(speed));
  return speed;
}

// Odd seeds keep the default methods.
static clep_options any_options(trial *t) {
  clep_options options = with_cells_of(any(t, 0.03, 0.1));
  options.drag = chance(t, 0.3) ? 0 : any(t, 0, 2);
  if (t->seed % 2) return options;
  options.transfer = (clep_transfer)any(t, 0, 4);
  options.kernel = (clep_kernel)any(t, 0, 3);
  options.pressure = (clep_pressure)any(t, 0, 4);
  options.advection = (clep_advection)any(t, 0, 3);
  options.drift = (clep_drift)any(t, 0, 4);
  options.particles_per_cell = (int)any(t, 1, 7);
  options.cfl = any(t, 1, 10);
  options.viscosity = chance(t, 0.3) ? any(t, 0, 0.1) : 0;
  return options;
}

static clep_box any_box(trial *t) {
  clep_tank tank = tank_of(t);
  clep_box box = {0};
  box.x = any(t, -0.1, 1.1) * tank.width;
  box.y = any(t, -0.1, 1.1) * tank.height;
  box.width = any(t, 0.01, 0.4) * tank.width;
  box.height = any(t, 0.01, 0.4) * tank.height;
  box.angle = chance(t, 0.5) ? 0 : any(t, -4, 4);
  if (chance(t, 0.5)) return box;
  box.vx = any_speed(t);
  box.vy = any_speed(t);
  box.spin = any_speed(t);
  return box;
}

// Puts a solid of any kind where the box is: the box, with or without round corners, a disc, or a scribble whose loops
// may cross. Half of them are free.
static clep_status put_any_solid(trial *t, int id, clep_box box) {
  clep_solid solid = {box.x, box.y, box.angle, box.vx, box.vy, box.spin, box.width, box.height, .radius = 0};
  double points[2 * SCRIBBLE_POINTS];
  const int ends[] = {3, SCRIBBLE_POINTS};
  double kind = any(t, 0, 1);
  if (kind < 0.4) solid.radius = any(t, 0, 0.6) * box.width;
  if (kind < 0.2) solid.width = solid.height = 0;
  if (kind > 0.6) {
    for (int n = 0; n < 2 * SCRIBBLE_POINTS; n++) points[n] = any(t, -0.5, 0.5) * (n % 2 ? box.height : box.width);
    solid.points = points;
    solid.ends = ends;
    solid.loop_count = chance(t, 0.5) ? 1 : 2;
  }
  if (chance(t, 0.5)) solid.density = 0.02 * pow(1000, any(t, 0, 1));
  solid.ballasted = chance(t, 0.2);
  solid.ballast_y = -box.height / 2;
  return clep_put_solid(t->fluid, id, &solid);
}

// Each of these is refused unless the solid is free, or held.
static void handle_solid(trial *t, int id, Vec2 at) {
  if (chance(t, 0.4))
    clep_grab(t->fluid, id, at.x, at.y);
  else if (chance(t, 0.7))
    clep_move_grip(t->fluid, id, at.x, at.y);
  else
    OK(clep_release(t->fluid, id));
}

static void change_solids(trial *t, clep_box box) {
  int id = (int)any(t, 0, SOLIDS);
  clep_status status = CLEP_OK;
  if (chance(t, 0.5))
    status = put_any_solid(t, id, box);
  else if (chance(t, 0.3))
    handle_solid(t, id, (Vec2){(float)box.x, (float)box.y});
  else if (chance(t, 0.3))
    OK(clep_remove_solid(t->fluid, id));
  else if (chance(t, 0.6))
    status = clep_hang(t->fluid, &(clep_pendulum){box.x, box.y, box.width, box.height, box.height});
  else if (chance(t, 0.3))
    OK(clep_unhang(t->fluid));
  else if (t->fluid->solids.pendulum)
    OK(clep_move_pin(t->fluid, box.x, box.y));
  CHECK(status == CLEP_OK || status == CLEP_NO_ROOM, "seed %d: %s", (int)t->seed, clep_status_text(status));
}

// As floats, these would be a NaN, a subnormal and -0.
static const uint32_t PALETTE[DYES] = {0, 0x7FA000FF, 0x00000080, 0x80000000};

// Counts the dyes again. Of those that were there, no particle may have changed its own, and any that are new must have
// `added`: an index of the palette, or -1 where the call may change any.
static void check_dyes(trial *t, int added) {
  const uint32_t *dye = NULL;
  OK(clep_get_dye(t->fluid, &dye));
  int gained = tank_of(t).count;
  int counted = 0;
  for (int n = 0; n < DYES; n++) gained -= t->dyed[n];
  for (int n = 0; n < DYES; n++) {
    int now = 0;
    for (int p = 0, count = tank_of(t).count; p < count; p++) now += (dye ? dye[p] : 0) == PALETTE[n];
    bool right = gained < 0 ? now <= t->dyed[n] : now == t->dyed[n] + (n == added ? gained : 0);
    CHECK(added < 0 || right, "seed %d: dye %d went from %d to %d", (int)t->seed, n, t->dyed[n], now);
    t->dyed[n] = now;
    counted += now;
  }
  CHECK(counted == tank_of(t).count, "seed %d: a dye that nobody brought", (int)t->seed);
}

static void change_water(trial *t, clep_box box) {
  int capacity = capacity_of(t);
  int dye = (int)(t->state >> 40) % DYES;
  clep_water region = {box.x, box.y, box.width, box.height, box.vx, box.vy, 0, chance(t, 0.5)};
  if (chance(t, 0.3)) {
    t->count = chance(t, 0.1) ? capacity : (int)any(t, 0, capacity);
    OK(clep_set_count(t->fluid, t->count));
    dye = 0;
  } else if (chance(t, 0.3)) {
    int poured = (int)any(t, 0, mini(200, maxi(0, capacity - t->count)));
    OK(clep_pour_from(t->fluid, poured, &(clep_spout){box.x, box.y, box.width, fabs(box.vx), box.angle, PALETTE[dye]}));
    t->count += poured;
  } else if (chance(t, 0.3)) {
    int removed = 0;
    OK(clep_remove_water(t->fluid, &region, &removed));
    t->count -= removed;
  } else if (chance(t, 0.1)) {
    OK(clep_fade_dye(t->fluid, 255));
    dye = -1;
  } else if (chance(t, 0.5)) {
    OK(clep_stir_dye(t->fluid, box.x, box.y, box.vx, box.vy, box.width, PALETTE[dye]));
    dye = -1;
  } else {
    OK(clep_add_dyed_water(t->fluid, &region, PALETTE[dye]));
    int count = tank_of(t).count;
    CHECK(count >= t->count && count <= maxi(t->count, capacity), "seed %d", (int)t->seed);
    t->count = count;
  }
  check_dyes(t, dye);
}

static void change_tank(trial *t) {
  clep_options old = t->fluid->options;
  clep_options options = any_options(t);
  if (chance(t, 0.7)) {
    double width = any(t, 0.2, 2);
    double height = any(t, 0.2, 2);
    OK(clep_resize(t->fluid, width, height));
  } else {
    OK(clep_set_options(t->fluid, &options));
    double scale = old.cell_size / options.cell_size;
    t->count = (int)rint(t->count * scale * scale * options.particles_per_cell / old.particles_per_cell);
    check_dyes(t, -1);
  }
  // A resize to the same cells keeps even water that solids have crowded.
  int count = tank_of(t).count;
  CHECK(count == t->count || count == mini(t->count, capacity_of(t)), "seed %d: %d of %d", (int)t->seed, count,
        t->count);
  t->count = count;
}

static void make_call(trial *t) {
  double roll = any(t, 0, 1);
  clep_box box = any_box(t);
  if (roll < 0.15)
    change_solids(t, box);
  else if (roll < 0.3)
    change_water(t, box);
  else if (roll < 0.35)
    change_tank(t);
  else if (roll < 0.4)
    OK(clep_set_gravity(t->fluid, 3 * box.vx, 3 * box.vy));
  else
    OK(clep_step(t->fluid, chance(t, 0.7) ? FRAME : any(t, 0, 0.05)));
}

static void check_water(const trial *t, int call) {
  clep_particles view;
  OK(clep_get_particles(t->fluid, &view));
  clep_tank tank = tank_of(t);
  CHECK(view.count == t->count, "seed %d call %d: %d Particles of %d", (int)t->seed, call, view.count, t->count);
  for (int p = 0; p < view.count; p++) {
    CHECK(within(view.x[p], 0, tank.width) && within(view.y[p], 0, tank.height) && isfinite(view.vx[p] + view.vy[p]),
          "seed %d call %d: (%g, %g) at (%g, %g)", (int)t->seed, call, view.x[p], view.y[p], view.vx[p], view.vy[p]);
  }
  EACH_SOLID (solid, &t->fluid->solids) {
    for (int p = 0; p < view.count; p++) {
      WideVec2 at = splat_point(position_of(&t->fluid->particles, p));
      CHECK(solid_distance(solid, solid->now, at, 1)[0] > -1e-3F || capacity_of(t) == 0,
            "seed %d call %d: a particle is inside solid %d", (int)t->seed, call, solid->id);
    }
  }
  for (int id = 0; id < SOLIDS; id++) {
    clep_solid_state it;
    if (clep_get_solid(t->fluid, id, &it) != CLEP_OK) continue;
    CHECK(isfinite(it.x + it.y + it.angle + it.vx + it.vy + it.spin + it.fx + it.fy + it.torque),
          "seed %d call %d: solid %d is not finite", (int)t->seed, call, id);
  }
  double speed = measures_of(t->fluid).speed;
  CHECK(speed < 2 * t->impetus, "seed %d call %d: rms speed %g", (int)t->seed, call, speed);
}

// With nothing to drive it, the water gains no energy but what the volume's repair gives it in height.
static void check_energy(const trial *t) {
  clep_options options = with_cells_of(t->fluid->options.cell_size);
  for (int id = 0; id < SOLIDS; id++) OK(clep_remove_solid(t->fluid, id));
  OK(clep_unhang(t->fluid));
  OK(clep_set_options(t->fluid, &options));
  OK(clep_set_gravity(t->fluid, 0, 0));
  run_steps(t->fluid, 2);
  double before = measures_of(t->fluid).energy;
  run_steps(t->fluid, 20);
  double after = measures_of(t->fluid).energy;
  CHECK(after <= before + 1e-9, "seed %d: from %g to %g", (int)t->seed, before, after);
}

static uint64_t run_trial(uint64_t seed) {
  trial t = {.seed = seed, .state = seed * 977, .impetus = sqrt(2 * 15 * 3.0)};
  clep_options options = any_options(&t);
  double width = any(&t, 0.2, 2);
  double height = any(&t, 0.2, 2);
  OK(clep_create(width, height, &options, &t.fluid));
  for (int call = 0; call < CALLS; call++) {
    if (call)
      make_call(&t);
    else
      change_water(&t, any_box(&t));
    if (call % 2) check_water(&t, call);
    check_dyes(&t, 0);
  }
  check_energy(&t);
  uint64_t hash = hash_of(t.fluid);
  clep_destroy(t.fluid);
  return hash;
}

// Zero, or of either sign and any size from 1e-12 of the limit up to it.
static double wild(trial *t, double limit) {
  if (chance(t, 0.2)) return 0;
  double size = chance(t, 0.3) ? limit : limit * pow(10, any(t, -12, 0));
  return chance(t, 0.5) ? size : -size;
}

// Arguments at the edge of what is allowed. Some are refused, which is no fault.
static void make_wild_call(trial *t) {
  double far = (chance(t, 0.7) ? 20 : 1e6) * t->fluid->options.cell_size;
  double values[8];
  for (int n = 0; n < 8; n++) values[n] = wild(t, n < 4 ? far : 1000);
  clep_box box = {values[0], values[1], fabs(values[2]), fabs(values[3]), values[4], values[5], values[6], values[7]};
  double roll = any(t, 0, 1);
  if (roll < 0.15)
    put_any_solid(t, (int)any(t, 0, 2), box);
  else if (roll < 0.18)
    handle_solid(t, (int)any(t, 0, 2), (Vec2){(float)box.x, (float)box.y});
  else if (roll < 0.25)
    clep_remove_solid(t->fluid, (int)any(t, 0, 2));
  else if (roll < 0.3)
    clep_hang(t->fluid, &(clep_pendulum){box.x, box.y, box.width, box.height, fabs(wild(t, far))});
  else if (roll < 0.35)
    clep_move_pin(t->fluid, box.x, box.y);
  else if (roll < 0.4)
    clep_add_spin(t->fluid, box.spin);
  else if (roll < 0.5)
    clep_stir(t->fluid, box.x, box.y, box.vx, box.vy, box.width);
  else if (roll < 0.55)
    clep_add_water(t->fluid, &(clep_water){box.x, box.y, box.width, box.height, box.vx, box.vy, box.spin, true});
  else if (roll < 0.6)
    clep_pour_from(t->fluid, 9, &(clep_spout){box.x, box.y, box.width, fabs(box.vx), box.angle, 1});
  else if (roll < 0.63)
    clep_remove_water(t->fluid, &(clep_water){box.x, box.y, box.width, box.height, .round = true}, &t->count);
  else if (roll < 0.7)
    clep_set_gravity(t->fluid, box.vx, box.vy);
  else
    clep_step(t->fluid, fabs(wild(t, 0.02)));
  t->count = tank_of(t).count;
}

static void run_wild_trial(uint64_t seed) {
  trial t = {.seed = seed, .state = seed * 31, .impetus = INFINITY};
  clep_options options = any_options(&t);
  options.cell_size = pow(10, any(&t, -4, 2));
  options.viscosity = 0;
  t.fluid = make_tank(12, 10, options);
  OK(clep_set_count(t.fluid, (int)any(&t, 0, capacity_of(&t))));
  for (int call = 0; call < CALLS; call++) {
    make_wild_call(&t);
    check_water(&t, call);
  }
  clep_destroy(t.fluid);
}

static long first_seed = 0, end_seed = SEEDS;

static void random_calls_keep_the_water_whole(void) {
  for (long seed = first_seed; seed < end_seed; seed++) run_trial(seed);
}

static void so_do_calls_at_the_limits(void) {
  for (long seed = first_seed; seed < end_seed; seed++) run_wild_trial(seed);
}

// In these, the pressure solve flings a tiny, light body that is crushed among others.
static void a_flung_body_does_not_fling_the_water(void) {
  run_trial(1034);
  run_trial(2580);
}

static void the_same_calls_give_the_same_bits(void) {
  uint64_t first = run_trial(1);
  uint64_t second = run_trial(2);
  CHECK(run_trial(1) == first && run_trial(2) == second && first != second, "a second run differs");
}

int main(int count, char **words) {
  if (count == 3) {
    first_seed = strtol(words[1], NULL, 10);
    end_seed = strtol(words[2], NULL, 10);
  }
  PLAN(4);
  RUN(random_calls_keep_the_water_whole);
  RUN(so_do_calls_at_the_limits);
  RUN(a_flung_body_does_not_fling_the_water);
  RUN(the_same_calls_give_the_same_bits);
}
