// The staggered (MAC) grid. A pair of face planes holds each cell's west face (axis 0) and south face (axis 1).
//
// A store through any plane might change the struct that points to it, as far as a compiler can tell. So hot kernels
// first copy the struct, or the pointers that they need, to locals.
#ifndef CLEP_GRID_GRID_H
#define CLEP_GRID_GRID_H

#include "grid/blocks.h"
#include "grid/cell_state.h"
#include "grid/stencil.h"

// The blocks that are not active and lie beside one that is, by their first cells. Stencils reach into them. Some are
// listed twice, and some lie in a plane's guard rows.
typedef struct {
  int *cells;
  int count;
} Fringe;

typedef struct {
  Layout layout;

  uint8_t *touched;     // a plane: a particle's stencil on axis 0 starts here
  uint8_t *block_flags; // for each block, row by row
  BlockList active;     // near a particle, row by row. Only this list notes how fast
  BlockList boundary;   // active, with a wall or a solid
  BlockList wet;        // active, with a wet cell
  BlockList edge;       // active, and not interior
  Fringe fringe;

  // Painted by the walls and solids.
  float *open[2];           // the share of a face that is not solid
  float *solid_velocity[2]; // of the rest of it
  float *rest_density;      // of a cell that is full of water: 1, but for what solids take of its kernel

  // Zero outside the active blocks.
  float *velocity[2];  // what the stages so far have made of the particles' velocity
  float *density;      // as a share of that at rest in open water
  float *depth;        // the level set: how far the centre is under the surface, from -1 to 1; see grid/cell_state.h
  float *pressure;     // an impulse over the density, so that its difference across a face is a change of velocity
  float pressure_time; // over which that impulse acted: the substep, or between substeps perhaps more

  // The rest are in a substep's scratch memory, and are set only in the active blocks unless they say so.
  //
  // From the scatter until the surface has been found.
  float *sums[2]; // FLOATS_PER_SUM to a face; see grid/transfer.h
  float *mass[2]; // as a share of that at rest in open water; zero in the fringe
  // From the scatter on.
  float *old_velocity[2]; // that the particles brought
  // From the projection on.
  float *flow[2];  // the projected velocity, or NO_FLOW, as it is everywhere outside the active blocks
  float *shift[2]; // the movement that restores the volume
  // From the advection on.
  float *update[2]; // FLOATS_PER_UPDATE to a face: what a particle adds to its velocity, and to its position
} Grid;

enum { FLOATS_PER_SUM = 4, FLOATS_PER_UPDATE = 2 };

INLINE int stride_of(const Grid *grid) { return grid->layout.plane.stride; }

// A grid with no water, and no solids.
Grid take_grid(Arena *arena, Layout layout);

// A plane for each axis, which holds whatever was there.
void take_face_planes(Arena *arena, const Grid *grid, float *planes[2], int floats_per_face);

// Lists the blocks that the particles have touched, and clears those that they have left.
void activate_blocks(Grid *grid);

// Lets stencils in the active blocks read a scratch plane as if it were zero everywhere outside them.
void clear_fringe(const Grid *grid, float *plane);

// Wipes the solids off the block that starts in this column and row of the plane, and leaves the tank's walls.
void paint_empty_block(Grid *grid, int col, int row);

// A cell's density kernel, the mean of four hats on its faces, is close to one hat that reaches this far.
#define DENSITY_KERNEL_RADIUS 1.32F

// The share of that kernel that lies before an edge, `distance` from the cell's centre.
INLINE wide kernel_share_before(wide distance) {
  wide t = up_to(distance * (1 / DENSITY_KERNEL_RADIUS), 1);
  return 0.5F + t * (1 - 0.5F * magnitude(t));
}

// What leaves the cells of a quad: water through the open share of each face, and solid through the rest.
//
//   ∇·(open u + (1 - open) u_solid)        (Batty, Bertails and Bridson 2007)
INLINE wide cut_cell_divergence(const Grid *grid, int cell) {
  int stride = stride_of(grid);
  Sides open = faces_of(grid->open, cell, stride);
  Sides solid = faces_of(grid->solid_velocity, cell, stride);
  wide of_water = divergence_of(product_of(open, faces_of(grid->velocity, cell, stride)));
  wide of_solid = divergence_of(solid) - divergence_of(product_of(open, solid));
  return of_water + of_solid;
}

// For assertions: a plane is finite in every active block.
bool is_finite_where_active(const Grid *grid, const float *plane);

#endif
