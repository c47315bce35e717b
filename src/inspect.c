// Copies the grid for those who want to look at it, in metres and seconds.
#include "fluid.h"
#include <stdlib.h>

static float *take_floats(float **next, int count) {
  *next += count;
  return *next - count;
}

// The copy and its arrays are one block.
static clep_fields *allocate(int cols, int rows, int residual_count) {
  int cells = cols * rows;
  size_t floats = 5 * (size_t)cells + cols + rows + residual_count;
  clep_fields *copy = calloc(1, sizeof *copy + floats * sizeof(float) + cells);
  if (!copy) return NULL;
  *copy = (clep_fields){.cols = cols, .rows = rows, .residual_count = residual_count};
  float *next = (float *)(copy + 1);
  copy->u = take_floats(&next, cells + rows);
  copy->v = take_floats(&next, cells + cols);
  copy->pressure = take_floats(&next, cells);
  copy->divergence = take_floats(&next, cells);
  copy->density = take_floats(&next, cells);
  copy->residuals = take_floats(&next, residual_count);
  copy->cells = (unsigned char *)next;
  return copy;
}

static void copy_faces(const clep_fluid *fluid, int axis, float *to) {
  const grid *g = &fluid->grid;
  for (int row = 0; row < g->rows + axis; row++) {
    for (int col = 0; col < g->cols + !axis; col++, to++) {
      int face = cell_at(g, col, row);
      float flow = g->flow[axis][face];
      if (!isnan(flow) && g->open[axis][face] > 0) *to = flow * (float)fluid->options.cell_size;
    }
  }
}

// The share of a cell that is not solid. A wall closes a face and takes none of the cell.
static float open_share(const grid *g, int cell) {
  return minf(maxf(g->open[0][cell], g->open[0][cell + 1]), maxf(g->open[1][cell], g->open[1][cell + g->stride]));
}

// Returns how many cells the pressure was solved in.
static int copy_cells(const clep_fluid *fluid, clep_fields *copy) {
  const grid *g = &fluid->grid;
  double area = fluid->options.cell_size * fluid->options.cell_size;
  int solved = 0;
  for (int row = 0, to = 0; row < g->rows; row++) {
    for (int col = 0; col < g->cols; col++, to++) {
      int cell = cell_at(g, col, row);
      float open = open_share(g, cell), wetness = g->wetness[cell];
      float density = g->room[cell] > 0 ? g->density[cell] / g->room[cell] : 0;
      // The surface lies at half the rest density. A ramp about it places the surface within a cell.
      copy->volume += area * open * clampf(2 * density - 0.5F, 0, 1);
      solved += wetness > 0;
      // A face that lies along a solid's edge is half open, so a cell just inside a corner comes to a half.
      if (open < 0.51F) {
        copy->cells[to] = CLEP_SOLID;
        continue;
      }
      copy->density[to] = density;
      // Water that has let go of a wall has a wetness of 0, like the air far from any.
      copy->cells[to] = wetness > 0 || (wetness == 0 && density > 0) ? CLEP_WATER : CLEP_AIR;
      if (wetness <= 0) continue;
      copy->pressure[to] = (float)(g->pressure[cell] * area / fluid->substep.dt);
      copy->divergence[to] = outflow_at_rim(g, cell)[0];
    }
  }
  return solved;
}

clep_status clep_inspect(clep_fluid *fluid, clep_fields **fields) {
  REQUIRE(fluid && fields, CLEP_BAD_POINTER);
  const grid *g = &fluid->grid;
  bool empty = g->active.count == 0;
  clep_fields *copy = allocate(g->cols, g->rows, empty ? 0 : fluid->residual_count);
  REQUIRE(copy, CLEP_NO_MEMORY);
  // Otherwise the solids stay where the velocities met them.
  if (empty) clep_paint_boundary(fluid);
  copy_faces(fluid, 0, copy->u);
  copy_faces(fluid, 1, copy->v);
  float solved = (float)maxi(1, copy_cells(fluid, copy));
  for (int n = 0; n < copy->residual_count; n++) copy->residuals[n] = sqrtf(fluid->residuals[n] / solved);
  *fields = copy;
  return CLEP_OK;
}

void clep_free(void *copy) { free(copy); }
