#include "particles/sites.h"
#include "base/constants.h"
#include "base/contract.h"
#include <string.h>

// Each site of a cell has a row and a column of its own, so that a level can fall between any two. They make a lattice
// in which each is some columns to the right of the one below, but for four, which make a turned square.
static int column_of_site(int site, int per_cell) {
  static const uint8_t column_steps[MAX_SITES_PER_CELL] = {1, 1, 1, 1, 2, 1, 2, 3, 2, 3, 3, 5, 5, 3, 4, 7};
  static const uint8_t turned_square[] = {1, 3, 0, 2};
  if (per_cell == 4) return turned_square[site];
  return site * column_steps[per_cell - 1] % per_cell;
}

Sites take_sites(Arena *arena, Layout layout, int per_cell) {
  ASSERT(per_cell >= 1 && per_cell <= MAX_SITES_PER_CELL);
  Sites sites = {.layout = layout, .per_cell = per_cell};
  sites.open = take_clear_plane(arena, layout.plane, sizeof(SiteMask));
  for (int site = 0; site < per_cell; site++) {
    Vec2 place = {(float)column_of_site(site, per_cell) + 0.5F, (float)site + 0.5F};
    sites.pattern[site] = times(place, 1 / (float)per_cell);
  }
  return sites;
}

void open_all_sites(Sites *sites) {
  Layout layout = sites->layout;
  SiteMask *first_row = sites->open + cell_at(layout, 0, 0);
  for (int col = 0; col < layout.cols; col++) first_row[col] = (1 << sites->per_cell) - 1;
  for (int row = 1; row < layout.rows; row++) {
    memcpy(sites->open + cell_at(layout, 0, row), first_row, layout.cols * sizeof(SiteMask));
  }
}

// Of up to four cells in a row.
INLINE int count_sites(const SiteMask *masks, int cells) {
  uint64_t together = 0;
  memcpy(&together, masks, cells * sizeof(SiteMask));
  return __builtin_popcountll(together);
}

void count_open_sites(Sites *sites) {
  int count = 0;
  for (int cell = 0, end = plane_cells(sites->layout.plane); cell < end; cell += 4) {
    count += count_sites(sites->open + cell, 4);
  }
  sites->open_count = count;
}

// Counts the particles by cell, and takes the site nearest in height to each off the vacant ones.
static KERNEL void count_particles(const Sites *sites, const Particles *particles, int count, Occupancy occupancy) {
  float per_cell = (float)sites->per_cell;
  float stride = (float)sites->layout.plane.stride;
  int origin = cell_at(sites->layout, 0, 0);
  for (int p = 0; p < count; p += 4) {
    WideVec2 at = positions_of(particles, p);
    wide row = floored(at.y);
    wide_int cells = whole(row * stride + floored(at.x)) + origin;
    wide_int nearest_sites = whole(floored((at.y - row) * per_cell));
    for (int lane = 0; lane < 4 && p + lane < count; lane++) {
      int cell = cells[lane];
      if (occupancy.population[cell] < UINT16_MAX) occupancy.population[cell]++;
      occupancy.vacant[cell] &= ~(1 << nearest_sites[lane]);
    }
  }
}

INLINE bool is_submerged(const Sites *sites, const uint16_t *population, int cell) {
  int stride = sites->layout.plane.stride;
  int particles = 0;
  for (int middle = cell - stride; middle <= cell + stride; middle += stride) {
    particles += population[middle - 1] + population[middle] + population[middle + 1];
  }
  if (particles == 0) return false;
  int room = 0;
  for (int middle = cell - stride; middle <= cell + stride; middle += stride) {
    room += count_sites(sites->open + middle - 1, 3);
  }
  return (float)particles > SUBMERGED_FILL * (float)room;
}

// Particles do not stay on sites, so a cell keeps only as many vacancies as it lacks particles: the highest.
Occupancy find_occupancy(const Sites *sites, const Particles *particles, int count, VacancyRule rule, Arena *arena) {
  PlaneShape shape = sites->layout.plane;
  int cells = plane_cells(shape);
  Occupancy occupancy;
  occupancy.population = take_clear_plane(arena, shape, sizeof(uint16_t));
  occupancy.vacant = take_plane(arena, shape, sizeof(SiteMask));
  memcpy(occupancy.vacant, sites->open, cells * sizeof(SiteMask));
  count_particles(sites, particles, count, occupancy);

  for (int cell = 0; cell < cells; cell++) {
    unsigned vacant = occupancy.vacant[cell];
    if (!vacant) continue;
    int lacking = maxi(0, __builtin_popcount(sites->open[cell]) - occupancy.population[cell]);
    if (lacking > 0 && rule == ABOVE_WATER && is_submerged(sites, occupancy.population, cell)) lacking = 0;
    while (__builtin_popcount(vacant) > lacking) vacant &= vacant - 1;
    occupancy.vacant[cell] = vacant;
  }
  return occupancy;
}

SiteList list_vacancies(const Sites *sites, const Particles *particles, int count, VacancyRule rule, Arena *arena) {
  SiteList list = {0};
  list.x = take_channel(arena, sites->open_count);
  list.y = take_channel(arena, sites->open_count);
  Arena scratch = *arena;
  Occupancy occupancy = find_occupancy(sites, particles, count, rule, &scratch);

  Layout layout = sites->layout;
  for (int row = 0; row < layout.rows; row++) {
    const SiteMask *vacant = occupancy.vacant + cell_at(layout, 0, row);
    for (int col = 0; col < layout.cols; col++) {
      EACH_BIT (site, vacant[col]) {
        list.x[list.count] = (float)col + sites->pattern[site].x;
        list.y[list.count] = (float)row + sites->pattern[site].y;
        list.count++;
      }
    }
  }
  store(list.x + list.count, splat(0));
  store(list.y + list.count, splat(0));
  return list;
}
