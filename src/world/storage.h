// Lays out every array of a fluid in one allocation.
#ifndef CLEP_WORLD_STORAGE_H
#define CLEP_WORLD_STORAGE_H

#include "world/fluid.h"

// How many channels the particles need under these options.
int channels_for(const clep_options *options);

// These two give the fluid an empty grid to suit its size and options. They return false if memory has run out, and a
// copy of the fluid from before is then still good.
//
// New storage, with no particles. The old storage is the caller's to free.
bool allocate_storage(clep_fluid *fluid);
// The same storage, grown if need be, with the same particles.
bool refit_storage(clep_fluid *fluid);

// Whether the storage has room for the fluid's size and options.
bool storage_fits(const clep_fluid *fluid);

// Whether the fluid's size has come to need so little of its storage that new storage is worth making.
bool storage_is_wasteful(const clep_fluid *fluid);

void free_storage(Storage storage);

// Readies the particles to carry dye. False if memory has run out, and nothing has then changed.
bool enable_dye(clep_fluid *fluid);

#endif
