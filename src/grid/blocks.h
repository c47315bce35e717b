// The grid is worked on in blocks of 8 x 2 cells, and only in those near water. A block is four quads, and a quad is
// four cells in a row: one vector. Quads 0 and 1 are the lower row.
#ifndef CLEP_GRID_BLOCKS_H
#define CLEP_GRID_BLOCKS_H

#include "base/layout.h"
#include "base/team.h"

// What a block has in it.
enum {
  BLOCK_WALL = 1 << 0,  // a wall, or a cell beside one
  BLOCK_SOLID = 1 << 1, // a solid, or a cell beside one
  BLOCK_BOUNDARY = BLOCK_WALL | BLOCK_SOLID,
  BLOCK_ACTIVE = 1 << 2,   // a face that a particle touches, or a cell beside one
  BLOCK_WIPED = 1 << 3,    // it is being painted again
  BLOCK_FAST = 1 << 4,     // a face that needs substeps of advection
  BLOCK_FIXED = 1 << 5,    // a solid that is not a free body, or a cell beside one
  BLOCK_WET = 1 << 6,      // a wet cell
  BLOCK_INTERIOR = 1 << 7, // only wet cells, as have those beside it, and no wall or solid
  BLOCK_BRISK = 1 << 8,    // a face whose path's midpoint is more than a cell away
};

typedef struct {
  int cell;         // its first
  int coarse_cell;  // the first of the quad that stands for it in a plane of half the resolution
  int16_t col, row; // of its first cell, counted from the first ghost cell
  uint16_t flags;
} Block;

typedef struct {
  Block *items;
  int count;
} BlockList;

// The shape of a plane of half the resolution.
INLINE PlaneShape coarser_shape(PlaneShape fine) {
  return (PlaneShape){round_up(fine.stride / 2, BLOCK_COLS), round_up(fine.rows / 2, BLOCK_ROWS)};
}

// The block that starts in this column and row of a plane.
INLINE Block block_at(PlaneShape shape, int col, int row, uint16_t flags) {
  return (Block){.cell = row * shape.stride + col,
                 .coarse_cell = row / 2 * coarser_shape(shape).stride + col / 2,
                 .col = (int16_t)col,
                 .row = (int16_t)row,
                 .flags = flags};
}

// Among all the blocks of a plane, row by row, the place of the one that holds the cell in this column and row.
INLINE int block_index(PlaneShape shape, int col, int row) {
  return row / BLOCK_ROWS * (shape.stride / BLOCK_COLS) + col / BLOCK_COLS;
}

INLINE bool is_interior(const Block *block) { return block->flags & BLOCK_INTERIOR; }

// An empty list with room for every block of a plane.
INLINE BlockList take_block_list(Arena *arena, PlaneShape shape) {
  return (BlockList){arena_take(arena, plane_blocks(shape) * sizeof(Block)), 0};
}

INLINE void append_block(BlockList *list, Block block) { list->items[list->count++] = block; }

// The lightest kernels take half a microsecond over so many blocks, which is about what it costs to hand them over.
enum { BLOCKS_PER_PART = 128 };

// A task over some of a list's blocks. It writes in those alone, and reads beside them only what no part writes.
typedef void BlockTask(const void *context, BlockList blocks);
typedef Tally BlockTallyTask(const void *context, BlockList blocks);

// As run_task and tally_task.
void share_blocks(Team *team, BlockList list, BlockTask *task, const void *context);
Tally tally_blocks(Team *team, BlockList list, BlockTallyTask *task, const void *context);
INLINE void run_blocks(Team *team, BlockList list, BlockTask *task, const void *context) {
  if (team_size(team) == 1)
    task(context, list);
  else
    share_blocks(team, list, task, context);
}

// `block` points to a copy, which a compiler need not read again after each store. LISTED(block) is the block itself.
#define LISTED(block) block##_listed
#define DECLARE_CURSOR(block, list)                                                                                    \
  Block *LISTED(block) = (list).items, *block##_end = LISTED(block) + (list).count, block##_copy, *block = &block##_copy
#define NEXT_BLOCK(block) (LISTED(block) < block##_end && (*block = *LISTED(block), true))
#define EACH_BLOCK(block, list) for (DECLARE_CURSOR(block, list); NEXT_BLOCK(block); LISTED(block)++)

// Runs a statement on every block, in which `interior` is a constant that says which kind it is. The two copies are in
// loops of their own: around a branch, a compiler would load all that they share first, and run out of registers.
#define EACH_BLOCK_BY_KIND(block, interior, list, statement)                                                           \
  for (DECLARE_CURSOR(block, list); NEXT_BLOCK(block);) {                                                              \
    for (const bool interior = true; NEXT_BLOCK(block) && is_interior(block); LISTED(block)++) statement;              \
    for (const bool interior = false; NEXT_BLOCK(block) && !is_interior(block); LISTED(block)++) statement;            \
  }

#define EACH_QUAD(quad) for (int quad = 0; quad < 4; quad++)
// For a short body in a hot loop.
#define EACH_QUAD_UNROLLED(quad) _Pragma("GCC unroll 4") EACH_QUAD (quad)

// Where a quad lies in its block: 0 or 1 across, and 0 or 1 up.
INLINE int quad_across(int quad) { return quad & 1; }
INLINE int quad_up(int quad) { return quad >> 1; }

// The first cell of a quad.
INLINE int quad_cell(const Block *block, int quad, int stride) {
  return block->cell + quad_across(quad) * 4 + quad_up(quad) * stride;
}

// Zeroes the block of a plane that starts at this cell.
INLINE void clear_block(float *plane, int cell, int stride) {
  EACH_QUAD_UNROLLED (quad) store(plane + quad_cell(&(Block){.cell = cell}, quad, stride), splat(0));
}

// The lower left corners of a quad's cells, in the tank.
INLINE WideVec2 quad_corners(const Block *block, int quad) {
  int col = block->col - GHOST_CELLS + quad_across(quad) * 4;
  int row = block->row - GHOST_CELLS + quad_up(quad);
  return (WideVec2){ramp((float)col), splat((float)row)};
}

// The centres of the west faces (axis 0) or south faces (axis 1) of the cells with these corners.
INLINE WideVec2 face_centres(WideVec2 corners, int axis) {
  return axis ? translate(corners, 0.5F, 0) : translate(corners, 0, 0.5F);
}

#endif
