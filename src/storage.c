// Lays out every array of a fluid in one allocation.
#include "fluid.h"
#include <stdlib.h>
#include <string.h>

enum { LINE = 64 }; // bytes in a cache line

// Hands out consecutive pieces. With a null start it only adds up their sizes.
typedef struct {
  char *start;
  size_t used;
} arena;

static void *take(arena *from, size_t bytes) {
  void *piece = from->start ? from->start + from->used : NULL;
  // An odd number of lines, so that the same cell of different planes falls in different sets of the cache.
  from->used += ((bytes + LINE - 1) / LINE | 1) * LINE;
  return piece;
}

// A plane with spare rows before and after, so that a stencil may reach past any of its cells.
static void *take_plane(arena *from, const level *shape, size_t cell_bytes) {
  size_t guard = round_up(3 * shape->stride + 16, LINE) * cell_bytes;
  char *piece = take(from, shape->stride * shape->rows * cell_bytes + 2 * guard);
  return piece ? piece + guard : NULL;
}

static void take_planes(arena *from, const level *shape, float **planes, int count, int floats) {
  for (int n = 0; n < count; n++) planes[n] = take_plane(from, shape, floats * sizeof(float));
}

static int blocks_in(const level *shape) { return shape->stride / BLOCK_COLS * (shape->rows / BLOCK_ROWS); }

static void lay_out_level(arena *from, level *at) {
  float **const planes[] = {&at->leak, &at->diagonal, &at->inverse, &at->rhs, &at->x, &at->spare};
  for (size_t n = 0; n < sizeof planes / sizeof *planes; n++) take_planes(from, at, planes[n], 1, 1);
}

static void lay_out_levels(arena *from, grid *g) {
  int cols = g->stride, rows = g->levels[0].rows;
  g->coarse_start = take(from, 0);
  for (g->level_count = 1; cols > 2 || rows > 2; g->level_count++) {
    level *at = &g->levels[g->level_count];
    cols = (cols + 1) / 2;
    rows = (rows + 1) / 2;
    at->stride = round_up(at[-1].stride / 2, BLOCK_COLS);
    at->rows = round_up(at[-1].rows / 2, BLOCK_ROWS);
    lay_out_level(from, at);
    take_planes(from, at, at->weight, 2, 1);
    at->marks = take(from, blocks_in(at));
  }
  g->coarse_end = take(from, 0);
  for (int n = 0; n < g->level_count; n++)
    g->levels[n].wet.items = take(from, blocks_in(&g->levels[n]) * sizeof(block));
}

static void lay_out_grid(arena *from, grid *g, sites *places) {
  level *fine = &g->levels[0];
  fine->stride = g->stride = round_up(g->cols + 2 * PAD + 1, BLOCK_COLS);
  fine->rows = round_up(g->rows + 2 * PAD + 1, BLOCK_ROWS);
  g->size = fine->stride * fine->rows;

  size_t start = from->used;
  take_planes(from, fine, &g->pressure, 1, 1);
  g->fading_start = g->pressure;
  size_t pitch = from->used - start;
  take_planes(from, fine, &g->density, 1, 1);
  take_planes(from, fine, &g->wetness, 1, 1);
  take_planes(from, fine, &g->direction, 1, 1);
  take_planes(from, fine, g->mass, 2, 1);
  take_planes(from, fine, g->velocity, 2, 1);
  take_planes(from, fine, g->shift, 2, 1);
  lay_out_level(from, fine);
  g->pitch = (int)(pitch / sizeof(float));
  g->fading_count = (int)((from->used - start) / pitch);

  take_planes(from, fine, g->before, 2, 1);
  take_planes(from, fine, g->flow, 2, 1);
  take_planes(from, fine, g->update, 2, 2);
  take_planes(from, fine, g->sums, 2, 4);
  take_planes(from, fine, g->open, 2, 1);
  take_planes(from, fine, g->solid_flow, 2, 1);
  take_planes(from, fine, &g->room, 1, 1);
  take_planes(from, fine, g->lever, 2, 1);
  memcpy((void *)fine->weight, (void *)g->open, sizeof g->open);
  g->touched = take_plane(from, fine, 1);
  g->has = take(from, blocks_in(fine));
  g->active.items = take(from, blocks_in(fine) * sizeof(block));
  g->rim.items = take(from, blocks_in(fine) * sizeof(block));
  g->deep.items = take(from, blocks_in(fine) * sizeof(block));
  places->open = take_plane(from, fine, sizeof(uint16_t));
  places->vacant = take_plane(from, fine, sizeof(uint16_t));
  places->held = take_plane(from, fine, sizeof(uint16_t));
  lay_out_levels(from, g);
}

// The particles come first, so that they can stay where they are while the grid after them is laid out anew.
static void lay_out_particles(arena *from, clep_fluid *fluid) {
  particles *all = &fluid->particles;
  size_t bytes = (fluid->storage.places + BATCH) * sizeof(float);
  for (int n = 0; n < all->channels; n++) all->channel[n] = take(from, bytes);
  for (int n = 0; n < SPARE_CHANNELS; n++) all->spare[n] = take(from, bytes);
  fluid->residuals = take(from, (CLEP_MAX_ITERATIONS + 1) * sizeof(float));
}

// With a little to spare, so that a tank that changes shape but not area needs no second allocation.
static bool reserve(clep_fluid *fluid, int places, size_t grid_bytes) {
  storage *held = &fluid->storage;
  *held = (storage){.places = places + places / 32, .grid_bytes = grid_bytes + grid_bytes / 12 / LINE * LINE};
  fluid->particles = (particles){.channels = fluid->methods.channels};
  arena room = {0};
  lay_out_particles(&room, fluid);
  held->start = aligned_alloc(LINE, room.used + held->grid_bytes);
  if (!held->start) return false;
  held->grid = held->start + room.used;
  lay_out_particles(&(arena){held->start, 0}, fluid);
  return true;
}

bool clep_allocate(clep_fluid *fluid, bool reuse) {
  grid *g = &fluid->grid;
  *g = (grid){.cols = (int)cells_in(fluid->width, &fluid->options),
              .rows = (int)cells_in(fluid->height, &fluid->options)};
  fluid->residual_count = 0;
  clep_make_sites(&fluid->sites, fluid->options.particles_per_cell);

  arena room = {0};
  lay_out_grid(&room, g, &fluid->sites);
  int places = g->cols * g->rows * fluid->sites.per_cell;
  reuse &=
      places <= fluid->storage.places && within(room.used, fluid->storage.grid_bytes / 4.0, fluid->storage.grid_bytes);
  if (!reuse && !reserve(fluid, places, room.used)) return false;
  memset(fluid->storage.grid, 0, room.used);
  lay_out_grid(&(arena){fluid->storage.grid, 0}, g, &fluid->sites);

  for (int axis = 0; axis < 2; axis++) memset(g->flow[axis], 0xFF, g->size * sizeof(float)); // NaN
  memset(g->has, BLOCK_SOLID, blocks_in(g->levels)); // so that the first painting reaches every block
  clep_solids_changed(fluid);
  return true;
}
