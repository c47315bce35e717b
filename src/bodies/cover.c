// Measures a solid against the grid.
//
// A face stands for the square between the centres on its two sides, and the solid closes the share of that square
// that it fills (Batty, Bertails and Bridson 2007): ½ - φ, with φ the mean signed distance of the two centres. Summed
// over the faces, a hydrostatic pressure then gives Archimedes' force wherever the edge lies in a cell.
//
// A wall under two cells thick may fill no such square, and flow would pass it. So a face whose two centres the wall
// parts is closed altogether.
#include "bodies/cover.h"
#include "base/constants.h"
#include "grid/regions.h"

CellRange cover_range(const Grid *grid, Bounds area) {
  float cols = (float)grid->layout.cols;
  float rows = (float)grid->layout.rows;
  area = bounds_grown(area, COVER_REACH - 0.5F);
  int first_col = (int)floorf(clampf(area.low.x, -GHOST_CELLS, cols + GHOST_CELLS));
  return (CellRange){.first_col = ((first_col + GHOST_CELLS) & -4) - GHOST_CELLS,
                     .end_col = (int)ceilf(clampf(area.high.x, -GHOST_CELLS, cols + GHOST_CELLS)),
                     .first_row = (int)floorf(clampf(area.low.y, -GHOST_CELLS, rows + GHOST_CELLS)),
                     .end_row = (int)ceilf(clampf(area.high.y, -GHOST_CELLS, rows + GHOST_CELLS))};
}

Cover take_cover(Arena *arena, const Grid *grid, Bounds area) {
  Cover made = {.range = cover_range(grid, area), .distance = take_plane(arena, grid->layout.plane, sizeof(float))};
  made.beyond = take_plane(arena, grid->layout.plane, sizeof(float));
  for (int axis = 0; axis < 2; axis++) {
    made.normal[axis] = take_plane(arena, grid->layout.plane, sizeof(float));
    made.share[axis] = take_plane(arena, grid->layout.plane, sizeof(float));
  }
  return made;
}

static Vec2 anchor_of(Vec2 centre, Proximity near) {
  return plus(centre, times(near.normal, maxf(0, ANCHOR_GAP - near.distance)));
}

Vec2 cover_anchor(const Shape *form, Vec2 centre) {
  return anchor_of(centre, shape_distance_at(form, centre, COVER_REACH));
}

static KERNEL void measure_distances(const Cover *source, Layout layout, const Solid *it, Pose at) {
  const Cover on = *source;
  const Shape form = it->form;
  bool thin = shape_may_be_thin(&form);
  for (int row = on.range.first_row; row < on.range.end_row; row++) {
    for (int col = on.range.first_col; col < on.range.end_col; col += 4) {
      int cell = cell_at(layout, col, row);
      Vec2 first = sample_point(col, row);
      WideVec2 centres = wide_to_local(at, (WideVec2){ramp(first.x), splat(first.y)});
      if (!thin) {
        store(on.distance + cell, box_distance(form.half, form.radius, centres).distance);
        continue;
      }
      WideProximity near = shape_distance(&form, centres, COVER_REACH);
      WideVec2 normal = wide_rotate(near.normal, at.rotation);
      store(on.distance + cell, near.distance);
      store(on.normal[0] + cell, normal.x);
      store(on.normal[1] + cell, normal.y);
      store(on.beyond + cell, splat(0));
    }
  }
}

// Whether the solid lies across the way between two neighbouring cells' anchors, in its frame. A corner that only clips
// the straight way leaves another, by one end of the face between them.
static bool parts(const Shape *form, const Vec2 centres[2], const Vec2 anchors[2], bool back_to_back) {
  RayHit hit;
  if (!shape_raycast(form, anchors[0], anchors[1], &hit)) return false;
  if (back_to_back) return true;
  Vec2 middle = times(plus(centres[0], centres[1]), 0.5F);
  Vec2 half_face = times(left_of(minus(centres[1], centres[0])), 0.5F);
  Vec2 ends[] = {plus(middle, half_face), minus(middle, half_face)};
  for (int n = 0; n < 2; n++) {
    if (!shape_raycast(form, anchors[0], ends[n], &hit) && !shape_raycast(form, anchors[1], ends[n], &hit))
      return false;
  }
  return true;
}

// Closes the west or south face of a cell if the solid parts the centres on its two sides.
static bool close_if_parted(const Cover *on, Layout layout, const Shape *form, Pose at, int col, int row, int axis) {
  int cells[] = {cell_at(layout, col - !axis, row - axis), cell_at(layout, col, row)};
  Vec2 centres[] = {sample_point(col - !axis, row - axis), sample_point(col, row)};
  Vec2 anchors[2];
  Vec2 normals[2];
  for (int side = 0; side < 2; side++) {
    Proximity near = {on->distance[cells[side]], {on->normal[0][cells[side]], on->normal[1][cells[side]]}};
    normals[side] = near.normal;
    anchors[side] = to_local(at, anchor_of(centres[side], near));
    centres[side] = to_local(at, centres[side]);
  }
  if (!parts(form, centres, anchors, dot(normals[0], normals[1]) < -SAME_SIDE)) return false;
  on->share[axis][cells[1]] = 1;
  for (int side = 0; side < 2; side++) {
    // Were the wall thick, the other cell would lie this far before it. Its faces on the two axes share it out.
    float facing = fabsf(on->normal[axis][cells[side]]);
    on->beyond[cells[side]] += facing * facing * kernel_share_before(splat(on->distance[cells[side]] - facing))[0];
  }
  return true;
}

// Holds for the faces whose centres are both near the surface, and on sides of it that face different ways.
INLINE wide_int may_be_parted(const Cover *on, int ahead, int behind) {
  wide distances[] = {load(on->distance + ahead), load(on->distance + behind)};
  wide agreement = load(on->normal[0] + ahead) * load(on->normal[0] + behind) +
                   load(on->normal[1] + ahead) * load(on->normal[1] + behind);
  return (distances[0] + distances[1] < 1.001F) & (lesser(distances[0], distances[1]) > -1) & (agreement < SAME_SIDE);
}

KERNEL Bounds cover_measure(const Cover *source, const Grid *grid, const Solid *it, Pose at) {
  const Cover on = *source;
  const Layout layout = grid->layout;
  measure_distances(source, layout, it, at);
  bool thin = shape_may_be_thin(&it->form);
  Bounds parted = EMPTY_BOUNDS;
  for (int row = on.range.first_row; row < on.range.end_row; row++) {
    for (int col = on.range.first_col; col < on.range.end_col; col += 4) {
      int cell = cell_at(layout, col, row);
      // The range's first faces have no measured centre behind them.
      wide_int measured[] = {LANES + col > on.range.first_col, (wide_int){0} + row > on.range.first_row};
      _Pragma("GCC unroll 2") for (int axis = 0; axis < 2; axis++) {
        int behind = cell - step_along(axis, layout.plane.stride);
        wide mean = 0.5F * (load(on.distance + cell) + load(on.distance + behind));
        store(on.share[axis] + cell, keep(measured[axis], between(0.5F - mean, splat(0), splat(1))));
        if (!thin) continue;
        EACH_BIT (k, lanes(measured[axis] & may_be_parted(&on, cell, behind))) {
          if (!close_if_parted(source, layout, &it->form, at, col + (int)k, row, axis)) continue;
          Vec2 ahead = {(float)(col + (int)k) + 0.5F, (float)row + 0.5F};
          parted = bounds_union(parted, (Bounds){minus(ahead, (Vec2){(float)!axis, (float)axis}), ahead});
        }
      }
    }
  }
  return parted;
}

wide cover_shut_out_weight(const Cover *on, int cell, int stride, Vec2 arm, Vec2 gravity) {
  wide closed = keep(shares_around(on->share, cell, stride) == 1, splat(1));
  float depth = clampf(on->distance[cell], -0.5F, 1);
  Vec2 weight = {gravity.x * (closed[0] + closed[1]), gravity.y * (closed[2] + closed[3])};
  return jacobian_at(arm, times(weight, maxf(0, depth)));
}

// A cell beside a wall or another solid may be closed though this one leaves it a face. Its neighbour there then
// presses in its place.
static float pressure_on_cell(const Grid *grid, int cell, wide shares) {
  if (!is_shut(grid, cell)) return grid->pressure[cell];
  float pressure = 0;
  EACH_BIT (side, lanes(shares < 1)) {
    pressure = maxf(pressure, grid->pressure[neighbour_on((int)side, cell, stride_of(grid))]);
  }
  return pressure;
}

wide pressure_force_on(const Solid *it, const Grid *grid, Substep substep, Arena scratch) {
  Cover on = take_cover(&scratch, grid, bounds_at(&it->form, it->last));
  cover_measure(&on, grid, it, it->last);
  int stride = stride_of(grid);
  Arms arms = arms_of(it, it->last);
  wide force = splat(0);
  CellRange cells = cells_under(grid->layout, bounds_grown(bounds_at(&it->form, it->last), 0.5F));
  for (int row = cells.first_row; row < cells.end_row; row++) {
    for (int col = cells.first_col; col < cells.end_col; col++) {
      int cell = cell_at(grid->layout, col, row);
      wide shares = shares_around(on.share, cell, stride);
      Vec2 arm = arm_to(arms, (Vec2){(float)col + 0.5F, (float)row + 0.5F});
      force += cell_jacobian(shares, arm) * (pressure_on_cell(grid, cell, shares) / substep.dt);
      if (grid->depth[cell] > 0) force += cover_shut_out_weight(&on, cell, stride, arm, felt_gravity(substep));
    }
  }
  return force;
}
