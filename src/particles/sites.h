// Sites are the places where new particles are put, at rest density: the same pattern in every cell.
#ifndef CLEP_PARTICLES_SITES_H
#define CLEP_PARTICLES_SITES_H

#include "base/layout.h"
#include "particles/particles.h"

enum { MAX_SITES_PER_CELL = 16 };

// A bit for each site of a cell.
typedef uint16_t SiteMask;

typedef struct {
  Layout layout;
  int per_cell;
  Vec2 pattern[MAX_SITES_PER_CELL]; // from a cell's lower left corner, by rising height
  SiteMask *open;                   // a plane: the sites that are outside the solids
  int open_count;
} Sites;

// No site is open until open_all_sites.
Sites take_sites(Arena *arena, Layout layout, int per_cell);

// To bring `open` up to date: open all sites, have the solids close theirs, and count those that are left.
void open_all_sites(Sites *sites);
void count_open_sites(Sites *sites);

// Where a cell that lacks particles counts as having vacancies.
typedef enum {
  ABOVE_WATER, // only at the surface and over it: gaps among submerged particles are chance, and close by themselves
  ANYWHERE,
} VacancyRule;

// Planes that say how the particles fill the sites.
typedef struct {
  uint16_t *population; // how many particles are in each cell
  SiteMask *vacant;     // as many of its open sites as it lacks particles
} Occupancy;

// Looks at the first `count` particles.
Occupancy find_occupancy(const Sites *sites, const Particles *particles, int count, VacancyRule rule, Arena *arena);

// Places, in arrays that can be read in whole vectors.
typedef struct {
  float *x, *y;
  int count;
} SiteList;

INLINE WideVec2 sites_at(SiteList list, int first) { return (WideVec2){load(list.x + first), load(list.y + first)}; }

// The sites that the first `count` particles leave vacant, row by row.
SiteList list_vacancies(const Sites *sites, const Particles *particles, int count, VacancyRule rule, Arena *arena);

#endif
