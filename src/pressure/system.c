// The pressure p is what leaves no cell with an outflow:
//
//   -∇·(open ∇p) = -∇·(open u + (1 - open) u_solid)        (Batty, Bertails and Bridson 2007)
//
// The unknown is the change from the guess at p, so the right-hand side is the inflow that the guess leaves.
//
// Air has no pressure. Between a wet cell and a dry one the surface lies where the depth d crosses zero, and the dry
// cell stands in with the pressure p d_dry / d_wet that puts zero there (ghost fluid; Enright et al. 2003).
#include "pressure/system.h"
#include "base/constants.h"

Multigrid take_pressure_system(Arena *arena, const Grid *grid, float *x) {
  Poisson equation = take_poisson(arena, grid->layout.plane, x);
  equation.wet = grid->wet;
  for (int axis = 0; axis < 2; axis++) equation.weight[axis] = grid->open[axis];
  return take_multigrid(arena, equation);
}

// The equations of a quad's cells.
typedef struct {
  wide rhs;
  wide dirichlet;
  wide diagonal;
  wide inverse;
} Rows;

INLINE void set_rows(const Poisson *equation, int cell, Rows rows) {
  store(equation->rhs + cell, rows.rhs);
  store(equation->dirichlet + cell, rows.dirichlet);
  store(equation->diagonal + cell, rows.diagonal);
  store(equation->inverse + cell, rows.inverse);
}

// The plain five-point Laplacian.
static KERNEL void assemble_interior(const Poisson *into, const Grid *source, BlockList blocks) {
  const Poisson equation = *into;
  const Grid grid = *source;
  int stride = stride_of(&grid);
  EACH_BLOCK (block, blocks) {
    if (!is_interior(block)) continue;
    EACH_QUAD_UNROLLED (quad) {
      int cell = quad_cell(block, quad, stride);
      wide pushed_in = sum_of(neighbours_of(grid.pressure, cell, stride)) - 4 * load(grid.pressure + cell);
      wide outflow = divergence_of(faces_of(grid.velocity, cell, stride));
      set_rows(&equation, cell, (Rows){pushed_in - outflow, splat(0), splat(4), splat(0.25F)});
    }
  }
}

// d_wet - d_dry toward each dry neighbour. Over d_wet, that is its part of the diagonal.
INLINE Sides drops_to_dry(wide depth, Sides near) {
  return (Sides){keep(is_dry(near.west), depth - near.west), keep(is_dry(near.east), depth - near.east),
                 keep(is_dry(near.south), depth - near.south), keep(is_dry(near.north), depth - near.north)};
}

INLINE Sides weights_to_wet(Sides open, Sides near) {
  return (Sides){keep(is_wet(near.west), open.west), keep(is_wet(near.east), open.east),
                 keep(is_wet(near.south), open.south), keep(is_wet(near.north), open.north)};
}

INLINE Rows edge_rows(const Grid *grid, int cell, float compliance) {
  int stride = stride_of(grid);
  wide outflow = reckoned(cut_cell_divergence(grid, cell));
  wide depth = load(grid->depth + cell);
  Sides near = neighbours_of(grid->depth, cell, stride);
  Sides open = faces_of(grid->open, cell, stride);
  wide dirichlet = sum_of(product_of(open, drops_to_dry(depth, near))) / depth;
  wide diagonal = dirichlet + sum_of(weights_to_wet(open, near));
  wide from_neighbours = sum_of(product_of(open, neighbours_of(grid->pressure, cell, stride)));
  wide pushed_in = from_neighbours - diagonal * load(grid->pressure + cell);
  wide yielding = compliance * (4 - sum_of(open));
  wide_int wet = is_wet(depth);
  return (Rows){.rhs = keep(wet, pushed_in - outflow),
                .dirichlet = keep(wet, dirichlet + yielding),
                .diagonal = keep(wet, diagonal + yielding),
                .inverse = keep(wet, 1 / (diagonal + yielding))};
}

static KERNEL void assemble_edge(const Poisson *equation, const Grid *grid, BlockList blocks) {
  float compliance = SOLID_COMPLIANCE / longest_side(grid->layout);
  EACH_BLOCK (block, blocks) {
    if (is_interior(block)) continue;
    EACH_QUAD (quad) {
      int cell = quad_cell(block, quad, stride_of(grid));
      bool any_wet = lanes(is_wet(load(grid->depth + cell)));
      set_rows(equation, cell, any_wet ? edge_rows(grid, cell, compliance) : (Rows){0});
    }
  }
}

typedef struct {
  const Poisson *equation;
  const Grid *grid;
} Assembling;

static void assemble_blocks(const void *context, BlockList blocks) {
  const Assembling *in = context;
  assemble_interior(in->equation, in->grid, blocks);
  assemble_edge(in->equation, in->grid, blocks);
}

void assemble_pressure(Team *team, const Poisson *equation, const Grid *grid) {
  clear_fringe(grid, equation->inverse);
  clear_dry_blocks(grid, equation->x);
  clear_dry_blocks(grid, equation->work);
  run_blocks(team, grid->active, assemble_blocks, &(Assembling){equation, grid});
}

KERNEL void clear_dry_blocks(const Grid *grid, float *plane) {
  int stride = stride_of(grid);
  clear_fringe(grid, plane);
  EACH_BLOCK (block, grid->edge) {
    if (!(block->flags & BLOCK_WET)) clear_block(plane, block->cell, stride);
  }
}
