// Paints the walls and solids on the grid: the open share of each face (Batty, Bertails and Bridson 2007), the
// velocity of its closed share, and the room that is left in each cell.
#include "fluid.h"

// Half the thickness that stops the flow; a thinner solid is painted this thick.
#define THINNEST 0.6F
// Beside a wall or another solid, a face less open than this is closed. A corner that touches them between two faces
// would else leave a gap that the flow goes through and particles cannot.
#define PINCH 0.6F
// How far a solid's paint reaches past its edge.
#define BLUR 2.0F

// The share of a cell's density kernel that lies before an edge `distance` away. The kernel, the mean of four hats on
// the cell's faces, is close to one hat 1.32 times as wide.
INLINE wide kernel_before(wide distance) {
  wide t = between(distance * (1 / 1.32F), splat(-1), splat(1));
  return 0.5F + t * (1 - 0.5F * magnitude(t));
}

INLINE wide kernel_inside(wide offset, float half) {
  return kernel_before(half - offset) - kernel_before(-half - offset);
}

static void paint_walls(const grid *g, const block *on) {
  float cols = (float)g->cols, rows = (float)g->rows;
  EACH_QUAD (k) {
    int cell = quad_of(on, k, g->stride);
    points corners = corners_of(on, k);
    for (int axis = 0; axis < 2; axis++) {
      points at = face_centres(corners, axis);
      store(g->open[axis] + cell, keep((at.x > 0) & (at.x < cols) & (at.y > 0) & (at.y < rows), splat(1)));
      store(g->solid_flow[axis] + cell, splat(0));
      store(g->lever[axis] + cell, splat(0));
    }
    points at = offset(corners, 0.5F - cols / 2, 0.5F - rows / 2);
    store(g->room + cell, kernel_inside(at.x, cols / 2) * kernel_inside(at.y, rows / 2));
  }
}

// The share of each face that lies inside the box. It varies smoothly even for a face along the box's edge.
static wide covered(const solid *box, points centres, int axis) {
  points at = all_into(box->now, centres);
  point face = unturned(axis ? (point){1, 0} : (point){0, 1}, box->now.turn);
  wide x = 0.5F + (maxf(box->half.x, THINNEST) - magnitude(at.x)) * (1 / maxf(fabsf(face.x), 0.25F));
  wide y = 0.5F + (maxf(box->half.y, THINNEST) - magnitude(at.y)) * (1 / maxf(fabsf(face.y), 0.25F));
  return between(x, splat(0), splat(1)) * between(y, splat(0), splat(1));
}

// The velocity along an axis of points that turn about a centre at one radian a second.
INLINE wide swirl(points at, point centre, int axis) { return axis ? at.x - centre.x : centre.y - at.y; }

// False if the solid is too far from the block to matter.
static bool paint_block(const clep_fluid *fluid, const solid *box, const block *on) {
  const grid *g = &fluid->grid;
  bool near = false;
  EACH_QUAD (k) {
    int cell = quad_of(on, k, g->stride);
    points corners = corners_of(on, k), centres = offset(corners, 0.5F, 0.5F), inside = all_into(box->now, centres);
    if (!lanes((magnitude(inside.x) < box->half.x + BLUR) & (magnitude(inside.y) < box->half.y + BLUR))) continue;
    near = true;
    wide filled = kernel_inside(inside.x, box->half.x) * kernel_inside(inside.y, box->half.y);
    wide room = load(g->room + cell), narrowest = choose(room < 0.9F, splat(PINCH), splat(CRACK));
    store(g->room + cell, positive(room - filled));
    for (int axis = 0; axis < 2; axis++) {
      points at = face_centres(corners, axis);
      wide share = covered(box, at, axis), open = load(g->open[axis] + cell), flow = load(g->solid_flow[axis] + cell);
      wide velocity = (axis ? box->velocity.y : box->velocity.x) + box->spin * swirl(at, box->now.centre, axis);
      // What is closed already stays as it is, so a wall never moves.
      wide left = keep((open - share > narrowest) | (share == 0), open - share);
      store(g->open[axis] + cell, left);
      store(g->solid_flow[axis] + cell, mix(flow, velocity, keep(left < open, (open - left) / (1 - left))));
      if (box->id != PENDULUM_ID) continue;
      store(g->lever[axis] + cell, (open - left) * swirl(at, fluid->pendulum.state.pin, axis));
    }
  }
  return near;
}

INLINE block block_at(const grid *g, int col, int row) {
  return (block){.cell = row * g->stride + col, .col = (int16_t)col, .row = (int16_t)row};
}

static void clear_solids(const grid *g) {
  uint8_t *has = g->has;
  for (int row = 0; row < g->levels[0].rows; row += BLOCK_ROWS) {
    for (int col = 0; col < g->stride; col += BLOCK_COLS, has++) {
      if (!(*has & BLOCK_SOLID)) continue;
      block on = block_at(g, col, row);
      paint_walls(g, &on);
      bool wall = col <= PAD || row <= PAD || col + BLOCK_COLS >= PAD + g->cols || row + BLOCK_ROWS >= PAD + g->rows;
      *has = (*has & BLOCK_ACTIVE) | (wall ? BLOCK_WALL : 0);
    }
  }
}

static void paint_solid(const clep_fluid *fluid, const solid *box) {
  const grid *g = &fluid->grid;
  cell_range near = cells_under(g, bounds_of(box->half, box->now, BLUR));
  for (int row = (near.first_row + PAD) & -BLOCK_ROWS; row < near.end_row + PAD; row += BLOCK_ROWS) {
    for (int col = (near.first_col + PAD) & -BLOCK_COLS; col < near.end_col + PAD; col += BLOCK_COLS) {
      block on = block_at(g, col, row);
      if (!paint_block(fluid, box, &on)) continue;
      g->has[row / BLOCK_ROWS * (g->stride / BLOCK_COLS) + col / BLOCK_COLS] |=
          BLOCK_SOLID | (box->id == PENDULUM_ID ? BLOCK_PENDULUM : 0);
    }
  }
}

void clep_paint_boundary(clep_fluid *fluid) {
  if (!fluid->repaint) return;
  fluid->repaint = false;
  clear_solids(&fluid->grid);
  for (const solid *box = fluid->solids; box < fluid->solids + fluid->solid_count; box++) {
    if (box != fluid->pendulum.box) paint_solid(fluid, box);
  }
  // Last, so that where it passes through another solid it stays hidden from the water.
  if (fluid->pendulum.box) paint_solid(fluid, fluid->pendulum.box);
}
