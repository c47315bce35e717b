// Paints the open share of each face, the velocity of its closed share, and the room that is left in each cell. Only
// the blocks where a solid has changed are painted again.
#include "bodies/paint.h"
#include "base/constants.h"
#include "bodies/cover.h"

// The least that a face may be open, in cells that are this far from one solid, and that the other surfaces have left
// this rest density. A surface over half a cell away does not cover the face, and the rest of the way is in the gap.
INLINE wide narrowest_face(wide distance, wide rest_density, float pinch) {
  wide to_others = DENSITY_KERNEL_RADIUS * (1 - root(2 * positive(1 - rest_density)));
  return greater(pinch - positive(distance - 0.5F) - positive(to_others - 0.5F), splat(MIN_OPEN));
}

// Whether a solid's surface runs along an axis past these cells, and is no corner that water should get round.
INLINE wide_int lies_flat(const float *distances, int step) {
  wide here = load(distances);
  return (here < 0.5F) & (greater(load(distances - step), load(distances + step)) < here + FLAT_SLOPE);
}

INLINE uint8_t *flags_at(const Grid *grid, int col, int row) {
  return grid->block_flags + block_index(grid->layout.plane, col + GHOST_CELLS, row + GHOST_CELLS);
}

// The blocks under a rectangle, by their columns and rows in a plane.
static CellRange blocks_under(const Grid *grid, Bounds area) {
  CellRange cells = cover_range(grid, area);
  return (CellRange){round_down(cells.first_col + GHOST_CELLS, BLOCK_COLS), cells.end_col + GHOST_CELLS,
                     round_down(cells.first_row + GHOST_CELLS, BLOCK_ROWS), cells.end_row + GHOST_CELLS};
}

// Marks the blocks under a rectangle to be painted again, and takes the solids' paint off them.
static KERNEL void wipe(Grid *grid, Bounds area) {
  CellRange range = blocks_under(grid, area);
  for (int row = range.first_row; row < range.end_row; row += BLOCK_ROWS) {
    for (int col = range.first_col; col < range.end_col; col += BLOCK_COLS) {
      uint8_t *flags = grid->block_flags + block_index(grid->layout.plane, col, row);
      if (*flags & BLOCK_SOLID) paint_empty_block(grid, col, row);
      *flags |= BLOCK_WIPED;
    }
  }
}

// The bounds of the wiped blocks under a rectangle; inside out if there are none.
static Bounds wiped_part(const Grid *grid, Bounds area) {
  CellRange range = blocks_under(grid, area);
  Bounds part = EMPTY_BOUNDS;
  for (int row = range.first_row; row < range.end_row; row += BLOCK_ROWS) {
    for (int col = range.first_col; col < range.end_col; col += BLOCK_COLS) {
      if (!(grid->block_flags[block_index(grid->layout.plane, col, row)] & BLOCK_WIPED)) continue;
      Vec2 low = {(float)(col - GHOST_CELLS), (float)(row - GHOST_CELLS)};
      part = bounds_union(part, (Bounds){low, plus(low, (Vec2){BLOCK_COLS, BLOCK_ROWS})});
    }
  }
  return (Bounds){{maxf(part.low.x, area.low.x), maxf(part.low.y, area.low.y)},
                  {minf(part.high.x, area.high.x), minf(part.high.y, area.high.y)}};
}

// Adds a solid's cover to the wiped blocks, and notes in `taken` the share of each face that it came to own. What is
// closed already stays as it is, so a wall never moves.
static KERNEL void add_cover(const Grid *source, const Cover *on, const Solid *it, float *const taken[2]) {
  const Grid copy = *source;
  const Grid *grid = &copy;
  CellRange range = on->range;
  Arms arms = arms_of(it, it->now);
  wide velocity = it->velocity;
  for (int row = range.first_row; row < range.end_row; row++) {
    for (int col = range.first_col; col < range.end_col; col += 4) {
      int cell = cell_at(grid->layout, col, row);
      wide distance = load(on->distance + cell);
      uint8_t *flags = flags_at(grid, col, row);
      if (!lanes(distance < DENSITY_KERNEL_RADIUS) || !(*flags & BLOCK_WIPED)) {
        for (int axis = 0; axis < 2; axis++) store(taken[axis] + cell, splat(0));
        continue;
      }
      *flags |= is_free(it) ? BLOCK_SOLID : BLOCK_SOLID | BLOCK_FIXED;
      wide room = load(grid->rest_density + cell);
      bool pinches = *flags & (BLOCK_WALL | BLOCK_FIXED);
      bool loose = is_free(it) && !it->grip.held;
      wide narrowest = pinches ? narrowest_face(distance, room, loose ? BODY_PINCH : FIXED_PINCH) : splat(MIN_OPEN);
      room -= kernel_share_before(-distance);
      store(grid->rest_density + cell, positive(!is_empty(it->parted) ? room + load(on->beyond + cell) : room));
      // A face's speed varies only across its axis, so it is that of its cell's centre.
      Vec2 first_arm = arm_to(arms, (Vec2){(float)col + 0.5F, (float)row + 0.5F});
      WideVec2 arm = {first_arm.x + arms.scale * ramp(0), splat(first_arm.y)};
      wide speeds[] = {velocity[0] - angular_part(velocity) * arm.y, velocity[1] + angular_part(velocity) * arm.x};
      for (int axis = 0; axis < 2; axis++) {
        wide share = load(on->share[axis] + cell);
        wide open = load(grid->open[axis] + cell);
        wide_int by_corner =
            pinches && loose ? ~lies_flat(on->distance + cell, step_along(axis, stride_of(grid))) : (wide_int){0};
        wide left = keep(open - share > choose(by_corner, splat(MIN_OPEN), narrowest), open - share);
        wide owned = keep(left < open, (open - left) / (1 - left));
        store(grid->open[axis] + cell, left);
        store(taken[axis] + cell, open - left);
        store(grid->solid_velocity[axis] + cell, mix(load(grid->solid_velocity[axis] + cell), speeds[axis], owned));
      }
    }
  }
}

static KERNEL void list_cuts(const Grid *grid, Solids *solids, Solid *body, const Cover *on, float *const taken[2],
                             Vec2 gravity) {
  CellRange range = on->range;
  int stride = stride_of(grid);
  Arms arms = arms_of(body, body->now);
  int count = solids->cut_count;
  wide_int differs = {0};
  for (int row = range.first_row; row < range.end_row - 1; row++) {
    for (int col = range.first_col; col < range.end_col; col += 4) {
      int first = cell_at(grid->layout, col, row);
      Sides own = faces_of(on->share, first, stride);
      wide_int cut = (sum_of(own) > 0) & (least_of(own) < 1) & lanes_before(col, range.end_col - 1);
      EACH_BIT (k, lanes(cut)) {
        if (count == solids->cut_capacity) break;
        int cell = first + (int)k;
        Vec2 at = {(float)(col + (int)k) + 0.5F, (float)row + 0.5F};
        Vec2 arm = arm_to(arms, at);
        wide shares = shares_around(on->share, cell, stride);
        wide owned = shares_around(taken, cell, stride);
        differs |= magnitude(shares - owned) > MIN_OPEN;
        solids->cuts[count++] = (CutCell){
            .jacobian = cell_jacobian(owned, arm),
            .unseen = cell_jacobian(shares - owned, arm),
            .weight = !is_empty(body->parted) ? cover_shut_out_weight(on, cell, stride, arm, gravity) : splat(0),
            .centre = at,
            .distance = on->distance[cell],
            .cell = cell,
            .bare = lanes(shares < 1),
            .share = {owned[0], owned[2]},
        };
      }
    }
  }
  body->water.touching = lanes(differs);
  body->water.first = solids->cut_count;
  body->water.count = count - solids->cut_count;
  solids->cut_count = count;
}

static void paint_solid(const Grid *grid, Solids *solids, Solid *it, Vec2 gravity, Arena scratch) {
  if (it->dropped) return;
  Bounds area = it->stale ? it->paint : wiped_part(grid, bounds_grown(it->paint, COVER_REACH));
  if (is_empty(area)) return;
  Cover on = take_cover(&scratch, grid, area);
  float *taken[2];
  for (int axis = 0; axis < 2; axis++) taken[axis] = take_plane(&scratch, grid->layout.plane, sizeof(float));
  Bounds parted = cover_measure(&on, grid, it, it->now);
  it->parted = it->stale ? parted : bounds_union(parted, it->parted);
  it->stale = false;
  add_cover(grid, &on, it, taken);
  if (is_free(it)) list_cuts(grid, solids, it, &on, taken, gravity);
}

void paint_solids(Grid *grid, Solids *solids, Vec2 gravity, Arena scratch) {
  bool changed = solids->any_vacated;
  if (solids->any_vacated) wipe(grid, solids->vacated);
  solids->any_vacated = false;
  EACH_SOLID (it, solids) {
    it->stale |= is_free(it);
    if (!it->stale) continue;
    changed = true;
    Bounds area = bounds_at(&it->form, it->now);
    bool moved_far = !bounds_overlap(area, it->paint);
    if (moved_far) wipe(grid, it->paint);
    wipe(grid, moved_far ? area : bounds_union(area, it->paint));
    it->paint = area;
  }
  if (!changed) return;
  solids->cut_count = 0;
  // Free bodies come last, so that where one passes through another solid it stays hidden from the water.
  EACH_SOLID (it, solids) {
    if (!is_free(it)) paint_solid(grid, solids, it, gravity, scratch);
  }
  EACH_BODY (it, solids) paint_solid(grid, solids, it, gravity, scratch);
  int blocks = plane_blocks(grid->layout.plane);
  for (int n = 0; n < blocks; n++) grid->block_flags[n] &= ~BLOCK_WIPED;
}

static void close_sites(Sites *sites, const Solid *it) {
  CellRange under = cells_under(sites->layout, bounds_at(&it->form, it->next));
  for (int row = under.first_row; row < under.end_row; row++) {
    for (int col = under.first_col; col < under.end_col; col += 4) {
      WideVec2 corners = {ramp((float)col), splat((float)row)};
      wide distance = solid_distance(it, it->next, translate(corners, 0.5F, 0.5F), 1);
      // No site is a cell from its centre.
      wide_int closed = distance < -0.99F;
      for (int n = 0; lanes(magnitude(distance) <= 0.99F) && n < sites->per_cell; n++) {
        WideVec2 at = translate(corners, sites->pattern[n].x, sites->pattern[n].y);
        closed |= (solid_distance(it, it->next, at, 1) < SKIN) & (1 << n);
      }
      for (int k = 0; k < 4; k++) sites->open[cell_at(sites->layout, col + k, row)] &= ~closed[k];
    }
  }
}

void update_open_sites(Sites *sites, Solids *solids) {
  if (!solids->sites_stale) return;
  solids->sites_stale = false;
  open_all_sites(sites);
  EACH_SOLID (it, solids) close_sites(sites, it);
  count_open_sites(sites);
}
