#include "bodies/leaks.h"
#include "base/constants.h"
#include "bodies/cover.h"
#include "bodies/thin_walls.h"
#include "grid/regions.h"

enum { NO_SIDE = -1 };

// Toward the west, east, south and north.
static const Vec2 STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

typedef struct {
  float crowding; // at its mouth
  Vec2 mouth;     // the centre of the cell where particles are held up
  Vec2 outlet;    // a place in the air that the flow from there comes to
} Leak;

typedef struct {
  const Solids *solids;
  const Grid *grid;
  Vec2 hydrostatic; // the gradient of the pressure in still water
  float least_loss; // of pressure, along a leak
} Search;

static int cell_of(const Grid *grid, Vec2 at) { return cell_at(grid->layout, (int)at.x, (int)at.y); }

// The side of a cell through which the pressure drives most water out, or NO_SIDE.
static int side_of_outflow(const Search *in, int cell) {
  const Grid *grid = in->grid;
  wide open = shares_around(grid->open, cell, stride_of(grid));
  int best = NO_SIDE;
  float greatest = 0;
  for (int side = 0; side < 4; side++) {
    float drop = grid->pressure[cell] - grid->pressure[neighbour_on(side, cell, stride_of(grid))];
    float outflow = open[side] * (drop + dot(in->hydrostatic, STEPS[side]));
    if (outflow <= greatest) continue;
    greatest = outflow;
    best = side;
  }
  return best;
}

// Moves a cell's centre out of the solid that it lies in, if any. False if that leaves it in another, or at a wall.
static bool uncover(const Search *in, Vec2 *at) {
  EACH_SOLID (it, in->solids) {
    Vec2 local = to_local(it->now, *at);
    if (!bounds_overlap(it->form.box, (Bounds){local, local})) continue;
    if (shape_distance_at(&it->form, local, 1).distance >= SKIN) continue;
    *at = to_world(it->now, cover_anchor(&it->form, local));
    break;
  }
  Bounds room = bounds_grown((Bounds){{0, 0}, tank_size(in->grid->layout)}, -CLEARANCE);
  return bounds_contain(room, (Bounds){*at, *at}) && !solids_contain(in->solids, *at);
}

// Follows the flow from a leak's mouth. False unless it soon comes to the air, and loses its pressure on the way.
static bool find_outlet(const Search *in, Leak *leak) {
  const Grid *grid = in->grid;
  float loss = grid->pressure[cell_of(grid, leak->mouth)];
  leak->outlet = leak->mouth;
  for (int n = 0; n < LONGEST_LEAK; n++) {
    int side = side_of_outflow(in, cell_of(grid, leak->outlet));
    if (side == NO_SIDE) return false;
    leak->outlet = plus(leak->outlet, STEPS[side]);
    loss += dot(in->hydrostatic, STEPS[side]);
    if (grid->depth[cell_of(grid, leak->outlet)] < 0) return loss > in->least_loss && uncover(in, &leak->outlet);
  }
  return false;
}

// Of the leaks beside a contact, keeps one that is more crowded than the worst so far.
static void search_about(const Search *in, Vec2 contact, Leak *worst) {
  const Grid *grid = in->grid;
  CellRange cells = cells_under(grid->layout, bounds_grown((Bounds){contact, contact}, LEAK_REACH));
  for (int row = cells.first_row; row < cells.end_row; row++) {
    for (int col = cells.first_col; col < cells.end_col; col++) {
      int cell = cell_at(grid->layout, col, row);
      float crowding = grid->density[cell] - grid->rest_density[cell];
      if (crowding <= worst->crowding || grid->pressure[cell] <= in->least_loss) continue;
      Leak leak = {.crowding = crowding, .mouth = sample_point(col, row)};
      if (find_outlet(in, &leak)) *worst = leak;
    }
  }
}

// Whether no solid parts a point from a cell's centre, or else from that of a neighbour which an open face joins to it.
static bool is_joined(const Search *in, Vec2 at, Vec2 centre) {
  int walls[SOLID_SLOTS];
  int count = 0;
  Bounds about = bounds_grown((Bounds){centre, centre}, LEAK_REACH);
  for (int n = 0; n < in->solids->count; n++) {
    if (bounds_overlap(in->solids->items[n].swept, about)) walls[count++] = n;
  }
  for (int side = 0; side < 4; side++) {
    if (!is_open_on(in->grid, side, cell_of(in->grid, centre))) continue;
    if (sees_centre(in->solids, walls, count, at, plus(centre, STEPS[side]))) return true;
  }
  return sees_centre(in->solids, walls, count, at, centre);
}

// The nearest particle to a leak's mouth that is joined to it, or else the count.
static KERNEL int particle_at_mouth(const Search *in, const Particles *of, Vec2 mouth) {
  const Particles copy = *of;
  const Particles *water = &copy;
  int nearest = water->count;
  float least_square = LEAK_REACH * LEAK_REACH;
  for (int first = 0, count = water->count; first < count; first += 4) {
    WideVec2 apart = translate(positions_of(water, first), -mouth.x, -mouth.y);
    wide squares = apart.x * apart.x + apart.y * apart.y;
    EACH_BIT (lane, lanes(squares < least_square)) {
      int p = first + (int)lane;
      if (p >= count || squares[lane] >= least_square || !is_joined(in, position_of(water, p), mouth)) continue;
      least_square = squares[lane];
      nearest = p;
    }
  }
  return nearest;
}

KERNEL void feed_worst_leak(const Solids *solids, const Grid *grid, Particles *water, Substep substep) {
  if (!solids->contacts.count) return;
  Vec2 hydrostatic = times(felt_gravity(substep), grid->pressure_time);
  Search search = {solids, grid, hydrostatic, LEAK_HEAD * length(hydrostatic)};
  Leak worst = {.crowding = LEAK_CROWDING};
  EACH_CONTACT (it, solids) {
    if (it->separation < CONTACT_MARGIN) search_about(&search, it->at, &worst);
  }
  if (worst.crowding <= LEAK_CROWDING) return;
  int p = particle_at_mouth(&search, water, worst.mouth);
  if (p < water->count) set_position(water, p, worst.outlet);
}
