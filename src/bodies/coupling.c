// The terms that free bodies add to the pressure equation.
#include "bodies/coupling.h"
#include "base/constants.h"
#include "bodies/cover.h"

#define EACH_WET_CUT(cut, solids, body)                                                                                \
  for (const CutCell *cut = (solids)->cuts + (body)->water.first, *cut##_end = cut + (body)->water.wet_count;          \
       cut < cut##_end; cut++)

// Jᵀ x
INLINE wide impulse_of(const Solids *solids, const Solid *body, const float *x) {
  wide sum = splat(0);
  EACH_WET_CUT (cut, solids, body) sum += cut->jacobian * x[cut->cell];
  return sum;
}

// outflow += J velocity
INLINE void add_outflow(const Solids *solids, const Solid *body, wide velocity, float *outflow) {
  EACH_WET_CUT (cut, solids, body) outflow[cut->cell] += rigid_dot(cut->jacobian, velocity);
}

// Where a body touches a wall or a solid, the grid closes the film between them. Real water seeps in, or a boat would
// never float off the floor. So the film has a hydrostatic pressure, with the mean head of the wet cells at its mouth.
static wide seepage_force(Solid *body, const CutCell *cuts, const Grid *grid, Vec2 gravity, float dt) {
  wide force_of_head = splat(0);
  float heads = 0;
  int mouths = 0;
  int wet_mouths = 0;
  for (const CutCell *cut = cuts; cut < cuts + body->water.count; cut++) {
    float room = kernel_share_before(splat(cut->distance))[0];
    bool narrowed = grid->rest_density[cut->cell] < 0.8F * room && !lanes(cut->weight != 0);
    unsigned closed = lanes(shares_around(grid->open, cut->cell, stride_of(grid)) == 0);
    bool sealed = closed == 0xF;
    bool wet = grid->depth[cut->cell] > 0;
    bool film = sealed || (narrowed && !wet);
    float potential = dot(gravity, cut->centre);
    if (!film && (narrowed || closed & cut->bare)) {
      mouths++;
      wet_mouths += wet;
      heads += wet ? grid->pressure[cut->cell] / dt - potential : 0;
    }
    wide unseen = film ? cut->unseen + cut->jacobian : cut->unseen;
    if (film || wet) force_of_head += unseen * maxf(0, body->water.head + potential);
  }
  if (!wet_mouths) return splat(0);
  body->water.head += (heads / (float)wet_mouths - body->water.head) * dt / (dt + SEEPAGE_TIME);
  return force_of_head * (float)wet_mouths / (float)mouths;
}

// The water in the wet cells has the mass Jᵀ D⁻¹ J, with D the diagonal of A. All of the water has Jᵀ A⁻¹ J.
static void immerse(Solid *body, CutCell *cuts, const Grid *grid, const Poisson *equation) {
  Immersion *water = &body->water;
  Matrix added_mass = {0};
  int wet = 0;
  for (int n = 0; n < water->count; n++) {
    if (grid->depth[cuts[n].cell] <= SEPARATED_DEPTH) continue;
    CutCell cut = cuts[n];
    if (n > wet) {
      cuts[n] = cuts[wet];
      cuts[wet] = cut;
    }
    wet++;
    add_outer_product(&added_mass, cut.jacobian, equation->inverse[cut.cell]);
    water->hydrostatic += cut.weight;
  }
  water->added_mass = added_mass;
  water->wet_count = wet;
}

KERNEL void coupling_prepare(Solids *solids, const Grid *grid, const Poisson *equation, Substep substep) {
  EACH_BODY (body, solids) {
    CutCell *cuts = solids->cuts + body->water.first;
    body->water.hydrostatic = splat(0);
    if (body->water.touching)
      body->water.hydrostatic = seepage_force(body, cuts, grid, felt_gravity(substep), substep.dt);
    immerse(body, cuts, grid, equation);
  }
}

INLINE wide velocity_under(const Solid *body, wide impulse) {
  return body->water.unforced + matrix_times(&body->water.mobility, impulse);
}

static KERNEL float apply(void *context, const float *direction, float *outflow) {
  const Solids *solids = context;
  float product = 0;
  EACH_BODY (body, solids) {
    wide impulse = impulse_of(solids, body, direction);
    wide velocity = matrix_times(&body->water.mobility, impulse);
    add_outflow(solids, body, velocity, outflow);
    product += rigid_dot(velocity, impulse);
  }
  return product;
}

// A preconditioner B of A alone takes every body for fixed. For one much lighter than the water that it carries along,
// it overshoots by the ratio of the two masses. With Z = D⁻¹ J, S = (W⁻¹ + Jᵀ Z)⁻¹ and T = I - J S Zᵀ,
//
//   Tᵀ B T + Z S W⁻¹ S Zᵀ
//
// is symmetric and positive. By Woodbury's identity it is the exact inverse where A is diagonal; and it is B for a
// heavy body.
static KERNEL void presmooth(void *context, const Poisson *equation) {
  const Solids *solids = context;
  const float *inverse_diagonal = equation->inverse;
  float *residual = equation->rhs;
  EACH_BODY (body, solids) {
    wide impulse = splat(0);
    EACH_WET_CUT (cut, solids, body) impulse += cut->jacobian * (inverse_diagonal[cut->cell] * residual[cut->cell]);
    wide push = matrix_times(&body->water.damped, impulse);
    add_outflow(solids, body, -push, residual);
    body->water.push = push;
  }
}

// The bodies come in the opposite order, which keeps the whole symmetric where two cut the same cell.
static KERNEL void postsmooth(void *context, const Poisson *equation) {
  const Solids *solids = context;
  const float *inverse_diagonal = equation->inverse;
  float *residual = equation->rhs;
  float *x = equation->x;
  for (int n = solids->count - 1; n >= 0; n--) {
    const Solid *body = &solids->items[n];
    if (!is_free(body)) continue;
    wide impulse = impulse_of(solids, body, x) + matrix_times(&body->water.added_mass, body->water.push);
    wide push = body->water.push - matrix_times(&body->water.damped, impulse);
    EACH_WET_CUT (cut, solids, body) {
      residual[cut->cell] += rigid_dot(cut->jacobian, body->water.push);
      x[cut->cell] += inverse_diagonal[cut->cell] * rigid_dot(cut->jacobian, push);
    }
  }
}

KERNEL CoupledTerm coupling_start(Solids *solids, const Grid *grid, const Poisson *equation) {
  EACH_BODY (body, solids) {
    wide velocity = velocity_under(body, impulse_of(solids, body, grid->pressure));
    add_outflow(solids, body, body->velocity - velocity, equation->rhs);
  }
  return (CoupledTerm){solids, apply, presmooth, postsmooth};
}

static void move_faces(const Solids *solids, const Solid *body, const Grid *grid, wide change) {
  Arms arms = arms_of(body, body->now);
  float *across = grid->solid_velocity[0];
  float *up = grid->solid_velocity[1];
  const CutCell *cuts = solids->cuts + body->water.first;
  for (const CutCell *cut = cuts, *end = cuts + body->water.count; cut < end; cut++) {
    Vec2 speed = velocity_at_arm(change, arm_to(arms, cut->centre));
    // Of each face's closed part, the share that is this body's.
    wide closed = 1 - (wide){grid->open[0][cut->cell], grid->open[1][cut->cell], 0, 0};
    wide owned = (wide){cut->share[0], cut->share[1], 0, 0} / greater(closed, splat(MIN_OPEN));
    across[cut->cell] += owned[0] * speed.x;
    up[cut->cell] += owned[1] * speed.y;
  }
}

KERNEL void coupling_finish(Solids *solids, Grid *grid, float dt) {
  EACH_BODY (body, solids) {
    Immersion *water = &body->water;
    wide impulse = impulse_of(solids, body, grid->pressure);
    wide velocity = velocity_under(body, impulse);
    // A body that the solve has flung past the limit is about to be stopped, and must not drag the water along first.
    bool flung = speed_bound(body, velocity) > solids->speed_limit;
    if (water->wet_count && !flung) move_faces(solids, body, grid, velocity - body->velocity);
    // A knock in a very short substep is no guide to a long one, so a substep counts by its length.
    water->horizon = maxf(dt, water->horizon - dt);
    float kept = 1 - dt / water->horizon;
    water->force = kept * water->force + impulse / water->horizon;
    wide momentum_gained = matrix_times(&water->added_mass, velocity - water->velocity);
    water->inertia = kept * water->inertia + momentum_gained / water->horizon;
    body->velocity = water->velocity = velocity;
  }
}
