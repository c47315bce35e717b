// How the cells of a tank lie in memory. Inside the solver, lengths are in cells and the lower left corner is (0, 0).
//
// A plane holds one value for each cell, row after row, with GHOST_CELLS more around the tank. It is a whole number of
// blocks wide and high. A block is the unit in which the grid is worked on and particles are sorted.
#ifndef CLEP_BASE_LAYOUT_H
#define CLEP_BASE_LAYOUT_H

#include "base/arena.h"
#include "base/geometry.h"

enum { GHOST_CELLS = 2, BLOCK_COLS = 8, BLOCK_ROWS = 2 };

// The size of a plane, ghost cells included.
typedef struct {
  int stride; // cells from one row to the next
  int rows;
} PlaneShape;

typedef struct {
  int cols, rows; // of the tank
  PlaneShape plane;
} Layout;

Layout layout_of(int cols, int rows);

INLINE Vec2 tank_size(Layout layout) { return (Vec2){(float)layout.cols, (float)layout.rows}; }
INLINE float longest_side(Layout layout) { return (float)maxi(layout.cols, layout.rows); }
INLINE int plane_cells(PlaneShape shape) { return shape.stride * shape.rows; }
INLINE int plane_blocks(PlaneShape shape) { return plane_cells(shape) / (BLOCK_COLS * BLOCK_ROWS); }

// The index in a plane of the cell in this column and row of the tank.
INLINE int cell_at(Layout layout, int col, int row) {
  return (row + GHOST_CELLS) * layout.plane.stride + col + GHOST_CELLS;
}

// From the index of a cell to that of the next along an axis.
INLINE int step_along(int axis, int stride) { return axis ? stride : 1; }

typedef struct {
  int first_col, end_col;
  int first_row, end_row;
} CellRange;

// The cells of the tank that a box overlaps.
CellRange cells_under(Layout layout, Bounds area);

// The bytes of a plane, with the guard rows before and after it that let a stencil reach past any of its cells.
size_t plane_bytes(PlaneShape shape, size_t cell_bytes);

// A plane that holds whatever was there. In a test build that is NaN, so that reading it unset shows.
void *take_plane(Arena *arena, PlaneShape shape, size_t cell_bytes);

// A plane of zeros, guard rows included.
void *take_clear_plane(Arena *arena, PlaneShape shape, size_t cell_bytes);

// Likewise, of NaN.
float *take_nan_plane(Arena *arena, PlaneShape shape);

#endif
