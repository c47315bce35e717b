#include "grid/grid.h"
#include <string.h>

static void take_face_planes(Arena *arena, PlaneShape shape, float *planes[2], int floats_per_face) {
  for (int axis = 0; axis < 2; axis++) planes[axis] = take_plane(arena, shape, floats_per_face * sizeof(float));
}

Grid take_grid(Arena *arena, Layout layout) {
  PlaneShape shape = layout.plane;
  Grid grid = {.layout = layout};
  grid.pressure = take_plane(arena, shape, sizeof(float));
  grid.density = take_plane(arena, shape, sizeof(float));
  grid.depth = take_plane(arena, shape, sizeof(float));
  grid.rest_density = take_plane(arena, shape, sizeof(float));
  take_face_planes(arena, shape, grid.mass, 1);
  take_face_planes(arena, shape, grid.velocity, 1);
  take_face_planes(arena, shape, grid.shift, 1);
  take_face_planes(arena, shape, grid.old_velocity, 1);
  take_face_planes(arena, shape, grid.flow, 1);
  take_face_planes(arena, shape, grid.sums, FLOATS_PER_SUM);
  take_face_planes(arena, shape, grid.open, 1);
  take_face_planes(arena, shape, grid.solid_velocity, 1);
  grid.touched = take_plane(arena, shape, sizeof(uint8_t));
  grid.block_flags = arena_take(arena, plane_blocks(shape));
  grid.active = take_block_list(arena, shape);
  grid.retired = take_block_list(arena, shape);
  grid.boundary = take_block_list(arena, shape);
  grid.wet = take_block_list(arena, shape);
  grid.edge = take_block_list(arena, shape);
  if (!arena->start) return grid;

  // A particle adds to the vector that starts in the middle of a face's sums. That should not straddle two cache lines.
  for (int axis = 0; axis < 2; axis++) grid.sums[axis] += FLOATS_PER_SUM / 2;
  for (int face = 0; face < plane_cells(shape); face += 4) {
    for (int axis = 0; axis < 2; axis++) store(grid.flow[axis] + face, splat(NO_FLOW));
  }
  for (int row = 0; row < shape.rows; row += BLOCK_ROWS) {
    for (int col = 0; col < shape.stride; col += BLOCK_COLS) paint_empty_block(&grid, col, row);
  }
  return grid;
}

static void clear_block(const Grid *grid, const Block *block) {
  EACH_QUAD (quad) {
    int cell = quad_cell(block, quad, stride_of(grid));
    store(grid->pressure + cell, splat(0));
    store(grid->density + cell, splat(0));
    store(grid->depth + cell, splat(0));
    for (int axis = 0; axis < 2; axis++) {
      store(grid->mass[axis] + cell, splat(0));
      store(grid->velocity[axis] + cell, splat(0));
      store(grid->shift[axis] + cell, splat(0));
      store(grid->flow[axis] + cell, splat(NO_FLOW));
    }
  }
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

KERNEL void activate_blocks(Grid *grid) {
  PlaneShape shape = grid->layout.plane;
  const uint8_t *touched = grid->touched;
  uint8_t *flags = grid->block_flags;
  BlockList active = {grid->active.items, 0};
  grid->boundary.count = 0;
  grid->retired.count = 0;
  for (int row = 0; row < shape.rows; row += BLOCK_ROWS) {
    for (int col = 0; col < shape.stride; col += BLOCK_COLS, flags++) {
      if (is_touched(touched + row * shape.stride + col, shape.stride)) {
        *flags |= BLOCK_ACTIVE;
        Block block = block_at(shape, col, row, *flags);
        append_block(&active, block);
        if (block.flags & BLOCK_BOUNDARY) append_block(&grid->boundary, block);
      } else if (*flags & BLOCK_ACTIVE) {
        *flags &= ~BLOCK_ACTIVE;
        append_block(&grid->retired, block_at(shape, col, row, *flags));
      }
    }
  }
  grid->active = active;
  EACH_BLOCK (block, grid->retired) clear_block(grid, block);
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
