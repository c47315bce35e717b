// The particles, as one array for each property. Positions are in cells and velocities in cells a second.
#ifndef CLEP_PARTICLES_PARTICLES_H
#define CLEP_PARTICLES_PARTICLES_H

#include "base/arena.h"
#include "base/geometry.h"
#include "base/team.h"

enum {
  BATCH_SIZE = 64,       // particles that are moved together, while they are in the cache
  BATCHES_PER_PART = 32, // the least that are worth handing to another thread
  BASIC_CHANNELS = 4,    // position and velocity
  AFFINE_CHANNELS = 4,
  MAX_CHANNELS = BASIC_CHANNELS + AFFINE_CHANNELS,
};

// Each channel is long enough to be read and written in whole vectors, past the last particle.
typedef struct {
  union {
    struct {
      float *x, *y;
      float *vx, *vy;
      float *affine[AFFINE_CHANNELS]; // APIC only: the slopes of vx in x and y, then those of vy
    };
    struct {
      float *position[2]; // by axis
      float *velocity[2];
    };
    float *channel[MAX_CHANNELS];
  };
  uint32_t *dye; // as long as a channel; null while every particle is clear
  int channel_count;
  int count;
  int capacity;
  float disorder; // about how many cells the particles have travelled since they were sorted
} Particles;

// The bytes of an array with a 32-bit value for each of so many particles.
INLINE size_t channel_bytes(int count) { return (count + BATCH_SIZE) * sizeof(float); }

// Such an array, which holds whatever was there.
INLINE void *take_channel(Arena *arena, int count) { return arena_take(arena, channel_bytes(count)); }

// An empty set with room for `capacity`.
Particles take_particles(Arena *arena, int capacity, int channel_count);

INLINE int batch_count(const Particles *particles) { return divide_up(particles->count, BATCH_SIZE); }
INLINE Range particles_of_batches(const Particles *particles, Range batches) {
  return (Range){batches.first * BATCH_SIZE, mini(batches.end * BATCH_SIZE, particles->count)};
}

INLINE Vec2 position_of(const Particles *particles, int p) { return (Vec2){particles->x[p], particles->y[p]}; }

INLINE void set_position(Particles *particles, int p, Vec2 at) {
  particles->x[p] = at.x;
  particles->y[p] = at.y;
}

// Of the four particles from `first`.
INLINE WideVec2 positions_of(const Particles *particles, int first) {
  return (WideVec2){load(particles->x + first), load(particles->y + first)};
}

// A particle is displaced when it has lost its place, to a solid or to a smaller tank, and waits for
// reseed_displaced to find it another. No call returns while one is. The mark is an x outside the tank.
#define DISPLACED ((Vec2){-1, 0})
INLINE wide_int are_displaced(wide x) { return x < 0; }
// One that a solid has displaced remembers where it was, mirrored beyond that mark.
INLINE Vec2 displaced_from(Vec2 origin) { return (Vec2){-2 - origin.x, origin.y}; }
INLINE Vec2 origin_of_displaced(Vec2 at) { return displaced_from(at); }
INLINE bool has_origin(Vec2 at) { return at.x <= -2; }

// The new particle is clear.
void append_particle(Particles *particles, Vec2 at, Vec2 velocity);
void swap_particles(Particles *particles, int p, int q);

// Makes `to` hold the particles of `from`, which may be the same memory, or lie before it and overlap it. Channels that
// `from` lacks are zero. Both have dye, or neither.
void copy_particles(Particles *to, const Particles *from);

// Fills up the last vector with still particles so far outside the tank's corner that they touch only ghost faces.
// Call it before any loop that takes four particles at a time and does not mask the lanes past the end.
void pad_particles(Particles *particles);

// Notes that so many particles are no longer among their neighbours in memory.
void add_disorder(Particles *particles, int moved);

// The bounds of some points, read in whole vectors.
Bounds bounds_of_points(const float *x, const float *y, int count);

// For assertions: every particle is in a tank of this size, and has a finite velocity.
bool particles_are_valid(const Particles *particles, Vec2 tank);

#endif
