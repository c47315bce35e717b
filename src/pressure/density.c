#include "pressure/density.h"
#include "base/constants.h"

// A cell at the surface has a way to the air. Any other has only the solids' slight compliance.
INLINE wide_int is_under_surface(const Poisson *equation, int cell) {
  return load(equation->dirichlet + cell) < MIN_OPEN;
}

INLINE wide excess_of(const Grid *grid, int cell) {
  return load(grid->density + cell) - load(grid->rest_density + cell);
}

// A kernel reaches into walls and solids. What lands in a closed cell counts for the open one beside it, so that every
// particle counts in full and the volume is exact.
INLINE wide excess_behind(const Grid *grid, int neighbour) {
  return keep(is_closed(load(grid->depth + neighbour)), excess_of(grid, neighbour));
}

static KERNEL wide excess_at_boundary(const Grid *grid, int cell) {
  int stride = stride_of(grid);
  Sides hidden = {excess_behind(grid, cell - 1), excess_behind(grid, cell + 1), excess_behind(grid, cell - stride),
                  excess_behind(grid, cell + stride)};
  return excess_of(grid, cell) + sum_of(hidden);
}

typedef struct {
  const Poisson *equation;
  const Grid *grid;
  float gain;
} DensityErrors;

// Makes a share of each cell's excess the right-hand side, and tallies the greatest excess.
static KERNEL Tally set_density_errors(const void *context, BlockList blocks) {
  const DensityErrors *in = context;
  const Poisson equation = *in->equation;
  const Grid *grid = in->grid;
  float gain = in->gain;
  const float *densities = grid->density;
  wide greatest = splat(0);
  EACH_BLOCK (block, blocks) {
    EACH_QUAD (quad) {
      int cell = quad_cell(block, quad, equation.shape.stride);
      wide excess = block->flags & BLOCK_BOUNDARY ? excess_at_boundary(grid, cell) : load(densities + cell) - 1;
      greatest = greater(greatest, excess);
      // A cell at the surface is rightly short of particles.
      wide least_error = keep(is_under_surface(&equation, cell), splat(-MAX_DENSITY_ERROR));
      wide error = between(excess, least_error, splat(MAX_DENSITY_ERROR));
      store(equation.rhs + cell, keep(is_unknown(&equation, cell), gain * error));
    }
  }
  return (Tally){.greatest = most(greatest)};
}

// Density projection (Kugelstadt et al. 2019) solves the pressure equation again, for a potential q:
//
//   -∇²q = density - rest density,    shift = -∇q
//
// It moves particles and leaves their velocities alone, so it adds no kinetic energy. One multigrid cycle is solve
// enough.
DensityCorrection project_density(Team *team, Multigrid *system, const Grid *grid, const Regions *sealed, float dt) {
  const Poisson *equation = equation_of(system);
  DensityCorrection correction = {.potential = equation->x};
  DensityErrors errors = {equation, grid, DENSITY_GAIN * minf(1, FRAME_RATE * dt)};
  correction.crowding = tally_blocks(team, equation->wet, set_density_errors, &errors).greatest;
  remove_means(sealed, equation->rhs);
  sawtooth_cycle(team, system);
  // A cycle may overshoot the smoothest error severalfold, and the whole pool would then bounce. Go only as far along
  // its result as leaves the least error.
  float curvature = apply_poisson(team, equation, equation->x);
  float slope = inner_product(team, equation, equation->rhs, equation->x);
  if (curvature > 1e-20F) correction.scale = minf(1, slope / curvature);
  return correction;
}

// It only pushes, as the separation of pairs does, so the water swells.
void expand_crowded_cells(const Poisson *equation, const Grid *grid, float dt) {
  float rate = SEPARATION_STIFFNESS * minf(FRAME_RATE, 1 / dt);
  EACH_BLOCK (block, equation->wet) {
    EACH_QUAD (quad) {
      int cell = quad_cell(block, quad, stride_of(grid));
      wide excess = between(excess_of(grid, cell) - SEPARATION_NOISE, splat(0), splat(1));
      store(equation->rhs + cell, load(equation->rhs + cell) + keep(is_unknown(equation, cell), rate * excess));
    }
  }
}

// Whether all the faces that a particle in a cell would take from, by the widest kernel, are in active blocks.
static bool is_amid_active(const Grid *grid, int cell) {
  enum { REACH = 2 };
  int col = cell % stride_of(grid);
  int row = cell / stride_of(grid);
  for (int near_row = row - REACH; near_row <= row + REACH; near_row += BLOCK_ROWS) {
    uint8_t west = grid->block_flags[block_index(grid->layout.plane, col - REACH, near_row)];
    uint8_t east = grid->block_flags[block_index(grid->layout.plane, col + REACH, near_row)];
    if (!(west & east & BLOCK_ACTIVE)) return false;
  }
  return true;
}

static bool is_sparse(const Poisson *equation, const Grid *grid, int cell) {
  bool submerged = is_wet(load(grid->depth + cell))[0] && is_under_surface(equation, cell)[0];
  return submerged && grid->density[cell] < grid->rest_density[cell] - RESEED_SLACK && is_amid_active(grid, cell);
}

// Puts a particle at a place in a cell, with the velocity that the water there has brought.
static void move_into_cell(Particles *particles, int p, const Grid *grid, int cell, Vec2 place) {
  int stride = stride_of(grid);
  int col = cell % stride - GHOST_CELLS;
  int row = cell / stride - GHOST_CELLS;
  Vec2 at = plus((Vec2){(float)col, (float)row}, place);
  set_position(particles, p, at);
  for (int axis = 0; axis < 2; axis++) {
    Bilinear among_faces = bilinear_at((WideVec2){splat(at.x), splat(at.y)}, axis, stride);
    particles->velocity[axis][p] = interpolate(grid->old_velocity[axis], stride, among_faces)[0];
  }
}

// It evens the water out, but water that is squashed everywhere has no sparse cell, and stays squashed.
void reseed_sparse_cells(Particles *particles, const Sites *sites, const Poisson *equation, const Grid *grid,
                         Arena scratch) {
  Occupancy occupancy = find_occupancy(sites, particles, particles->count, ANYWHERE, &scratch);
  int cells = plane_cells(grid->layout.plane);
  int target = 0;
  int moved = 0;
  for (int p = 0; p < particles->count; p++) {
    int cell = cell_at(grid->layout, (int)particles->x[p], (int)particles->y[p]);
    if (occupancy.population[cell] <= sites->per_cell) continue;
    if (grid->density[cell] < grid->rest_density[cell] + RESEED_SLACK) continue;
    while (target < cells && !(occupancy.vacant[target] && is_sparse(equation, grid, target))) target++;
    if (target == cells) break;
    int lowest_vacant_site = __builtin_ctz(occupancy.vacant[target]);
    move_into_cell(particles, p, grid, target, sites->pattern[lowest_vacant_site]);
    occupancy.population[cell] = 0; // so that it gives up no more
    target++;
    moved++;
  }
  add_disorder(particles, moved);
}
