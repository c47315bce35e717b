// Transfers for the particles beside thin walls, by the hat kernel and one particle at a time.
//
// Bit 3 row + col of a mask is the cell `col` - 1 to the east and `row` - 1 to the north of the particle's.
#include "bodies/thin_walls.h"
#include "base/constants.h"
#include "bodies/bounds_table.h"
#include "bodies/cover.h"

enum { MIDDLE = 4, ALL_CELLS = 0x1FF, EASTERN_TWO = 0x1B6, NORTHERN_TWO = 0x1F8 };

// From a particle's cell to another.
typedef struct {
  int col, row;
} Offset;

INLINE unsigned bit_of(Offset to) { return 1U << (MIDDLE + to.col + 3 * to.row); }

// The four cells whose centres are about a point, from its own to the diagonal one.
INLINE Offset nearby_cell(Vec2 at, int n) {
  int east = at.x - floorf(at.x) < 0.5F ? -1 : 1;
  int north = at.y - floorf(at.y) < 0.5F ? -1 : 1;
  return (Offset){n & 1 ? east : 0, n & 2 ? north : 0};
}

// For each cell, whether its west or south face is open toward another of the nine.
typedef struct {
  unsigned west, south;
} Links;

static Links links_about(const Grid *grid, int cell) {
  Links open = {0};
  for (int row = 0; row < 3; row++) {
    int first = cell + (row - 1) * stride_of(grid) - 1;
    open.west |= (lanes(load(grid->open[0] + first) > 0) & 7U) << 3 * row;
    open.south |= (lanes(load(grid->open[1] + first) > 0) & 7U) << 3 * row;
  }
  return (Links){open.west & EASTERN_TWO, open.south & NORTHERN_TWO};
}

// The cells, and those one link from them.
static unsigned spread(unsigned cells, Links by) {
  unsigned across = (cells << 1 & by.west) | (cells & by.west) >> 1;
  unsigned along = (cells << 3 & by.south) | (cells & by.south) >> 3;
  return cells | across | along;
}

static unsigned flood(unsigned cells, Links by) {
  for (unsigned before = 0; cells != before; cells = spread(cells, by)) before = cells;
  return cells;
}

bool sees_centre(const Solids *solids, const int *walls, int wall_count, Vec2 from, Vec2 centre) {
  for (int n = 0; n < wall_count; n++) {
    const Solid *it = &solids->items[walls[n]];
    RayHit hit;
    if (!shape_raycast(&it->form, to_local(it->now, from), to_local(it->now, centre), &hit)) continue;
    Vec2 anchor = cover_anchor(&it->form, to_local(it->now, centre));
    if (shape_raycast(&it->form, to_local(it->now, from), anchor, &hit)) return false;
  }
  return true;
}

// The cells joined to the nearest one that the particle sees. A closed cell beside them counts too, as it does for any
// particle.
static unsigned cells_reached(const Solids *solids, const int *walls, int wall_count, const Grid *grid, Vec2 at) {
  int col = (int)at.x;
  int row = (int)at.y;
  Links open = links_about(grid, cell_at(grid->layout, col, row));
  const Links every = {EASTERN_TWO, NORTHERN_TWO};
  unsigned linked = open.west | open.west >> 1 | open.south | open.south >> 3;
  if (flood(linked & -linked, open) == linked && linked & 1U << MIDDLE) return ALL_CELLS;
  unsigned reached = 0;
  for (int n = 0; n < 4 && !reached; n++) {
    Offset near = nearby_cell(at, n);
    unsigned bit = bit_of(near);
    Vec2 centre = sample_point(col + near.col, row + near.row);
    if (bit & linked && sees_centre(solids, walls, wall_count, at, centre)) reached = bit;
  }
  reached = flood(reached, open);
  unsigned sealed = 0;
  EACH_BIT (n, spread(reached, every) & ~linked) {
    int cell = cell_at(grid->layout, col + (int)n % 3 - 1, row + (int)n / 3 - 1);
    if (is_shut(grid, cell)) sealed |= 1U << n;
  }
  reached |= sealed;
  // With no open cell out of reach, the usual transfers are right.
  return linked & ~reached ? reached : ALL_CELLS;
}

// A bit for each particle of a batch that is in one of a table's boxes.
static uint64_t particles_in_boxes(const BoundsTable *table, const Particles *water, int first, int end) {
  int near[SOLID_SLOTS];
  int count = bounds_table_search(table, 0, bounds_of_points(water->x + first, water->y + first, end - first), near);
  uint64_t inside = 0;
  for (int k = 0; k < count; k++) {
    Bounds box = table->boxes[near[k]];
    for (int p = first; p < end; p += 4) {
      WideVec2 at = positions_of(water, p);
      wide_int on_x = (at.x >= box.low.x) & (at.x <= box.high.x);
      inside |= (uint64_t)lanes(on_x & (at.y >= box.low.y) & (at.y <= box.high.y)) << (p - first);
    }
  }
  return inside;
}

KERNEL Sheltered find_sheltered(const Solids *solids, const Grid *grid, Particles *water, Arena *arena) {
  BoundsTable table;
  int places[SOLID_SLOTS];
  int count = 0;
  EACH_SOLID (it, solids) {
    if (is_empty(it->parted)) continue;
    table.boxes[count] = bounds_grown(it->parted, SHELTER_REACH);
    places[count++] = (int)(it - solids->items);
  }
  if (!count) return (Sheltered){.first = water->count};
  bounds_table_index(&table, count, tank_size(grid->layout));

  uint16_t *seen = arena_take(arena, water->count * sizeof *seen);
  int first = water->count;
  int walls[SOLID_SLOTS];
  for (int batch = round_up(water->count, BATCH_SIZE) - BATCH_SIZE; batch >= 0; batch -= BATCH_SIZE) {
    int end = mini(batch + BATCH_SIZE, water->count);
    uint64_t near = particles_in_boxes(&table, water, batch, end);
    for (int p = end - 1; near && p >= batch; p--) {
      if (!(near >> (p - batch) & 1)) continue;
      Vec2 at = position_of(water, p);
      int wall_count = bounds_table_search(&table, 0, (Bounds){at, at}, walls);
      for (int n = 0; n < wall_count; n++) walls[n] = places[walls[n]];
      unsigned reached = cells_reached(solids, walls, wall_count, grid, at);
      if (reached == ALL_CELLS) continue;
      swap_particles(water, p, --first);
      seen[first] = reached;
    }
  }
  if (first == water->count) return (Sheltered){.first = first};
  while (first % BATCH_SIZE) seen[--first] = ALL_CELLS;
  return (Sheltered){first, seen};
}

// A particle's four faces on one axis: lower left, lower right, upper left, upper right.
typedef struct {
  int face[4];
  wide weight;            // 0 on a face with neither of its cells in reach
  unsigned behind, ahead; // a bit for each face whose cell on that side is in reach
} OwnFaces;

static OwnFaces faces_of_particle(const Grid *grid, Vec2 at, unsigned seen, int axis) {
  Vec2 shifted = axis ? (Vec2){at.x - 0.5F, at.y} : (Vec2){at.x, at.y - 0.5F};
  Vec2 low = {floorf(shifted.x), floorf(shifted.y)};
  float right = shifted.x - low.x;
  float top = shifted.y - low.y;
  OwnFaces own = {.weight = (wide){1 - right, right, 1 - right, right} * (wide){1 - top, 1 - top, top, top}};
  int first_bit = MIDDLE + ((int)low.x - (int)at.x) + 3 * ((int)low.y - (int)at.y);
  for (int n = 0; n < 4; n++) {
    int bit = first_bit + (n & 1) + 3 * (n >> 1);
    own.face[n] = cell_at(grid->layout, (int)low.x + (n & 1), (int)low.y + (n >> 1));
    own.ahead |= (seen >> bit & 1) << n;
    own.behind |= (seen >> (bit - (axis ? 3 : 1)) & 1) << n;
    if (!((own.ahead | own.behind) >> n & 1)) own.weight[n] = 0;
  }
  return own;
}

static int nearest_reached(const Grid *grid, Vec2 at, unsigned seen) {
  for (int n = 0; n < 4; n++) {
    Offset near = nearby_cell(at, n);
    if (seen & bit_of(near)) return cell_at(grid->layout, (int)at.x + near.col, (int)at.y + near.row);
  }
  return 0; // a ghost cell
}

KERNEL const float *scatter_sheltered(Sheltered beside, const Particles *water, Grid *grid, int per_cell,
                                      Arena *arena) {
  if (beside.first == water->count) return NULL;
  float *walled_off = take_clear_plane(arena, grid->layout.plane, sizeof(float));
  float density_per_weight = 0.25F / (float)per_cell;
  for (int p = beside.first; p < water->count; p++) {
    float counted = 0;
    for (int axis = 0; axis < 2; axis++) {
      OwnFaces own = faces_of_particle(grid, (Vec2){water->x[p], water->y[p]}, beside.seen[p], axis);
      if (!axis) grid->touched[own.face[0]] = 1;
      for (int n = 0; n < 4; n++) {
        float *sums = grid->sums[axis] + FLOATS_PER_SUM * own.face[n];
        sums[0] += own.weight[n] * water->velocity[axis][p];
        sums[1] += own.weight[n];
      }
      // A closed face's mass counts in the density on both its sides.
      EACH_BIT (n, own.ahead ^ own.behind) {
        int far_cell = own.ahead >> n & 1 ? own.face[n] - step_along(axis, stride_of(grid)) : own.face[n];
        walled_off[far_cell] += density_per_weight * own.weight[n];
        counted -= own.weight[n] / 4;
      }
      counted += total(own.weight) / 2;
    }
    // What it cannot give to the cells behind the wall goes to its nearest, so that every particle counts in full.
    walled_off[nearest_reached(grid, position_of(water, p), beside.seen[p])] -= (1 - counted) / (float)per_cell;
  }
  return walled_off;
}

static bool reaches_water(const Grid *grid, Vec2 at, unsigned seen) {
  int first = cell_at(grid->layout, (int)at.x - 1, (int)at.y - 1);
  unsigned wet = 0;
  for (int row = 0; row < 3; row++)
    wet |= (lanes(load(grid->depth + first + row * stride_of(grid)) > 0) & 7U) << 3 * row;
  return wet & seen;
}

// The faces on the dry side of a wall have the motion of the water behind it, so a drop there falls freely instead.
KERNEL void gather_sheltered(Sheltered beside, Particles *water, const Grid *grid, int first, int end, float flip_share,
                             Substep substep) {
  for (int p = first; p < end; p++) {
    Vec2 at = {water->x[p], water->y[p]};
    bool falls = beside.seen[p] != ALL_CELLS && !reaches_water(grid, at, beside.seen[p]);
    for (int axis = 0; axis < 2; axis++) {
      OwnFaces own = faces_of_particle(grid, at, beside.seen[p], axis);
      float *velocity = water->velocity[axis] + p;
      float weights = total(own.weight);
      if (falls || weights < 1e-4F) {
        *velocity = (*velocity + component(substep.gravity, axis) * substep.dt) * drag_decay(substep);
        water->position[axis][p] += *velocity * substep.dt;
        continue;
      }
      float change = 0;
      float travel = 0;
      for (int n = 0; n < 4; n++) {
        change += own.weight[n] * grid->update[axis][FLOATS_PER_UPDATE * own.face[n]];
        travel += own.weight[n] * grid->update[axis][FLOATS_PER_UPDATE * own.face[n] + 1];
      }
      *velocity = flip_share * *velocity + change / weights;
      water->position[axis][p] += travel / weights;
    }
    for (int n = 0; water->affine[0] && n < AFFINE_CHANNELS; n++) water->affine[n][p] = 0;
  }
}
