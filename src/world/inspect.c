// Copies the grid for those who want to look at it, in metres and seconds.
#include "bodies/paint.h"
#include "world/arguments.h"
#include "world/placement.h"
#include <stdlib.h>

// A cell less open than this is shown as solid. A face that lies along a solid's edge is half open, so a cell just
// inside a corner comes to a half.
#define SOLID_BELOW 0.51F

static clep_fields lay_out_fields(Layout layout, int residual_count, Arena *arena) {
  size_t cells = (size_t)layout.cols * layout.rows;
  clep_fields fields = {.cols = layout.cols, .rows = layout.rows, .residual_count = residual_count};
  arena_take(arena, sizeof fields);
  fields.u = arena_take(arena, (cells + layout.rows) * sizeof(float));
  fields.v = arena_take(arena, (cells + layout.cols) * sizeof(float));
  fields.pressure = arena_take(arena, cells * sizeof(float));
  fields.divergence = arena_take(arena, cells * sizeof(float));
  fields.density = arena_take(arena, cells * sizeof(float));
  fields.residuals = arena_take(arena, residual_count * sizeof(float));
  fields.cells = arena_take(arena, cells);
  return fields;
}

// The copy and its arrays are one block of zeros; null if memory runs out.
static clep_fields *allocate_fields(Layout layout, int residual_count) {
  Arena measured = {0};
  lay_out_fields(layout, residual_count, &measured);
  clep_fields *fields = calloc(1, measured.used);
  if (fields) *fields = lay_out_fields(layout, residual_count, &(Arena){(char *)fields, measured.used, 0});
  return fields;
}

static void copy_faces(const Grid *grid, int axis, float cell_size, float *to) {
  int cols = grid->layout.cols + (axis == 0);
  int rows = grid->layout.rows + (axis == 1);
  for (int row = 0; row < rows; row++) {
    for (int col = 0; col < cols; col++) {
      int face = cell_at(grid->layout, col, row);
      int behind = face - step_along(axis, stride_of(grid));
      bool by_water = is_wet(greater(load(grid->depth + face), load(grid->depth + behind)))[0];
      if (by_water && grid->open[axis][face] > 0) to[row * cols + col] = grid->velocity[axis][face] * cell_size;
    }
  }
}

// The share of a cell that is not solid. A wall closes a face and takes none of the cell.
static float open_share(const Grid *grid, int cell) {
  Sides open = faces_of(grid->open, cell, stride_of(grid));
  return lesser(greater(open.west, open.east), greater(open.south, open.north))[0];
}

// Returns how many cells the pressure was solved in.
static int copy_cells(const Grid *grid, double cell_area, clep_fields *copy) {
  int solved = 0;
  for (int row = 0; row < copy->rows; row++) {
    for (int col = 0; col < copy->cols; col++) {
      int cell = cell_at(grid->layout, col, row);
      int to = row * copy->cols + col;
      float open = open_share(grid, cell);
      float density = grid->rest_density[cell] > 0 ? grid->density[cell] / grid->rest_density[cell] : 0;
      bool wet = is_wet(load(grid->depth + cell))[0];
      bool separated = is_separated(load(grid->depth + cell))[0] && density > 0;
      // The surface lies at half the rest density. A ramp about it places the surface within a cell.
      copy->volume += cell_area * open * clampf(2 * density - 0.5F, 0, 1);
      solved += wet;
      if (open < SOLID_BELOW) {
        copy->cells[to] = CLEP_SOLID;
        continue;
      }
      copy->density[to] = density;
      copy->cells[to] = wet || separated ? CLEP_WATER : CLEP_AIR;
      if (!wet) continue;
      copy->pressure[to] = (float)(grid->pressure[cell] * cell_area / grid->pressure_time);
      copy->divergence[to] = cut_cell_divergence(grid, cell)[0];
    }
  }
  return solved;
}

clep_status clep_inspect(clep_fluid *fluid, clep_fields **fields) {
  REQUIRE(fluid && fields, CLEP_BAD_POINTER);
  Grid *grid = &fluid->grid;
  bool empty = grid->active.count == 0;
  clep_fields *copy = allocate_fields(grid->layout, empty ? 0 : fluid->convergence.iterations + 1);
  REQUIRE(copy, CLEP_NO_MEMORY);
  settle_particles(fluid);
  // With water on the grid, the solids stay where its velocities met them.
  if (empty) paint_solids(grid, &fluid->solids, fluid->gravity, fluid->scratch);
  double size = fluid->options.cell_size;
  copy_faces(grid, 0, (float)size, copy->u);
  copy_faces(grid, 1, (float)size, copy->v);
  int solved = maxi(1, copy_cells(grid, size * size, copy));
  for (int n = 0; n < copy->residual_count; n++) {
    copy->residuals[n] = sqrtf(fluid->convergence.residuals[n] / (float)solved);
  }
  *fields = copy;
  return CLEP_OK;
}

void clep_free(void *copy) { free(copy); }
