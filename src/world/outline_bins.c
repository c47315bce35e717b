#include "world/outline_bins.h"
#include "base/constants.h"
#include <string.h>

// A counting sort.
static KERNEL void sort_into_bins(const Bins *source, const Particles *particles, Arena scratch) {
  const Bins bins = *source;
  const float *x = particles->x;
  const float *y = particles->y;
  int count = particles->count;
  Vec2 size = tank_size(bins.layout);
  int32_t *keys = take_channel(&scratch, count);
  for (int p = 0; p < count; p += 4) {
    wide col = bins_along(load(x + p), splat(bins.density.x), splat(size.x));
    wide row = bins_along(load(y + p), splat(bins.density.y), splat(size.y));
    store(keys + p, (wide)(whole(row * (float)bins.layout.plane.stride + col) + cell_at(bins.layout, 0, 0)));
  }
  for (int p = 0; p < count; p++) bins.starts[keys[p]]++;
  for (int key = 0, sum = 0, end = plane_cells(bins.layout.plane); key < end; key++) {
    sum += bins.starts[key];
    bins.starts[key] = sum;
  }
  for (int p = 0; p < count; p++) {
    int place = --bins.starts[keys[p]];
    bins.x[place] = x[p];
    bins.y[place] = y[p];
  }
  store(bins.x + count, splat(0));
  store(bins.y + count, splat(0));
}

static void count_bins(const Bins *bins, float *populations) {
  for (int bin = 0, end = plane_cells(bins->layout.plane); bin < end; bin += 4) {
    store(populations + bin, as_floats((wide_int)load(bins->starts + bin + 1) - (wide_int)load(bins->starts + bin)));
  }
}

// Beyond a wall lies the mirror image of what is before it.
static void mirror_at_walls(Layout layout, float *plane) {
  for (int row = 0; row < layout.rows; row++) {
    float *first = plane + cell_at(layout, 0, row);
    first[-1] = first[0];
    first[layout.cols] = first[layout.cols - 1];
  }
  size_t row_bytes = (layout.cols + 2) * sizeof(float);
  memcpy(plane + cell_at(layout, -1, -1), plane + cell_at(layout, -1, 0), row_bytes);
  memcpy(plane + cell_at(layout, -1, layout.rows), plane + cell_at(layout, -1, layout.rows - 1), row_bytes);
}

// Of a bin and the one before it, or the one after it, whichever is less.
INLINE wide least_pair(wide before, wide own, wide after) { return own + lesser(before, after); }

// A bin holds no gap if each square of four that it is part of holds more than `enough`. The squares overlap, so no gap
// can hide between two of them.
static KERNEL void find_full_bins(Layout layout, float *populations, float enough, float *full) {
  int stride = layout.plane.stride;
  mirror_at_walls(layout, populations);
  for (int bin = cell_at(layout, 0, 0), end = cell_at(layout, 0, layout.rows); bin < end; bin += 4) {
    wide lower[3];
    wide upper[3];
    _Pragma("GCC unroll 3") for (int n = 0; n < 3; n++) {
      const float *middle = populations + bin + n - 1;
      lower[n] = load(middle) + load(middle - stride);
      upper[n] = load(middle) + load(middle + stride);
    }
    wide emptiest = lesser(least_pair(lower[0], lower[1], lower[2]), least_pair(upper[0], upper[1], upper[2]));
    store(full + bin, emptiest - enough);
  }
}

INLINE wide least_of_three(const float *middle) {
  return lesser(load(middle), lesser(load(middle - 1), load(middle + 1)));
}

// Gives each bin the least of its own value and those of the eight around it.
static KERNEL void erode(Layout layout, float *from, float *to) {
  int stride = layout.plane.stride;
  mirror_at_walls(layout, from);
  for (int bin = cell_at(layout, 0, 0), end = cell_at(layout, 0, layout.rows); bin < end; bin += 4) {
    wide above_or_below = lesser(least_of_three(from + bin - stride), least_of_three(from + bin + stride));
    store(to + bin, lesser(least_of_three(from + bin), above_or_below));
  }
}

Bins bin_particles(Particles *particles, Vec2 tank, float side, int per_cell, Arena *arena) {
  Layout layout = layout_of(maxi(1, (int)(tank.x / side)), maxi(1, (int)(tank.y / side)));
  Bins bins = {.tank = tank, .density = {(float)layout.cols / tank.x, (float)layout.rows / tank.y}, .layout = layout};
  bins.x = take_channel(arena, particles->count);
  bins.y = take_channel(arena, particles->count);
  bins.starts = take_clear_plane(arena, layout.plane, sizeof(int));
  pad_particles(particles);
  sort_into_bins(&bins, particles, *arena);

  bins.submerged = take_clear_plane(arena, layout.plane, sizeof(float));
  bins.deep = take_clear_plane(arena, layout.plane, sizeof(float));
  Arena scratch = *arena;
  float *populations = take_clear_plane(&scratch, layout.plane, sizeof(float));
  float *full = take_clear_plane(&scratch, layout.plane, sizeof(float));
  float in_four_at_rest = 4 * (float)per_cell / (bins.density.x * bins.density.y);
  count_bins(&bins, populations);
  find_full_bins(layout, populations, OUTLINE_FULL_BIN * in_four_at_rest, full);
  erode(layout, full, bins.submerged);
  erode(layout, bins.submerged, bins.deep);
  return bins;
}
