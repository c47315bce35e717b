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
  EACH_BLOCK(it, g->rim) {
    if (!(it->has & BLOCK_PENDULUM)) continue;
    EACH_QUAD(k) torque += lever_at(g, quad_of(it, k, g->stride)) * load(pressure + quad_of(it, k, g->stride));
  }
  return total(torque);
}

// Adds the outflow that a change in the pendulum's spin drives.
static void add_outflow(const grid *g, float *outflow, float spin) {
  if (spin == 0) return;
  EACH_BLOCK(it, g->rim) {
    if (!(it->has & BLOCK_PENDULUM)) continue;
    EACH_QUAD(k) {
      int cell = quad_of(it, k, g->stride);
      store(outflow + cell, load(outflow + cell) + keep(load(g->wetness + cell) > 0, spin * lever_at(g, cell)));
    }
  }
}

static KERNEL void turn_direction(const level *at, float *direction, float kept) {
  const level on = *at;
  EACH_BLOCK(it, on.wet) {
    EACH_QUAD_UNROLLED(k) {
      int cell = quad_of(it, k, on.stride);
      store(direction + cell, load(on.x + cell) + kept * load(direction + cell));
    }
  }
}

// Returns the square of the residual that is left.
static KERNEL float descend(const level *at, float *pressure, const float *direction, float distance) {
  const level on = *at;
  wide sums[2] = {{0}};
  EACH_BLOCK(it, on.wet) {
    EACH_QUAD_UNROLLED(k) {
      int cell = quad_of(it, k, on.stride);
      wide residual = load(on.rhs + cell) - distance * load(on.spare + cell);
      store(pressure + cell, load(pressure + cell) + distance * load(direction + cell));
      store(on.rhs + cell, residual);
      sums[k & 1] += residual * residual;
    }
  }
  return total(sums[0] + sums[1]);
}

void clep_conjugate_gradient(clep_fluid *fluid) {
  const grid *g = &fluid->grid;
  const level *fine = g->levels;
  const substep *now = &fluid->substep;
  float error = (float)fluid->options.tolerance * (now->rms + length(fluid->gravity) * now->dt);
  float allowed = error * error * (float)fluid->particles.count / (float)fluid->sites.per_cell;

  add_outflow(g, fine->rhs, -torque_of(fluid, g->pressure) * fluid->pendulum.yield);
  float residual = clep_inner_product(fine, fine->rhs, fine->rhs), last_fit = INFINITY;
  clep_begin_solve(fluid, residual);
  for (int n = 0; n < fluid->options.max_iterations; n++) {
    fluid->methods.precondition(fluid, n == 0);
    float fit = clep_inner_product(fine, fine->rhs, fine->x);
    if (!within(fit, 1e-20, 1e30)) break;
    turn_direction(fine, g->direction, fit / last_fit);
    float torque = torque_of(fluid, g->direction), spin = torque * fluid->pendulum.yield;
    float curvature = clep_apply_operator(fine, g->direction) + spin * torque;
    if (!(curvature > 0)) break;
    add_outflow(g, fine->spare, spin);
    float left = descend(fine, g->pressure, g->direction, fit / curvature);
    clep_count_iteration(fluid, left);
    // This iteration took fit² / curvature from the error's energy, which is the sum of the squares of the errors in
    // velocity. What is left of that shrinks as the residual does.
    if (fit / curvature * fit * (left / residual) <= allowed) break;
    residual = left;
    last_fit = fit;
  }
  fluid->pendulum.torque = torque_of(fluid, g->pressure);
}
