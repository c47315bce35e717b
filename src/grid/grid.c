#include "grid/grid.h"
#include <string.h>

void take_face_planes(Arena *arena, const Grid *grid, float *planes[2], int floats_per_face) {
  for (int axis = 0; axis < 2; axis++) {
    planes[axis] = take_plane(arena, grid->layout.plane, floats_per_face * sizeof(float));
  }
}

// One for each border between two blocks, and for each along the edge of the plane.
static int largest_fringe(PlaneShape shape) {
  return 2 * plane_blocks(shape) + shape.stride / BLOCK_COLS + shape.rows / BLOCK_ROWS;
}

Grid take_grid(Arena *arena, Layout layout) {
  PlaneShape shape = layout.plane;
  Grid grid = {.layout = layout};
  grid.pressure = take_clear_plane(arena, shape, sizeof(float));
  grid.density = take_clear_plane(arena, shape, sizeof(float));
  grid.depth = take_clear_plane(arena, shape, sizeof(float));
  grid.rest_density = take_clear_plane(arena, shape, sizeof(float));
  for (int axis = 0; axis < 2; axis++) {
    grid.velocity[axis] = take_clear_plane(arena, shape, sizeof(float));
    grid.open[axis] = take_clear_plane(arena, shape, sizeof(float));
    grid.solid_velocity[axis] = take_clear_plane(arena, shape, sizeof(float));
  }
  grid.touched = take_clear_plane(arena, shape, sizeof(uint8_t));
  grid.block_flags = arena_take(arena, plane_blocks(shape));
  grid.active = take_block_list(arena, shape);
  grid.boundary = take_block_list(arena, shape);
  grid.wet = take_block_list(arena, shape);
  grid.edge = take_block_list(arena, shape);
  grid.fringe.cells = arena_take(arena, largest_fringe(shape) * sizeof(int));
  if (!arena->start) return grid;

  memset(grid.block_flags, 0, plane_blocks(shape));
  for (int row = 0; row < shape.rows; row += BLOCK_ROWS) {
    for (int col = 0; col < shape.stride; col += BLOCK_COLS) paint_empty_block(&grid, col, row);
  }
  return grid;
}

KERNEL void clear_fringe(const Grid *grid, float *plane) {
  const Fringe fringe = grid->fringe;
  int stride = stride_of(grid);
  for (int n = 0; n < fringe.count; n++) clear_block(plane, fringe.cells[n], stride);
}

static KERNEL void retire_block(const Grid *grid, int cell) {
  float *const planes[] = {grid->pressure, grid->density, grid->depth, grid->velocity[0], grid->velocity[1]};
  for (int n = 0; n < 5; n++) clear_block(planes[n], cell, stride_of(grid));
}

// From the start of its stencil on axis 0, a particle touches faces from one to the left to one to the right and two
// above. The cells on both sides of those faces count too. So a block is touched by the marks from two rows under it to
// one over it, and from one column before it to two after it: eleven bytes of each row.
INLINE bool is_touched(const uint8_t *first_mark, int stride) {
  const wide_int eleven_bytes = {~0, ~0, 0xFFFFFF, 0};
  wide_int marks = {0};
  for (int row = -2; row <= BLOCK_ROWS; row++) marks |= (wide_int)load(first_mark + row * stride - 1);
  return lanes((marks & eleven_bytes) != 0) != 0;
}

// Of two blocks side by side, notes the one that is not active if the other is.
INLINE void note_border(Fringe *fringe, int first_cell, bool first_active, int second_cell, bool second_active) {
  if (first_active != second_active) fringe->cells[fringe->count++] = first_active ? second_cell : first_cell;
}

KERNEL void activate_blocks(Grid *grid) {
  PlaneShape shape = grid->layout.plane;
  const uint8_t *touched = grid->touched;
  uint8_t *flags = grid->block_flags;
  int blocks_in_row = shape.stride / BLOCK_COLS;
  int row_step = BLOCK_ROWS * shape.stride;
  BlockList active = {grid->active.items, 0};
  Fringe fringe = {grid->fringe.cells, 0};
  grid->boundary.count = 0;
  for (int row = 0; row < shape.rows; row += BLOCK_ROWS) {
    int cell = row * shape.stride;
    bool west = false;
    for (int col = 0; col < shape.stride; col += BLOCK_COLS, cell += BLOCK_COLS, flags++) {
      bool here = is_touched(touched + cell, shape.stride);
      if (here) {
        *flags |= BLOCK_ACTIVE;
        Block block = block_at(shape, col, row, *flags);
        append_block(&active, block);
        if (block.flags & BLOCK_BOUNDARY) append_block(&grid->boundary, block);
      } else if (*flags & BLOCK_ACTIVE) {
        *flags &= ~BLOCK_ACTIVE;
        retire_block(grid, cell);
      }
      note_border(&fringe, cell - BLOCK_COLS, west, cell, here);
      note_border(&fringe, cell - row_step, row > 0 && flags[-blocks_in_row] & BLOCK_ACTIVE, cell, here);
      if (row + BLOCK_ROWS == shape.rows) note_border(&fringe, cell, here, cell + row_step, false);
      west = here;
    }
    note_border(&fringe, cell - BLOCK_COLS, west, cell, false);
  }
  grid->active = active;
  grid->fringe = fringe;
  memset(grid->touched, 0, plane_cells(shape));
}

static void paint_walls(const Grid *grid, const Block *block) {
  Vec2 size = tank_size(grid->layout);
  EACH_QUAD (quad) {
    int cell = quad_cell(block, quad, stride_of(grid));
    WideVec2 corners = quad_corners(block, quad);
    for (int axis = 0; axis < 2; axis++) {
      WideVec2 at = face_centres(corners, axis);
      wide_int inside = (at.x > 0) & (at.x < size.x) & (at.y > 0) & (at.y < size.y);
      store(grid->open[axis] + cell, keep(inside, splat(1)));
      store(grid->solid_velocity[axis] + cell, splat(0));
    }
    WideVec2 centres = translate(corners, 0.5F, 0.5F);
    wide share_across = kernel_share_before(size.x - centres.x) - kernel_share_before(-centres.x);
    wide share_up = kernel_share_before(size.y - centres.y) - kernel_share_before(-centres.y);
    store(grid->rest_density + cell, share_across * share_up);
  }
}

static bool is_beside_wall(Layout layout, const Block *block) {
  int col = block->col - GHOST_CELLS;
  int row = block->row - GHOST_CELLS;
  return col <= 0 || row <= 0 || col + BLOCK_COLS >= layout.cols || row + BLOCK_ROWS >= layout.rows;
}

static void paint_open_water(const Grid *source, const Block *block) {
  const Grid grid = *source;
  EACH_QUAD (quad) {
    int cell = quad_cell(block, quad, stride_of(&grid));
    store(grid.rest_density + cell, splat(1));
    for (int axis = 0; axis < 2; axis++) {
      store(grid.open[axis] + cell, splat(1));
      store(grid.solid_velocity[axis] + cell, splat(0));
    }
  }
}

void paint_empty_block(Grid *grid, int col, int row) {
  Block block = block_at(grid->layout.plane, col, row, 0);
  uint8_t *flags = grid->block_flags + block_index(grid->layout.plane, col, row);
  *flags &= BLOCK_ACTIVE;
  if (is_beside_wall(grid->layout, &block)) {
    *flags |= BLOCK_WALL;
    paint_walls(grid, &block);
  } else {
    paint_open_water(grid, &block);
  }
}

bool is_finite_where_active(const Grid *grid, const float *plane) {
  EACH_BLOCK (block, grid->active) {
    EACH_QUAD (quad) {
      wide values = load(plane + quad_cell(block, quad, stride_of(grid)));
      if (lanes(~(magnitude(values) < INFINITY))) return false;
    }
  }
  return true;
}
