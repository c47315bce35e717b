// A pool is a region of cells that hold particles. Each pool then claims the cells nearest to it: first the air that
// it could spill into, and then what is left, which is inside the solids.
#include "bodies/displaced.h"
#include "bodies/cover.h"
#include "grid/regions.h"
#include "particles/seeding.h"

typedef struct {
  const Grid *grid;
  Regions regions;
  float *brim;      // a plane: how high a pool must rise to reach each cell
  SiteMask *vacant; // a plane
  int open_count;   // of the regions' cells, those that are a pool or its air, which come first
} Pools;

static Vec2 corner_of(Layout layout, int cell) {
  int row = cell / layout.plane.stride;
  int col = cell % layout.plane.stride;
  return (Vec2){(float)(col - GHOST_CELLS), (float)(row - GHOST_CELLS)};
}

static int cell_under(Layout layout, Vec2 at) {
  return cell_at(layout, mini((int)at.x, layout.cols - 1), mini((int)at.y, layout.rows - 1));
}

// Spreads the labels breadth first, through open faces or through any.
static void claim_cells(Pools *pools, const Grid *grid, Vec2 down, bool through_solids) {
  Regions *regions = &pools->regions;
  for (int n = 0; n < regions->cell_count; n++) {
    int cell = regions->cells[n];
    for (int side = 0; side < 4; side++) {
      int next = neighbour_on(side, cell, stride_of(grid));
      if (regions->label[next] > NO_REGION || !(through_solids || is_open_on(grid, side, cell))) continue;
      Vec2 centre = plus(corner_of(grid->layout, next), (Vec2){0.5F, 0.5F});
      if (!bounds_overlap((Bounds){centre, centre}, (Bounds){{0, 0}, tank_size(grid->layout)})) continue;
      regions->label[next] = regions->label[cell];
      regions->cells[regions->cell_count++] = next;
      pools->brim[next] = maxf(pools->brim[cell], -dot(centre, down) - 1);
    }
  }
}

static Pools find_pools(const Particles *water, int placed, const Sites *sites, const Grid *grid, Vec2 down,
                        Arena *arena) {
  PlaneShape shape = grid->layout.plane;
  Occupancy occupancy = find_occupancy(sites, water, placed, ABOVE_WATER, arena);
  Pools pools = {grid, take_regions(arena, shape), take_plane(arena, shape, sizeof(float)), occupancy.vacant, 0};
  for (int cell = 0; cell < plane_cells(shape); cell++) {
    pools.regions.label[cell] = occupancy.population[cell] ? UNLABELLED : NO_REGION;
    pools.brim[cell] = -INFINITY;
  }
  // Water was one body across the places that it has been displaced from, unless a face there is closed.
  for (int p = placed; p < water->count; p++) {
    int *label = pools.regions.label + cell_under(grid->layout, origin_of_displaced(position_of(water, p)));
    if (*label == NO_REGION) *label = PASSABLE;
  }
  label_regions(&pools.regions, grid);
  claim_cells(&pools, grid, down, false);
  pools.open_count = pools.regions.cell_count;
  claim_cells(&pools, grid, down, true);
  return pools;
}

// Some of such a cell's sites may lie on the wall's far side.
static bool is_by_thin_wall(const Grid *grid, int cell) {
  for (int side = 0; side < 4; side++) {
    int next = neighbour_on(side, cell, stride_of(grid));
    if (!is_open_on(grid, side, cell) && !is_shut(grid, next)) return true;
  }
  return false;
}

// The place of the next of a pool's particles, which are among the first `placed`.
static Vec2 next_host(const Particles *water, int placed, int pool, const Pools *pools, int *host) {
  for (;;) {
    Vec2 at = position_of(water, *host);
    *host = (*host + 1) % placed;
    if (pools->regions.label[cell_under(pools->grid->layout, at)] == pool) return at;
  }
}

// Puts the particles from `first` on, which are all of one pool, on its lowest vacant sites. Those for which it has no
// room crowd in where they came from, or if a solid is there, beside its other particles.
static void fill_pool(Particles *water, int first, int placed, int pool, const Pools *pools, const Sites *sites,
                      const Solids *solids, Vec2 down, Arena scratch) {
  SiteList list = {take_channel(&scratch, sites->open_count), take_channel(&scratch, sites->open_count), 0};
  float *priorities = take_channel(&scratch, sites->open_count);
  // The cells are in the order of their distance from the pool, so the list may stop well short of all its air.
  int enough = 8 * (water->count - first) + 4 * sites->per_cell * maxi(sites->layout.cols, sites->layout.rows);
  for (int n = 0; n < pools->open_count && list.count < enough; n++) {
    int cell = pools->regions.cells[n];
    if (pools->regions.label[cell] != pool || !pools->vacant[cell] || is_by_thin_wall(pools->grid, cell)) continue;
    EACH_BIT (site, pools->vacant[cell]) {
      Vec2 at = plus(corner_of(sites->layout, cell), sites->pattern[site]);
      priorities[list.count] = -maxf(pools->brim[cell], elevation_of(splat_point(at), down)[0]);
      list.x[list.count] = at.x;
      list.y[list.count++] = at.y;
    }
  }
  int end = water->count;
  water->count = mini(end, first + list.count);
  if (list.count) move_to_best_sites(water, first, list, priorities);
  int host = 0;
  for (int p = water->count; p < end; p++) {
    Vec2 at = origin_of_displaced(position_of(water, p));
    if (solids_contain(solids, at)) at = next_host(water, placed, pool, pools, &host);
    set_position(water, p, at);
  }
}

// Moves to the end of the first `end` particles those that were displaced from a pool, or from any if it is NO_REGION.
// Returns the first of them.
static int set_apart(Particles *water, int first, int end, const Pools *pools, int pool, Layout layout) {
  for (int p = end - 1; p >= first; p--) {
    if (!has_origin(position_of(water, p))) continue;
    int cell = cell_under(layout, origin_of_displaced(position_of(water, p)));
    if (pool == NO_REGION || pools->regions.label[cell] == pool) swap_particles(water, p, --end);
  }
  return end;
}

void return_to_pools(Particles *water, const Sites *sites, const Solids *solids, const Grid *grid, Vec2 down,
                     Arena scratch) {
  int count = water->count;
  int placed = set_apart(water, 0, count, NULL, NO_REGION, grid->layout);
  if (placed == 0 || placed == count) return;
  Pools pools = find_pools(water, placed, sites, grid, down, &scratch);
  while (water->count > placed) {
    int cell = cell_under(grid->layout, origin_of_displaced(position_of(water, placed)));
    int pool = pools.regions.label[cell];
    int first = set_apart(water, placed, water->count, &pools, pool, grid->layout);
    fill_pool(water, first, placed, pool, &pools, sites, solids, down, scratch);
    water->count = first;
  }
  water->count = count;
}
