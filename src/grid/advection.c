// Solves dx/dt = flow(x) from each face, by a Runge-Kutta scheme (Bridson 2015).
#include "grid/advection.h"
#include "base/constants.h"

// The flow, as seen from four faces side by side. Points are given as offsets from those faces.
typedef struct {
  const float *flow[2];
  int stride;
  int axis;              // of the faces
  const float *velocity; // on that axis
  int first_face;
  wide_int last_face; // of the plane
} FlowField;

INLINE FlowField flow_field_of(const Grid *grid, int axis) {
  return (FlowField){.flow = {grid->flow[0], grid->flow[1]},
                     .stride = stride_of(grid),
                     .axis = axis,
                     .velocity = grid->velocity[axis],
                     .last_face = (wide_int){0} + (plane_cells(grid->layout.plane) - 1)};
}

// The flow on one axis. There is none near the air, or past the walls.
INLINE wide flow_at(const FlowField *field, WideVec2 at, int axis) {
  if (axis != field->axis) at = axis ? translate(at, -0.5F, 0.5F) : translate(at, 0.5F, -0.5F);
  wide col = floored(at.x);
  wide row = floored(at.y);
  wide_int faces = index_within(LANES + field->first_face, whole(col + row * (float)field->stride), field->last_face);
  return interpolate(field->flow[axis], field->stride, (Bilinear){faces, at.x - col, at.y - row});
}

INLINE wide limit_bend(wide change, WideVec2 velocity) {
  wide limit = MAX_PATH_BEND * (magnitude(velocity.x) + magnitude(velocity.y));
  return between(change, -limit, limit);
}

// The flow on one axis at the point that a velocity reaches in `time`, held near that velocity. Where there is no flow
// it is that velocity.
INLINE wide flow_ahead(const FlowField *field, WideVec2 from, WideVec2 velocity, float time, int axis) {
  WideVec2 reached = {from.x + time * velocity.x, from.y + time * velocity.y};
  wide own = wide_component(velocity, axis);
  wide change = flow_at(field, reached, axis) - own;
  return own + keep(has_flow(change), limit_bend(change, velocity));
}

// A scheme gives the mean velocity on one axis over a time, from a start where the velocity is k₁.
typedef wide Scheme(const FlowField *field, WideVec2 from, WideVec2 velocity, float time, int axis);

// k₁
INLINE wide euler(const FlowField *field, WideVec2 from, WideVec2 velocity, float time, int axis) {
  (void)field;
  (void)from;
  (void)time;
  return wide_component(velocity, axis);
}

// k₂ = flow(x + k₁ t / 2)
INLINE wide midpoint(const FlowField *field, WideVec2 from, WideVec2 velocity, float time, int axis) {
  return flow_ahead(field, from, velocity, time / 2, axis);
}

// The same k₂ from the faces themselves, by the flow's slope: k₁ + (k₁·∇) flow · t / 2. It needs no search for the
// midpoint, but is good only within a cell, and where the faces on all sides have a flow.
INLINE wide midpoint_by_slope(const FlowField *field, WideVec2 from, WideVec2 velocity, float time, int axis) {
  (void)from;
  Sides near = neighbours_of(field->velocity, field->first_face, field->stride);
  wide across_two_cells = velocity.x * (near.east - near.west) + velocity.y * (near.north - near.south);
  return wide_component(velocity, axis) + limit_bend(time / 4 * across_two_cells, velocity);
}

// (2 k₁ + 3 k₂ + 4 k₃) / 9, with k₃ = flow(x + 3 k₂ t / 4)
INLINE wide ralston(const FlowField *field, WideVec2 from, WideVec2 velocity, float time, int axis) {
  WideVec2 second = {midpoint(field, from, velocity, time, 0), midpoint(field, from, velocity, time, 1)};
  wide third = flow_ahead(field, from, second, time * 0.75F, axis);
  return (2 * wide_component(velocity, axis) + 3 * wide_component(second, axis) + 4 * third) / 9;
}

// Both parts of the velocity at four faces: their own, and the mean of the four nearest faces of the other axis.
INLINE WideVec2 velocity_at_faces(const float *own, const float *other, int face, int stride, int axis) {
  const float *lower = other + face - step_along(axis, stride);
  const float *upper = lower + stride;
  wide across = 0.25F * ((load(lower) + load(lower + 1)) + (load(upper) + load(upper + 1)));
  return axis ? (WideVec2){across, load(own + face)} : (WideVec2){load(own + face), across};
}

typedef struct {
  const Grid *grid;
  Advection advection;
} Advecting;

typedef enum { ALL_BLOCKS, CALM_BLOCKS, OTHER_BLOCKS } Choice;

INLINE bool is_calm(const Block *block) { return is_interior(block) && !(block->flags & BLOCK_BRISK); }

// Fills `update` on one axis, with each path taken in one go. A face with no flow goes straight on.
//
// With s the FLIP share, a particle's new velocity is s (v + new - old) + (1 - s) new = s v + (new - s old).
INLINE void advect_axis(const Advecting *in, BlockList blocks, int axis, Scheme *scheme, Choice choice) {
  const Grid *grid = in->grid;
  const Advection advection = in->advection;
  FlowField field = flow_field_of(grid, axis);
  const float *velocities = grid->velocity[axis];
  const float *other_velocities = grid->velocity[!axis];
  const float *old_velocities = grid->old_velocity[axis];
  const float *shifts = grid->shift[axis];
  float *updates = grid->update[axis];
  // Adding -0 changes no number, so the compiler leaves the additions out. It may not with 0.
  const WideVec2 start = {-splat(0), -splat(0)};
  EACH_BLOCK (block, blocks) {
    if (choice != ALL_BLOCKS && is_calm(block) != (choice == CALM_BLOCKS)) continue;
    EACH_QUAD_UNROLLED (quad) {
      int face = quad_cell(block, quad, field.stride);
      field.first_face = face;
      WideVec2 velocity = velocity_at_faces(velocities, other_velocities, face, field.stride, axis);
      wide own = wide_component(velocity, axis);
      wide_int flowing = choice == CALM_BLOCKS ? ~(wide_int){0} : has_flow(load(field.flow[axis] + face));
      wide mean = own;
      if (lanes(flowing)) mean = choose(flowing, scheme(&field, start, velocity, advection.dt, axis), own);
      wide travel = advection.dt * mean + load(shifts + face);
      wide change = own - advection.flip_share * load(old_velocities + face) + SUBNORMAL_GUARD;
      store(updates + FLOATS_PER_UPDATE * face, zip_low(change, travel));
      store(updates + FLOATS_PER_UPDATE * (face + 2), zip_high(change, travel));
    }
  }
}

// Where paths end that are taken in so many substeps of `time` each.
static WideVec2 trace(const FlowField *field, WideVec2 velocity, float time, int substeps, Scheme *scheme) {
  WideVec2 at = {splat(0), splat(0)};
  for (int n = 0; n < substeps; n++) {
    WideVec2 mean = {scheme(field, at, velocity, time, 0), scheme(field, at, velocity, time, 1)};
    velocity = (WideVec2){flow_ahead(field, at, mean, time, 0), flow_ahead(field, at, mean, time, 1)};
    at = (WideVec2){at.x + time * mean.x, at.y + time * mean.y};
  }
  return at;
}

// Traces again, in substeps, the paths of the faces that are too fast to be taken in one go.
static KERNEL void retrace_fast_faces(const Grid *grid, BlockList blocks, Advection advection, int axis,
                                      Scheme *scheme) {
  FlowField field = flow_field_of(grid, axis);
  EACH_BLOCK (block, blocks) {
    if (!(block->flags & BLOCK_FAST)) continue;
    EACH_QUAD (quad) {
      int face = quad_cell(block, quad, field.stride);
      WideVec2 velocity = velocity_at_faces(grid->velocity[axis], grid->velocity[!axis], face, field.stride, axis);
      wide_int flowing = has_flow(load(grid->flow[axis] + face));
      float speed = most(keep(flowing, greater(magnitude(velocity.x), magnitude(velocity.y))));
      if (speed <= advection.fast_speed) continue;
      int substeps = (int)minf(speed / advection.fast_speed + 1, MAX_ADVECTION_SUBSTEPS);
      field.first_face = face;
      WideVec2 end = trace(&field, velocity, advection.dt / (float)substeps, substeps, scheme);
      wide travel = wide_component(end, axis) + load(grid->shift[axis] + face);
      EACH_BIT (lane, lanes(flowing)) grid->update[axis][FLOATS_PER_UPDATE * (face + lane) + 1] = travel[lane];
    }
  }
}

// One compiled copy for each scheme and axis.
#define COMPILE_FOR(name, axis, scheme, choice)                                                                        \
  static KERNEL void name(const Advecting *in, BlockList blocks) { advect_axis(in, blocks, axis, scheme, choice); }
COMPILE_FOR(euler_u, 0, euler, ALL_BLOCKS)
COMPILE_FOR(euler_v, 1, euler, ALL_BLOCKS)
COMPILE_FOR(calm_u, 0, midpoint_by_slope, CALM_BLOCKS)
COMPILE_FOR(calm_v, 1, midpoint_by_slope, CALM_BLOCKS)
COMPILE_FOR(midpoint_u, 0, midpoint, OTHER_BLOCKS)
COMPILE_FOR(midpoint_v, 1, midpoint, OTHER_BLOCKS)
COMPILE_FOR(ralston_u, 0, ralston, ALL_BLOCKS)
COMPILE_FOR(ralston_v, 1, ralston, ALL_BLOCKS)

static const struct {
  void (*advect[2])(const Advecting *in, BlockList blocks);
  Scheme *scheme;
} SCHEMES[] = {
    [CLEP_EULER] = {{euler_u, euler_v}, euler},
    [CLEP_RK2] = {{midpoint_u, midpoint_v}, midpoint},
    [CLEP_RK3] = {{ralston_u, ralston_v}, ralston},
};

static void advect_blocks(const void *context, BlockList blocks) {
  const Advecting *in = context;
  clep_advection scheme = in->advection.scheme;
  if (scheme == CLEP_RK2) {
    calm_u(in, blocks);
    calm_v(in, blocks);
  }
  for (int axis = 0; axis < 2; axis++) {
    SCHEMES[scheme].advect[axis](in, blocks);
    retrace_fast_faces(in->grid, blocks, in->advection, axis, SCHEMES[scheme].scheme);
  }
}

void advect_faces(Team *team, Grid *grid, Advection advection, Arena *arena) {
  take_face_planes(arena, grid, grid->update, FLOATS_PER_UPDATE);
  run_blocks(team, grid->active, advect_blocks, &(Advecting){grid, advection});
}
