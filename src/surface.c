// Tells water from air by the particles' density, and lets water go where a wall or solid would have to pull on it.
#include "fluid.h"

// The least wetness of a wet cell, which keeps the surface off its centre.
#define BARELY_WET 0.01F
// Cells of depth that the surface does not fall in one substep.
#define DEEP 12.0F

// Across a flat surface the density follows an S-curve. The cubic straightens it into a depth, so that a slanting
// surface is found at the same height between any two cells, and lies still.
INLINE wide wetness_of(wide density) {
  wide wetness = lesser(density - 0.5F, splat(0.5F));
  wetness += 4 * wetness * wetness * wetness;
  return choose(wetness > 0, greater(wetness, splat(BARELY_WET)), lesser(wetness, splat(-1e-6F)));
}

// What the last substep's pressure is read with.
typedef struct {
  float scale; // turns it into a guess at this one
  float most;  // cuts off the spikes of a pocket that has no way out
  float deep;  // no hole opens under more than this
  float creep; // an outflow too small to open a gap
} gauge;

INLINE wide guess_pressure(const grid *g, int cell, gauge by) {
  return between(load(g->pressure + cell) * by.scale, splat(-by.most), splat(by.most));
}

// Fast flow tears holes among the particles. Were such a hole air, deep water would pour into it, overshoot and tear
// more, for ever. So a cell under pressure stays wet, and the density projection fills it.
INLINE wide wetness_under(wide pressure, wide density, gauge by) {
  return wetness_of(greater(density, keep(pressure > by.deep, splat(1))));
}

INLINE void set_wetness(const grid *g, int cell, wide wetness, wide pressure) {
  store(g->wetness + cell, wetness);
  store(g->pressure + cell, keep(wetness > 0, pressure));
}

static KERNEL void classify_open_water(const grid *from, gauge by) {
  const grid g = *from;
  EACH_BLOCK (it, g.active) {
    EACH_QUAD (k) {
      int cell = quad_of(it, k, g.stride);
      sides mass = faces_of(g.mass, cell, g.stride);
      wide density = 0.25F * sum_of(mass);
      store(g.density + cell, density);
      if (it->has & BLOCK_RIM) continue;
      // A cell with an untouched face has no velocity to project.
      density = choose(least_of(mass) > 1e-6F, density, lesser(density, splat(0.45F)));
      wide pressure = guess_pressure(&g, cell, by);
      set_wetness(&g, cell, wetness_under(pressure, density, by), pressure);
    }
  }
}

// Pressure may push on a solid but not pull: a cell beside one is under pressure, or else is opening a gap
// (Batty, Bertails and Bridson 2007). The last substep's pressure says which, unless the flow says otherwise.
static KERNEL void classify_rim(const grid *g, gauge by) {
  EACH_BLOCK (it, g->rim) {
    EACH_QUAD (k) {
      int cell = quad_of(it, k, g->stride);
      sides open = faces_of(g->open, cell, g->stride);
      // A cell that is mostly solid holds too few particles to judge by, so its neighbours have a say.
      wide room = load(g->room + cell), say = 0.5F * positive(0.8F - room);
      wide density = load(g->density + cell) + say * sum_of(neighbours_of(g->density, cell, g->stride));
      room += say * sum_of(neighbours_of(g->room, cell, g->stride));
      wide_int inside = (sum_of(open) > 0) & (room > 0);
      wide pressure = keep(inside, guess_pressure(g, cell, by));
      wide wetness = wetness_under(pressure, keep(inside, density / room), by);

      wide_int leaving = outflow_at_rim(g, cell) > choose(pressure < 0, splat(-by.creep), splat(by.creep));
      wide_int released = (wetness > 0) & (least_of(open) < 1) & (pressure <= 0) & leaving;
      set_wetness(g, cell, keep(~released, wetness), pressure);
    }
  }
}

void clep_find_surface(clep_fluid *fluid) {
  const substep *now = &fluid->substep;
  // The pressures of one cell's depth, and of the flow.
  float head = length(fluid->gravity) * now->dt, ram = now->rms * now->rms * now->dt;
  gauge by = {now->pressure_scale, 3 * head * longest_side(fluid) + 2 * ram, DEEP * head + 0.1F * ram + 1e-3F,
              0.02F * head};
  classify_open_water(&fluid->grid, by);
  classify_rim(&fluid->grid, by);
}

// A released cell that the projection has pushed back on its solid gets a pressure, so the next substep holds it.
KERNEL void clep_restore_contact(clep_fluid *fluid) {
  const grid *g = &fluid->grid;
  EACH_BLOCK (it, g->rim) {
    EACH_QUAD (k) {
      int cell = quad_of(it, k, g->stride);
      wide_int released = load(g->wetness + cell) == 0;
      if (!lanes(released)) continue;
      store(g->pressure + cell,
            choose(released & (outflow_at_rim(g, cell) < 0), splat(1e-6F), load(g->pressure + cell)));
    }
  }
}
