#include "grid/surface.h"
#include "base/constants.h"

// What the last substep's pressure is judged by.
typedef struct {
  float rescale;       // turns it into a guess at this one
  float limit;         // on that guess
  float hole_pressure; // no hole opens under more
  float head;          // the pressure of one cell's depth
  float hysteresis;    // an outflow too small to open or close a gap
} Thresholds;

typedef struct {
  const Grid *grid;
  Thresholds thresholds;
} Classifying;

static Thresholds thresholds_of(const Grid *grid, Substep substep, float rms_speed) {
  float per_cell_of_depth = fall_speed(substep);
  float dynamic = rms_speed * rms_speed * substep.dt;
  return (Thresholds){
      .rescale = grid->pressure_time > 0 ? substep.dt / grid->pressure_time : 0,
      .limit = GUESS_HYDROSTATIC_LIMIT * per_cell_of_depth * longest_side(grid->layout) + GUESS_DYNAMIC_LIMIT * dynamic,
      .hole_pressure = HOLE_DEPTH * per_cell_of_depth + HOLE_DYNAMIC_SHARE * dynamic + HOLE_MIN_PRESSURE,
      .head = per_cell_of_depth,
      .hysteresis = SEPARATION_HYSTERESIS * per_cell_of_depth,
  };
}

INLINE wide guess_pressure(const Grid *grid, int cell, Thresholds thresholds) {
  return up_to(load(grid->pressure + cell) * thresholds.rescale, thresholds.limit);
}

// The surface lies at half the rest density, and across it the density follows an S-curve. With e = density - 1/2,
//
//   depth = e + 4 e³
//
// straightens that curve, so that a slanting surface is found at the same height between any two cells, and lies still.
INLINE wide depth_of_density(wide density) {
  wide excess = lesser(density - 0.5F, splat(0.5F));
  wide depth = excess + 4 * excess * excess * excess;
  return choose(depth > 0, greater(depth, splat(MIN_WET_DEPTH)), lesser(depth, splat(MAX_AIR_DEPTH)));
}

// Fast flow tears holes among the particles. Were such a hole air, deep water would pour into it, overshoot and tear
// more, for ever. So a cell under pressure counts as full, and the density projection fills it.
INLINE wide depth_under_pressure(wide density, wide pressure, wide hole_pressure) {
  wide least_density = keep(pressure > hole_pressure, splat(1));
  return depth_of_density(greater(density, least_density));
}

INLINE void set_cells(const Grid *grid, int cell, wide depth, wide pressure) {
  store(grid->depth + cell, depth);
  store(grid->pressure + cell, keep(is_wet(depth), pressure));
}

// Finds the density of every cell, and the depth of those that are far from walls and solids.
static KERNEL void classify_open_water(const void *context, BlockList blocks) {
  const Classifying *in = context;
  const Grid grid = *in->grid;
  const Thresholds thresholds = in->thresholds;
  EACH_BLOCK (block, blocks) {
    EACH_QUAD_UNROLLED (quad) {
      int cell = quad_cell(block, quad, stride_of(&grid));
      Sides mass = faces_of(grid.mass, cell, stride_of(&grid));
      wide density = 0.25F * sum_of(mass);
      store(grid.density + cell, density);
      if (block->flags & BLOCK_BOUNDARY) continue;
      wide_int all_faces_touched = least_of(mass) > MIN_MASS;
      density = choose(all_faces_touched, density, lesser(density, splat(UNTOUCHED_DENSITY)));
      wide pressure = guess_pressure(&grid, cell, thresholds);
      set_cells(&grid, cell, depth_under_pressure(density, pressure, splat(thresholds.hole_pressure)), pressure);
    }
  }
}

static void discount_density(const Grid *grid, const float *discount) {
  EACH_BLOCK (block, grid->boundary) {
    EACH_QUAD (quad) {
      int cell = quad_cell(block, quad, stride_of(grid));
      store(grid->density + cell, load(grid->density + cell) - load(discount + cell));
    }
  }
}

// A plane's values in the neighbours that open faces lead to, and 0 for the others.
INLINE Sides neighbours_through(Sides open, const float *plane, int cell, int stride) {
  Sides near = neighbours_of(plane, cell, stride);
  return (Sides){keep(open.west > 0, near.west), keep(open.east > 0, near.east), keep(open.south > 0, near.south),
                 keep(open.north > 0, near.north)};
}

// A cell that a solid has just uncovered has no last pressure to be judged by, and would pass for a gap at any depth.
// It takes that of its neighbours, less the most that it could lie above them.
static KERNEL void inherit_pressure(const Grid *grid, float per_cell_of_depth) {
  int stride = stride_of(grid);
  EACH_BLOCK (block, grid->boundary) {
    if (!(block->flags & BLOCK_SOLID)) continue;
    EACH_QUAD (quad) {
      int cell = quad_cell(block, quad, stride);
      wide pressure = load(grid->pressure + cell);
      wide_int uncovered = (pressure == 0) & (load(grid->rest_density + cell) < MOSTLY_SOLID);
      if (!lanes(uncovered)) continue;
      Sides near = neighbours_through(faces_of(grid->open, cell, stride), grid->pressure, cell, stride);
      wide greatest = greater(greater(near.west, near.east), greater(near.south, near.north));
      store(grid->pressure + cell, choose(uncovered, positive(greatest - per_cell_of_depth), pressure));
    }
  }
}

// Pressure may push on a solid but not pull. A cell beside one is under pressure, or else is opening a gap:
//
//   p ≥ 0,  outflow ≥ 0,  p · outflow = 0        (Batty, Bertails and Bridson 2007)
//
// The last substep's pressure says which, unless the flow says otherwise.
INLINE wide_int is_parting(const Grid *grid, int cell, wide pressure, Thresholds thresholds) {
  wide least_outflow = choose(pressure < 0, splat(-thresholds.hysteresis), splat(thresholds.hysteresis));
  return ~is_held(pressure) & (cut_cell_divergence(grid, cell) > least_outflow);
}

static KERNEL void classify_boundary(const void *context, BlockList blocks) {
  const Classifying *in = context;
  const Grid *grid = in->grid;
  const Thresholds thresholds = in->thresholds;
  int stride = stride_of(grid);
  EACH_BLOCK (block, blocks) {
    EACH_QUAD (quad) {
      int cell = quad_cell(block, quad, stride);
      wide density = load(grid->density + cell);
      wide rest_density = load(grid->rest_density + cell);
      Sides open = faces_of(grid->open, cell, stride);
      // How far the centre lies inside a solid, where the pressure is not that on its surface.
      wide inset = between(INSET_PER_SHORTFALL * (0.5F - rest_density), splat(0), splat(1));
      wide hole_share = choose(rest_density < CREVICE_DENSITY, splat(CREVICE_HOLE_SHARE), splat(1));
      wide neighbour_weight = NEIGHBOUR_WEIGHT * positive(MOSTLY_SOLID - rest_density);
      density += reckoned(neighbour_weight * sum_of(neighbours_through(open, grid->density, cell, stride)));
      rest_density += reckoned(neighbour_weight * sum_of(neighbours_through(open, grid->rest_density, cell, stride)));

      wide_int has_room = (sum_of(open) > 0) & (rest_density > 0);
      // Two surfaces can take all of a cell's rest density and leave it an open face. Pressure must still keep it wet.
      wide pressure = keep(sum_of(open) > 0, guess_pressure(grid, cell, thresholds));
      wide depth =
          depth_under_pressure(keep(has_room, density / rest_density), pressure, hole_share * thresholds.hole_pressure);

      wide on_surface = pressure + keep(pressure < 0, inset * thresholds.head);
      wide_int touches_solid = least_of(open) < 1;
      wide_int separated = is_wet(depth) & touches_solid & is_parting(grid, cell, on_surface, thresholds);
      depth = choose(separated, splat(SEPARATED_DEPTH), depth);
      set_cells(grid, cell, choose(sum_of(open) > 0, depth, splat(CLOSED_DEPTH)), pressure);
    }
  }
}

static KERNEL void flag_blocks(const void *context, BlockList blocks) {
  const Grid *grid = context;
  int stride = stride_of(grid);
  const float *depths = grid->depth;
  EACH_BLOCK (block, blocks) {
    wide deepest = splat(0);    // of the block's cells
    wide shallowest = splat(1); // of those, and of the cells beside the block
    EACH_QUAD_UNROLLED (quad) {
      const float *depth = depths + quad_cell(block, quad, stride);
      wide beside = load(depth + (quad_across(quad) ? 1 : -1));
      wide above_or_below = load(depth + (quad_up(quad) ? stride : -stride));
      deepest = greater(deepest, load(depth));
      shallowest = lesser(shallowest, lesser(load(depth), lesser(beside, above_or_below)));
    }
    if (lanes(is_wet(deepest))) LISTED(block)->flags |= BLOCK_WET;
    if (!(block->flags & BLOCK_BOUNDARY) && !lanes(is_dry(shallowest))) LISTED(block)->flags |= BLOCK_INTERIOR;
  }
}

static KERNEL void list_blocks(Grid *grid) {
  BlockList wet = {grid->wet.items, 0};
  BlockList edge = {grid->edge.items, 0};
  EACH_BLOCK (block, grid->active) {
    if (block->flags & BLOCK_WET) append_block(&wet, *block);
    if (!is_interior(block)) append_block(&edge, *block);
  }
  grid->wet = wet;
  grid->edge = edge;
}

void find_surface(Team *team, Grid *grid, Substep substep, float rms_speed, const float *walled_off) {
  Classifying classifying = {grid, thresholds_of(grid, substep, rms_speed)};
  inherit_pressure(grid, length(substep.gravity) * grid->pressure_time);
  run_blocks(team, grid->active, classify_open_water, &classifying);
  if (walled_off) discount_density(grid, walled_off);
  run_blocks(team, grid->boundary, classify_boundary, &classifying);
  run_blocks(team, grid->active, flag_blocks, grid);
  list_blocks(grid);
}

void vent_cells(Grid *grid, Bounds area) {
  CellRange cells = cells_under(grid->layout, area);
  for (int row = cells.first_row; row < cells.end_row; row++) {
    for (int col = cells.first_col; col < cells.end_col; col++) grid->pressure[cell_at(grid->layout, col, row)] = 0;
  }
}

KERNEL void restore_contact(Grid *grid) {
  EACH_BLOCK (block, grid->boundary) {
    EACH_QUAD (quad) {
      int cell = quad_cell(block, quad, stride_of(grid));
      wide_int separated = is_separated(load(grid->depth + cell));
      if (!lanes(separated)) continue;
      wide_int closing = separated & (cut_cell_divergence(grid, cell) < 0);
      store(grid->pressure + cell, choose(closing, splat(HOLDING_PRESSURE), load(grid->pressure + cell)));
    }
  }
}
