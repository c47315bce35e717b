// Solves for the pressure by preconditioned conjugate gradients, from the guess that is in place.
//
// The pendulum is solved with the water. With J its lever and I its inertia, a pressure p changes its spin by J·p / I,
// and that drives an outflow of J (J·p) / I: one more term of the operator, of rank one.
#include "fluid.h"
#include "operator.h"

INLINE wide lever_at(const grid *g, int cell) { return outflow_of(faces_of(g->lever, cell, g->stride)); }

// The angular impulse of a pressure on the pendulum.
static float torque_of(const clep_fluid *fluid, const float *pressure) {
  if (!fluid->pendulum.box) return 0;
  const grid *g = &fluid->grid;
  wide torque = splat(0);
  EACH_BLOCK (it, g->rim) {
    if (!(it->has & BLOCK_PENDULUM)) continue;
    EACH_QUAD (k) torque += lever_at(g, quad_of(it, k, g->stride)) * load(pressure + quad_of(it, k, g->stride));
  }
  return total(torque);
}

// Adds the outflow that a change in the pendulum's spin drives.
static void add_outflow(const grid *g, float *outflow, float spin) {
  if (spin == 0) return;
  EACH_BLOCK (it, g->rim) {
    if (!(it->has & BLOCK_PENDULUM)) continue;
    EACH_QUAD (k) {
      int cell = quad_of(it, k, g->stride);
      store(outflow + cell, load(outflow + cell) + keep(load(g->wetness + cell) > 0, spin * lever_at(g, cell)));
    }
  }
}

static KERNEL void turn_direction(const level *at, float *direction, float kept) {
  const level on = *at;
  EACH_BLOCK (it, on.wet) {
    EACH_QUAD_UNROLLED (k) {
      int cell = quad_of(it, k, on.stride);
      store(direction + cell, load(on.x + cell) + kept * load(direction + cell));
    }
  }
}

// Returns the square of the residual that is left.
static KERNEL float descend(const level *at, float *pressure, const float *direction, float distance) {
  const level on = *at;
  wide sums[2] = {{0}};
  EACH_BLOCK (it, on.wet) {
    EACH_QUAD_UNROLLED (k) {
      int cell = quad_of(it, k, on.stride);
      wide residual = load(on.rhs + cell) - distance * load(on.spare + cell);
      store(pressure + cell, load(pressure + cell) + distance * load(direction + cell));
      store(on.rhs + cell, residual);
      sums[k & 1] += residual * residual;
    }
  }
  return total(sums[0] + sums[1]);
}

// The energy of the error, which is the sum of the squares of the errors in velocity, judged by the residual that is
// left. Multigrid reduces smooth and rough errors alike, so its last gain tells. The other methods leave the smooth
// ones, where a small residual moves a whole column of water.
static float error_left(const clep_fluid *fluid, float gain, float residual_before, float residual) {
  return residual * (fluid->options.pressure == CLEP_MULTIGRID ? gain / residual_before : longest_side(fluid));
}

void clep_solve_pressure(clep_fluid *fluid) {
  const grid *g = &fluid->grid;
  const level *fine = g->levels;
  const substep *now = &fluid->substep;
  float error = (float)fluid->options.tolerance * (now->rms + length(fluid->gravity) * now->dt);
  float allowed = error * error * (float)fluid->particles.count / (float)fluid->sites.per_cell;
  // Over-relaxation is the same loop with no memory of earlier directions, and whole steps.
  bool conjugate = fluid->options.pressure != CLEP_SOR;

  add_outflow(g, fine->rhs, -torque_of(fluid, g->pressure) * fluid->pendulum.yield);
  float *residuals = fluid->residuals, last_fit = INFINITY;
  residuals[0] = clep_inner_product(fine, fine->rhs, fine->rhs);
  int n = 0;
  while (n < fluid->options.max_iterations) {
    fluid->methods.precondition(fluid, n == 0);
    float fit = clep_inner_product(fine, fine->rhs, fine->x);
    if (!within(fit, 1e-20, 1e30)) break;
    turn_direction(fine, g->direction, fit / last_fit);
    float torque = torque_of(fluid, g->direction), spin = torque * fluid->pendulum.yield;
    float curvature = clep_apply_operator(fine, g->direction) + spin * torque;
    if (!(curvature > 0)) break;
    add_outflow(g, fine->spare, spin);
    float best = fit / curvature;
    residuals[++n] = descend(fine, g->pressure, g->direction, conjugate ? best : minf(1, 2 * best));
    if (error_left(fluid, best * fit, residuals[n - 1], residuals[n]) <= allowed) break;
    if (conjugate) last_fit = fit;
  }
  fluid->residual_count = n + 1;
  fluid->profile.iterations += n;
  fluid->pendulum.torque = torque_of(fluid, g->pressure);
}
