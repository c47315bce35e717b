// A WebAssembly memory never shrinks, so a large block that moves as it grows leaves its old size behind for good. And
// emmalloc's realloc moves even the last block of the heap, which could grow where it is. This one lets it.
#include <stdlib.h>

// From <emscripten/emmalloc.h>.
void *emmalloc_realloc(void *block, size_t bytes);
size_t emmalloc_usable_size(void *block);

enum { SMALLEST_FILLER = 1 << 16 };

// Has the heap grow by allocating fillers, until the gaps before the block are full and one lands after it.
static void free_room_after(const void *block, size_t bytes) {
  void **fillers = NULL; // each holds the address of the one before
  while ((const void *)fillers < block) {
    void **filler = (void **)malloc(bytes > SMALLEST_FILLER ? bytes : SMALLEST_FILLER);
    if (!filler) break;
    *filler = (void *)fillers;
    fillers = filler;
  }
  while (fillers) {
    void **before = (void **)*fillers;
    free((void *)fillers);
    fillers = before;
  }
}

void *realloc(void *block, size_t bytes) {
  size_t held = block ? emmalloc_usable_size(block) : bytes;
  if (bytes > held) free_room_after(block, bytes - held);
  return emmalloc_realloc(block, bytes);
}
