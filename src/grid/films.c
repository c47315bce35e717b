#include "grid/films.h"
#include "base/constants.h"

// From 0 in open water to 1 beside a wall or a solid, on the faces whose cells start at `ahead`.
INLINE wide nearness_to_solid(const float *ahead, int back) {
  wide room = greater(load(ahead), load(ahead - back));
  return lesser((1 - room) * (1 / SHORE_SHARE), splat(1));
}

// The step in a film's density across some faces. A cell that lies nearer a wall has less of its kernel in the water,
// so the two cells are compared as if both had the lesser room. Otherwise every wall would draw the film to itself.
INLINE wide film_slope(const float *densities, const float *rest_densities, int back, float least) {
  wide room_ahead = load(rest_densities) + MIN_MASS;
  wide room_behind = load(rest_densities - back) + MIN_MASS;
  wide room = lesser(room_ahead, room_behind);
  wide ahead = between(load(densities) * (room / room_ahead), splat(least), splat(MAX_FILM_DENSITY));
  wide behind = between(load(densities - back) * (room / room_behind), splat(least), splat(MAX_FILM_DENSITY));
  return ahead - behind;
}

typedef struct {
  const Grid *grid;
  Substep substep;
  int per_cell;
} Shore;

// The pressure in a film of depth h is hydrostatic, which accelerates it across gravity as shallow water is:
//
//   a = -g ∇h
static KERNEL void push_films(const void *context, BlockList blocks) {
  const Shore *in = context;
  const Grid *grid = in->grid;
  Substep substep = in->substep;
  float lone_density = LONE_DROP_DENSITY / (float)in->per_cell;
  const float *densities = grid->density;
  const float *rest_densities = grid->rest_density;
  int stride = stride_of(grid);
  for (int axis = 0; axis < 2; axis++) {
    const float *flows = grid->flow[axis];
    float *velocities = grid->velocity[axis];
    int back = step_along(axis, stride);
    // g sin² of the angle between the axis and gravity.
    float pressing = component(substep.gravity, !axis);
    float gravity = pressing * pressing / (length(substep.gravity) + 1e-9F);
    float push_per_slope = FILM_DEPTH_PER_DENSITY * gravity * substep.dt;
    if (push_per_slope == 0) continue;
    EACH_BLOCK (block, blocks) {
      EACH_QUAD (quad) {
        int face = quad_cell(block, quad, stride);
        wide_int lacks_flow = ~has_flow(load(flows + face));
        if (!lanes(lacks_flow)) continue;
        wide slope = film_slope(densities + face, rest_densities + face, back, lone_density);
        wide push = push_per_slope * slope * nearness_to_solid(rest_densities + face, back);
        store(velocities + face, load(velocities + face) - keep(lacks_flow, push));
      }
    }
  }
}

void apply_film_pressure(Team *team, Grid *grid, Substep substep, int per_cell) {
  run_blocks(team, grid->boundary, push_films, &(Shore){grid, substep, per_cell});
}

// With u the velocity relative to the solid, the deceleration is μ g + c u², and never turns the water round.
//
// A FLIP particle gains the grid's velocity less the old one. So raising the old velocity slows the particles, and
// leaves the flow, and its lack of divergence, as they are.
static KERNEL void rub_shore(const void *context, BlockList blocks) {
  const Shore *in = context;
  const Grid *grid = in->grid;
  Substep substep = in->substep;
  float dry_friction = SHORE_FRICTION * fall_speed(substep);
  float roughness = SHORE_ROUGHNESS * substep.dt;
  float strength = damping_share(substep);
  const float *depths = grid->depth;
  const float *rest_densities = grid->rest_density;
  int stride = stride_of(grid);
  for (int axis = 0; axis < 2; axis++) {
    const float *velocities = grid->velocity[axis];
    const float *solid_velocities = grid->solid_velocity[axis];
    float *old_velocities = grid->old_velocity[axis];
    int back = step_along(axis, stride);
    EACH_BLOCK (block, blocks) {
      EACH_QUAD (quad) {
        int face = quad_cell(block, quad, stride);
        wide thinness = 1 - load(depths + face) - load(depths + face - back);
        if (!lanes(thinness > 0)) continue;
        wide share = between(thinness, splat(0), splat(1)) * nearness_to_solid(rest_densities + face, back);
        wide sliding = load(velocities + face) - load(solid_velocities + face);
        wide rough_loss = lesser(roughness * magnitude(sliding), splat(MAX_ROUGHNESS_LOSS));
        wide friction = strength * (up_to(sliding * (1 - rough_loss), dry_friction) + rough_loss * sliding);
        store(old_velocities + face, load(old_velocities + face) + share * friction);
      }
    }
  }
}

void apply_shore_friction(Team *team, Grid *grid, Substep substep) {
  run_blocks(team, grid->boundary, rub_shore, &(Shore){.grid = grid, .substep = substep});
}
