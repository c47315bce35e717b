// The whole state of a fluid, which only this folder sees. Lengths are in cells, and speeds in cells a second.
#ifndef CLEP_WORLD_FLUID_H
#define CLEP_WORLD_FLUID_H

#include "base/substep.h"
#include "bodies/solids.h"
#include "clepsydra.h"
#include "grid/grid.h"
#include "particles/sites.h"
#include "pressure/solve.h"

// The one allocation that holds a fluid's arrays: the particles, then the scratch memory, then the grid.
typedef struct {
  char *block; // as it was allocated. The arrays start on its first whole cache line
  char *grid_start;
  size_t grid_bytes;
  uint32_t *dye;   // room for it, once it has been used: after the other channels, or in `dye_block`
  void *dye_block; // an allocation of its own, from the first use of dye until the block is next laid out
} Storage;

struct clep_fluid {
  clep_options options;
  double width, height; // in metres, as asked for
  Vec2 gravity;
  Vec2 down; // the direction of the last gravity that had one

  Storage storage;
  Arena scratch; // always empty: pass it by value
  Particles particles;
  Sites sites; // read them through open_sites, which brings them up to date
  Grid grid;
  Convergence convergence; // of the last pressure solve

  Solids solids;

  Substep substep; // the last
  float rms_speed; // in that substep
  float crowding;  // the greatest excess of density in it
  bool any_sealed; // it found a sealed region
  uint32_t poured; // counts poured particles

  clep_workers workers;
  double (*clock)(void);
  double lap_start; // by that clock
  clep_profile profile;
};

// A length in metres as a whole number of cells.
INLINE double whole_cells(double metres, const clep_options *options) {
  return floor(metres / options->cell_size + 0.5);
}

// From metres, or from metres a second.
INLINE float to_cells(const clep_fluid *fluid, double metres) { return (float)(metres / fluid->options.cell_size); }
INLINE Vec2 vector_to_cells(const clep_fluid *fluid, double x, double y) {
  return (Vec2){to_cells(fluid, x), to_cells(fluid, y)};
}

INLINE Vec2 size_of(const clep_fluid *fluid) { return tank_size(fluid->grid.layout); }

#endif
