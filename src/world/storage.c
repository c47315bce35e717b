#include "world/storage.h"
#include "world/scratch.h"
#include <stdlib.h>
#include <string.h>

// New storage is larger than it need be by one part in so many, so that a tank that changes its shape but not its area
// needs no second allocation. It is given up once the grid would use less than one part in MAX_WASTE of it.
enum { PARTICLE_HEADROOM = 32, GRID_HEADROOM = 14, MAX_WASTE = 4 };

int channels_for(const clep_options *options) { return options->transfer == CLEP_APIC ? MAX_CHANNELS : BASIC_CHANNELS; }

static void lay_out_grid(clep_fluid *fluid, Layout layout, Arena *arena) {
  fluid->grid = take_grid(arena, layout);
  fluid->convergence = take_convergence(arena);
  fluid->sites = take_sites(arena, layout, fluid->options.particles_per_cell);
}

// What storage must hold.
typedef struct {
  Layout layout;
  int capacity; // of particles
  size_t scratch_bytes, grid_bytes;
} Needs;

static Needs needs_of(const clep_fluid *fluid) {
  const clep_options *options = &fluid->options;
  Layout layout = layout_of((int)whole_cells(fluid->width, options), (int)whole_cells(fluid->height, options));
  int capacity = layout.cols * layout.rows * options->particles_per_cell;
  clep_fluid trial = *fluid;
  Arena measured = {0};
  lay_out_grid(&trial, layout, &measured);
  return (Needs){layout, capacity, scratch_bytes(layout, capacity, options), measured.used};
}

static Needs with_headroom(Needs needs) {
  needs.capacity += needs.capacity / PARTICLE_HEADROOM;
  needs.scratch_bytes += needs.scratch_bytes / GRID_HEADROOM;
  needs.grid_bytes += needs.grid_bytes / GRID_HEADROOM;
  return needs;
}

static size_t padding_of(const char *block) { return -(uintptr_t)block % CACHE_LINE; }

static size_t particle_bytes(const clep_fluid *fluid, int capacity) {
  int channels = channels_for(&fluid->options) + (fluid->particles.dye != NULL);
  return channels * arena_footprint(channel_bytes(capacity));
}

static size_t block_bytes(const clep_fluid *fluid, Needs needs) {
  size_t after_particles = arena_footprint(needs.scratch_bytes) + arena_footprint(needs.grid_bytes);
  return CACHE_LINE + particle_bytes(fluid, needs.capacity) + after_particles;
}

// The particles and the scratch memory come first, so that they can stay where they are while the grid after them is
// laid out anew. Leaves the fluid with no particles.
static void lay_out_block(clep_fluid *fluid, char *block, Needs needs) {
  Arena arena = {.start = block + padding_of(block), .capacity = block_bytes(fluid, needs) - CACHE_LINE};
  Particles particles = take_particles(&arena, needs.capacity, channels_for(&fluid->options));
  particles.disorder = fluid->particles.disorder;
  if (fluid->particles.dye) particles.dye = take_channel(&arena, needs.capacity);
  fluid->particles = particles;
  fluid->scratch = (Arena){.start = arena_take(&arena, needs.scratch_bytes), .capacity = needs.scratch_bytes};
  fluid->storage = (Storage){block, arena_take(&arena, needs.grid_bytes), needs.grid_bytes, particles.dye, NULL};
}

static void renew_grid(clep_fluid *fluid, Needs needs) {
  Arena arena = {.start = fluid->storage.grid_start, .capacity = needs.grid_bytes};
  lay_out_grid(fluid, needs.layout, &arena);
  fluid->solids.sites_stale = true;
}

void free_storage(Storage storage) {
  free(storage.block);
  free(storage.dye_block);
}

bool enable_dye(clep_fluid *fluid) {
  Particles *particles = &fluid->particles;
  Storage *storage = &fluid->storage;
  if (particles->dye) return true;
  if (!storage->dye) storage->dye = storage->dye_block = malloc(channel_bytes(particles->capacity));
  if (!storage->dye) return false;
  particles->dye = memset(storage->dye, 0, channel_bytes(particles->count));
  return true;
}

bool allocate_storage(clep_fluid *fluid) {
  Needs needs = needs_of(fluid);
  char *block = malloc(block_bytes(fluid, with_headroom(needs)));
  if (!block) return false;
  lay_out_block(fluid, block, with_headroom(needs));
  renew_grid(fluid, needs);
  return true;
}

// Enlarges the block, where it lies if the allocator can, and spreads the particles' channels out in it.
static bool grow_block(clep_fluid *fluid, Needs needs) {
  const Particles old = fluid->particles;
  void *dye_block = fluid->storage.dye_block;
  size_t old_padding = padding_of(fluid->storage.block);
  char *block = realloc(fluid->storage.block, block_bytes(fluid, needs));
  if (!block) return false;

  Arena lined_up = {.start = block + padding_of(block), .capacity = particle_bytes(fluid, old.capacity)};
  if (padding_of(block) != old_padding) memmove(lined_up.start, block + old_padding, lined_up.capacity);
  Particles moved = take_particles(&lined_up, old.capacity, old.channel_count);
  moved.count = old.count;
  if (old.dye) moved.dye = dye_block ? dye_block : take_channel(&lined_up, old.capacity);

  lay_out_block(fluid, block, needs);
  copy_particles(&fluid->particles, &moved);
  free(dye_block);
  return true;
}

bool storage_is_wasteful(const clep_fluid *fluid) {
  return needs_of(fluid).grid_bytes < fluid->storage.grid_bytes / MAX_WASTE;
}

static bool has_room_for(const clep_fluid *fluid, Needs needs) {
  return needs.capacity <= fluid->particles.capacity && needs.scratch_bytes <= fluid->scratch.capacity &&
         needs.grid_bytes <= fluid->storage.grid_bytes;
}

bool storage_fits(const clep_fluid *fluid) { return has_room_for(fluid, needs_of(fluid)); }

bool refit_storage(clep_fluid *fluid) {
  Needs needs = needs_of(fluid);
  if (!has_room_for(fluid, needs)) {
    // The particles that there are may be more than the new tank holds, until it has been decided which to keep.
    Needs roomy = with_headroom(needs);
    roomy.capacity = maxi(roomy.capacity, fluid->particles.capacity);
    if (roomy.scratch_bytes < fluid->scratch.capacity) roomy.scratch_bytes = fluid->scratch.capacity;
    if (!grow_block(fluid, roomy)) return false;
  }
  renew_grid(fluid, needs);
  return true;
}
