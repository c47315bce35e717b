#include "base/layout.h"
#include "base/contract.h"
#include <string.h>

// The faces on the far walls need one more column and row.
Layout layout_of(int cols, int rows) {
  int stride = round_up(cols + 2 * GHOST_CELLS + 1, BLOCK_COLS);
  int plane_rows = round_up(rows + 2 * GHOST_CELLS + 1, BLOCK_ROWS);
  return (Layout){cols, rows, {stride, plane_rows}};
}

CellRange cells_under(Layout layout, Bounds area) {
  Vec2 size = tank_size(layout);
  return (CellRange){.first_col = (int)clampf(area.low.x, 0, size.x),
                     .end_col = (int)ceilf(clampf(area.high.x, 0, size.x)),
                     .first_row = (int)clampf(area.low.y, 0, size.y),
                     .end_row = (int)ceilf(clampf(area.high.y, 0, size.y))};
}

// A row of blocks and two more, in a number that keeps the plane itself on a cache line.
static size_t guard_cells(PlaneShape shape) { return round_up(BLOCK_ROWS * shape.stride + 2 * BLOCK_COLS, CACHE_LINE); }

size_t plane_bytes(PlaneShape shape, size_t cell_bytes) {
  return (plane_cells(shape) + 2 * guard_cells(shape)) * cell_bytes;
}

static void *take_filled_plane(Arena *arena, PlaneShape shape, size_t cell_bytes, bool fill, int byte) {
  char *piece = arena_take(arena, plane_bytes(shape, cell_bytes));
  if (!piece) return NULL;
  if (fill) memset(piece, byte, plane_bytes(shape, cell_bytes));
  return piece + guard_cells(shape) * cell_bytes;
}

// A float whose bytes are all ones.
enum { NAN_BYTE = 0xFF };

void *take_plane(Arena *arena, PlaneShape shape, size_t cell_bytes) {
  return take_filled_plane(arena, shape, cell_bytes, CLEP_ASSERTIONS, NAN_BYTE);
}

void *take_clear_plane(Arena *arena, PlaneShape shape, size_t cell_bytes) {
  return take_filled_plane(arena, shape, cell_bytes, true, 0);
}

float *take_nan_plane(Arena *arena, PlaneShape shape) {
  return take_filled_plane(arena, shape, sizeof(float), true, NAN_BYTE);
}
