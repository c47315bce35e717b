// Any number of threads gives the bits of one. It also runs under the thread sanitizer.
#include "../../examples/c/pool.h"
#include "check.h"

enum { COLS = 150, ROWS = 110, STEPS = 12 };
#define CELL 0.02

// A moving paddle, a ball, a pendulum, and a cup with thin walls.
static void furnish(clep_fluid *fluid) {
  const double cup[] = {-0.2, -0.1, 0.2, -0.1, 0.2, 0.2, 0.19, 0.2, 0.19, -0.09, -0.19, -0.09, -0.19, 0.2, -0.2, 0.2};
  const int ends[] = {8};
  OK(clep_set_solid(fluid, 0, &(clep_box){.x = 1.5, .y = 0.8, .width = 0.6, .height = 0.2, .vx = -2, .spin = 3}));
  OK(clep_put_solid(fluid, 1, &(clep_solid){.x = 0.5, .y = 1.3, .radius = 0.1, .density = 0.3}));
  OK(clep_put_solid(fluid, 2, &(clep_solid){.x = 0.7, .y = 0.5, .points = cup, .ends = ends, .loop_count = 1}));
  OK(clep_hang(fluid, &(clep_pendulum){.x = 2, .y = 1.9, .width = 0.5, .height = 0.2, .arm = 0.4}));
}

// Water that whirls fast enough to be sorted and to be traced in substeps.
static uint32_t play(clep_options options, const clep_workers *workers) {
  clep_fluid *fluid = make_tank(COLS, ROWS, options);
  OK(clep_set_workers(fluid, workers));
  furnish(fluid);
  OK(clep_add_dyed_water(fluid, &(clep_water){.width = 2.4, .height = 1.7, .spin = 9}, 0xFF0000FF));
  run_steps(fluid, STEPS / 2);
  OK(clep_resize(fluid, (COLS + 9) * CELL, (ROWS - 3) * CELL));
  OK(clep_pour(fluid, 50, 2.8, 2, 0.2, 3));
  run_steps(fluid, STEPS / 2);
  uint32_t hash = hash_of(fluid);
  clep_destroy(fluid);
  return hash;
}

static uint32_t play_on(int threads, clep_options options) {
  Pool *pool = pool_create(threads - 1);
  CHECK(pool, "no threads");
  clep_workers workers = pool_workers(pool);
  uint32_t hash = play(options, &workers);
  pool_destroy(pool);
  return hash;
}

static void any_number_of_threads_gives_the_same_bits(void) {
  uint32_t alone = play(with_cells_of(CELL), NULL);
  const int counts[] = {1, 2, 3, 7, CLEP_MAX_THREADS};
  for (int n = 0; n < 5; n++) CHECK(play_on(counts[n], with_cells_of(CELL)) == alone, "%d threads", counts[n]);
}

// Between them, these take every method of every stage.
static void so_does_every_method(void) {
  for (int n = 1; n < 4; n++) {
    clep_options options = with_cells_of(CELL);
    options.transfer = (clep_transfer)n;
    options.kernel = (clep_kernel)(n % 3);
    options.pressure = (clep_pressure)n;
    options.advection = (clep_advection)(n % 3);
    options.drift = (clep_drift)n;
    options.max_iterations = 8;
    options.viscosity = n == 1 ? 0.01 : 0;
    CHECK(play_on(1 + n, options) == play(options, NULL), "methods %d", n);
  }
}

// A task system that is so busy that it runs a step's tasks only when asked to finish them.
typedef struct {
  clep_task *task;
  void *context;
  int starts, finishes;
} Backlog;

static void put_off(clep_task *task, void *context, void *user) {
  Backlog *backlog = user;
  *backlog = (Backlog){task, context, backlog->starts + 1, backlog->finishes};
}

static void catch_up(void *user) {
  Backlog *backlog = user;
  for (int worker = 0; worker < 3; worker++) backlog->task(backlog->context, worker);
  backlog->finishes++;
}

static void a_step_does_not_wait_for_workers_that_are_late(void) {
  Backlog backlog = {0};
  clep_workers late = {.count = 3, .start = put_off, .finish = catch_up, .user = &backlog};
  CHECK(play(with_cells_of(CELL), &late) == play(with_cells_of(CELL), NULL), "the water differs");
  CHECK(backlog.starts == STEPS && backlog.finishes == STEPS, "%d starts, %d finishes", backlog.starts,
        backlog.finishes);
}

static void a_small_tank_calls_no_worker(void) {
  Backlog backlog = {0};
  clep_fluid *fluid = make_tank(20, 20, with_cells_of(CELL));
  OK(clep_set_workers(fluid, &(clep_workers){.count = 3, .start = put_off, .finish = catch_up, .user = &backlog}));
  OK(clep_set_count(fluid, 800));
  run_steps(fluid, 3);
  CHECK(backlog.starts == 0 && backlog.finishes == 0, "%d starts", backlog.starts);
  clep_destroy(fluid);
}

static void bad_workers_are_refused(void) {
  clep_fluid *fluid = make_tank(20, 20, with_cells_of(CELL));
  EXPECT(clep_set_workers(NULL, NULL), CLEP_BAD_POINTER);
  EXPECT(clep_set_workers(fluid, &(clep_workers){.count = 1, .start = put_off}), CLEP_BAD_POINTER);
  EXPECT(clep_set_workers(fluid, &(clep_workers){.count = -1}), CLEP_BAD_THREADS);
  EXPECT(clep_set_workers(fluid, &(clep_workers){.count = CLEP_MAX_THREADS}), CLEP_BAD_THREADS);
  CHECK(fluid->workers.count == 0, "a refusal has changed the workers");
  clep_destroy(fluid);
}

int main(void) {
  PLAN(5);
  RUN(any_number_of_threads_gives_the_same_bits);
  RUN(so_does_every_method);
  RUN(a_step_does_not_wait_for_workers_that_are_late);
  RUN(a_small_tank_calls_no_worker);
  RUN(bad_workers_are_refused);
}
