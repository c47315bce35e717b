// On every face of a wet cell, with θ the share of the way between the two cells' centres that lies in water,
//
//   flow = u - ∇p / θ,    shift = -∇q / θ        (ghost fluid; Enright et al. 2003)
#include "pressure/projection.h"
#include "base/constants.h"

// Across the faces whose cells start at `ahead`.
INLINE wide difference_across(const float *ahead, int back) { return load(ahead) - load(ahead - back); }

typedef struct {
  const Grid *grid;
  Projection projection;
} Projecting;

// Interior blocks have neither air nor solids to allow for.
INLINE void project_axis(const Projecting *in, BlockList blocks, int axis, bool interior) {
  const Grid *grid = in->grid;
  const Projection projection = in->projection;
  const float *depths = grid->depth;
  const float *rest_densities = grid->rest_density;
  const float *pressure = grid->pressure;
  const float *open = grid->open[axis];
  const float *solid_velocities = grid->solid_velocity[axis];
  float *velocities = grid->velocity[axis];
  float *flows = grid->flow[axis];
  float *shifts = grid->shift[axis];
  int stride = stride_of(grid);
  int back = step_along(axis, stride);
  EACH_BLOCK (block, blocks) {
    if (is_interior(block) != interior) continue;
    wide fastest = splat(0);
    EACH_QUAD_UNROLLED (quad) {
      int face = quad_cell(block, quad, stride);
      wide velocity = load(velocities + face);
      wide push = difference_across(pressure + face, back);
      wide flow = velocity - push;
      wide shift = -projection.density.scale * difference_across(projection.density.potential + face, back);
      wide_int flowing = ~(wide_int){0};
      if (!interior) {
        wide ahead = load(depths + face);
        wide behind = load(depths + face - back);
        wide wet_length = positive(ahead) + positive(behind);
        wide inverse_theta = (magnitude(ahead) + magnitude(behind)) / wet_length;
        wide slip = lesser((1 / FREE_SLIP_OPEN) * load(open + face), splat(1));
        flowing = wet_length > 0;
        if (block->flags & BLOCK_SOLID) {
          // The cell behind a solid's surface may be wet, but its closed faces would make water stick to the surface.
          wide room_ahead = keep(is_wet(ahead), load(rest_densities + face));
          wide room_behind = keep(is_wet(behind), load(rest_densities + face - back));
          bool by_fixed = block->flags & (BLOCK_WALL | BLOCK_FIXED);
          float least_room = by_fixed ? BURIED_REST_DENSITY_FIXED : BURIED_REST_DENSITY;
          wide_int buried = (slip < 1) & (greater(room_ahead, room_behind) < least_room);
          flowing &= ~buried;
        }
        flow = mix(load(solid_velocities + face), velocity - inverse_theta * push, slip);
        shift *= inverse_theta * slip;
      }
      flow = up_to(flow, projection.speed_limit);
      fastest = greater(fastest, keep(flowing, magnitude(flow)));
      store(flows + face, flow_if(flowing, flow));
      store(velocities + face, choose(flowing, flow, velocity));
      store(shifts + face, keep(flowing, up_to(shift, MAX_SHIFT)));
    }
    if (lanes(fastest > projection.fast_speed)) LISTED(block)->flags |= BLOCK_FAST;
    if (lanes(fastest > projection.brisk_speed)) LISTED(block)->flags |= BLOCK_BRISK;
  }
}

static KERNEL void project_interior(const Projecting *in, BlockList blocks, int axis) {
  project_axis(in, blocks, axis, true);
}

static KERNEL void project_edge(const Projecting *in, BlockList blocks, int axis) {
  project_axis(in, blocks, axis, false);
}

static void project_blocks(const void *context, BlockList blocks) {
  for (int axis = 0; axis < 2; axis++) {
    project_interior(context, blocks, axis);
    project_edge(context, blocks, axis);
  }
}

void project_velocity(Team *team, Grid *grid, Projection projection, Arena *arena) {
  take_face_planes(arena, grid, grid->shift, 1);
  for (int axis = 0; axis < 2; axis++) grid->flow[axis] = take_nan_plane(arena, grid->layout.plane);
  run_blocks(team, grid->active, project_blocks, &(Projecting){grid, projection});
}

// Water that is faster already may keep its speed, and fall.
float speed_limit_of(Layout layout, Substep substep, float fastest_water, float fastest_solid) {
  float after_falling = fastest_water + length(times(substep.gravity, substep.dt));
  float across_tank = sqrtf(length(substep.gravity) * longest_side(layout));
  return maxf(after_falling, SPEED_LIMIT_FALL * across_tank + SPEED_LIMIT_SOLID * fastest_solid);
}
