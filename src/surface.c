// Tells water from air by the particles' density, and lets water go where a wall or solid would have to pull on it.
#include "fluid.h"

// The least wetness of a wet cell, which keeps the surface off its centre.
#define BARELY_WET 0.01F

// Across a flat surface the density follows an S-curve. The cubic straightens it into a depth, so that a slanting
// surface is found at the same height between any two cells, and lies still.
INLINE wide wetness_of(wide density) {
  wide wetness = lesser(density - 0.5F, splat(0.5F));
  wetness += 4 * wetness * wetness * wetness;
  return choose(wetness > 0, greater(wetness, splat(BARELY_WET)), lesser(wetness, splat(-1e-6F)));
}

INLINE void set_wetness(const grid *g, int cell, wide wetness, wide pressure) {
  store(g->wetness + cell, wetness);
  store(g->pressure + cell, keep(wetness > 0, pressure));
}

// The last pressure is the first guess at the next, but for the spikes of a pocket that has no way out.
INLINE wide guess_pressure(const grid *g, int cell, float scale, float most) {
  return between(load(g->pressure + cell) * scale, splat(-most), splat(most));
}

static KERNEL void classify_open_water(const grid *from, float scale, float most) {
  const grid g = *from;
  EACH_BLOCK(it, g.active) {
    EACH_QUAD_UNROLLED(k) {
      int cell = quad_of(it, k, g.stride);
      sides mass = faces_of(g.mass, cell, g.stride);
      wide density = 0.25F * sum_of(mass);
      store(g.density + cell, density);
      if (it->has & BLOCK_RIM) continue;
      // A cell with an untouched face has no velocity to project.
      wide filled = choose(least_of(mass) > 1e-6F, density, lesser(density, splat(0.45F)));
      set_wetness(&g, cell, wetness_of(filled), guess_pressure(&g, cell, scale, most));
    }
  }
}

// Pressure may push on a solid but not pull: a cell beside one is under pressure, or else is opening a gap
// (Batty, Bertails and Bridson 2007). The last substep's pressure says which, unless the flow says otherwise.
static KERNEL void classify_rim(const grid *g, float scale, float most, float creep) {
  EACH_BLOCK(it, g->rim) {
    EACH_QUAD(k) {
      int cell = quad_of(it, k, g->stride);
      sides open = faces_of(g->open, cell, g->stride);
      // A cell that is mostly solid holds too few particles to judge by, so its neighbours have a say.
      wide room = load(g->room + cell), say = 0.5F * positive(0.8F - room);
      wide density = load(g->density + cell) + say * sum_of(neighbours_of(g->density, cell, g->stride));
      room += say * sum_of(neighbours_of(g->room, cell, g->stride));
      wide wetness = wetness_of(keep((sum_of(open) > 0) & (room > 0), density / room));

      wide pressure = guess_pressure(g, cell, scale, most);
      wide_int leaving = outflow_at_rim(g, cell) > choose(pressure < 0, splat(-creep), splat(creep));
      wide_int released = (wetness > 0) & (least_of(open) < 1) & (pressure <= 0) & leaving;
      set_wetness(g, cell, keep(~released, wetness), pressure);
    }
  }
}

void clep_find_surface(clep_fluid *fluid) {
  const substep *now = &fluid->substep;
  float fall = length(fluid->gravity) * now->dt;
  float most = 3 * fall * longest_side(fluid) + 2 * now->rms * now->rms * now->dt;
  classify_open_water(&fluid->grid, now->pressure_scale, most);
  classify_rim(&fluid->grid, now->pressure_scale, most, 0.02F * fall);
}

// A released cell that the projection has pushed back on its solid gets a pressure, so the next substep holds it.
KERNEL void clep_restore_contact(clep_fluid *fluid) {
  const grid *g = &fluid->grid;
  EACH_BLOCK(it, g->rim) {
    EACH_QUAD(k) {
      int cell = quad_of(it, k, g->stride);
      wide_int released = load(g->wetness + cell) == 0;
      if (!lanes(released)) continue;
      store(g->pressure + cell,
            choose(released & (outflow_at_rim(g, cell) < 0), splat(1e-6F), load(g->pressure + cell)));
    }
  }
}
