#include "particles/particles.h"
#include "base/constants.h"
#include "base/contract.h"
#include <string.h>

// Both coordinates of a padding particle.
#define PADDING_POSITION (-1.25F)

Particles take_particles(Arena *arena, int capacity, int channel_count) {
  Particles particles = {.channel_count = channel_count, .capacity = capacity};
  for (int n = 0; n < channel_count; n++) particles.channel[n] = take_channel(arena, capacity);
  return particles;
}

void append_particle(Particles *particles, Vec2 at, Vec2 velocity) {
  ASSERT(particles->count < particles->capacity);
  int p = particles->count++;
  set_position(particles, p, at);
  particles->vx[p] = velocity.x;
  particles->vy[p] = velocity.y;
  for (int n = BASIC_CHANNELS; n < particles->channel_count; n++) particles->channel[n][p] = 0;
  if (particles->dye) particles->dye[p] = 0;
}

void swap_particles(Particles *particles, int p, int q) {
  for (int n = 0; n < particles->channel_count; n++) {
    float *channel = particles->channel[n];
    float held = channel[p];
    channel[p] = channel[q];
    channel[q] = held;
  }
  if (!particles->dye) return;
  uint32_t held = particles->dye[p];
  particles->dye[p] = particles->dye[q];
  particles->dye[q] = held;
}

void copy_particles(Particles *to, const Particles *from) {
  ASSERT(from->count <= to->capacity);
  size_t bytes = from->count * sizeof(float);
  if (from->dye) memmove(to->dye, from->dye, from->count * sizeof *from->dye);
  for (int n = to->channel_count - 1; n >= 0; n--) {
    if (n < from->channel_count)
      memmove(to->channel[n], from->channel[n], bytes);
    else
      memset(to->channel[n], 0, bytes);
  }
  to->count = from->count;
}

void pad_particles(Particles *particles) {
  int end = particles->count;
  for (int n = 0; n < particles->channel_count; n++) store(particles->channel[n] + end, splat(0));
  store(particles->x + end, splat(PADDING_POSITION));
  store(particles->y + end, splat(PADDING_POSITION));
}

void add_disorder(Particles *particles, int moved) {
  particles->disorder += DISORDER_OF_SHUFFLE * (float)moved / (float)(particles->count + 1);
}

KERNEL Bounds bounds_of_points(const float *x, const float *y, int count) {
  WideVec2 first = {load(x), load(y)};
  WideBounds bounds = {first, first};
  _Pragma("GCC unroll 4") for (int p = 4; p < count; p += 4) bounds =
      wide_bounds_with(bounds, (WideVec2){load(x + p), load(y + p)});
  return bounds_of_lanes(bounds);
}

bool particles_are_valid(const Particles *particles, Vec2 tank) {
  for (int p = 0; p < particles->count; p++) {
    bool inside = within(particles->x[p], 0, tank.x) && within(particles->y[p], 0, tank.y);
    if (!inside || !isfinite(particles->vx[p] + particles->vy[p])) return false;
  }
  return true;
}
