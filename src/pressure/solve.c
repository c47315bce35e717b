// With r the residual and M the preconditioner, each iteration is (Bridson 2015)
//
//   z = M r,   ρ = r·z,   d = z + (ρ / ρ_last) d,   α = ρ / (d·A d),   p += α d,   r -= α A d
//
// Here r is the equation's `rhs`, z its `x` and A d its `work`.
#include "pressure/solve.h"
#include "base/contract.h"
#include "pressure/preconditioners.h"

// Outside this range, ρ has lost its meaning to rounding or overflow.
#define MIN_RHO 1e-20
#define MAX_RHO 1e30

static void precondition(Team *team, Multigrid *system, PressureSettings settings, const float *inverse_pivots) {
  CoupledTerm coupled = settings.coupled;
  if (coupled.context) coupled.presmooth(coupled.context, equation_of(system));
  switch (settings.method) {
  case CLEP_MULTIGRID:
    v_cycle(team, system);
    break;
  case CLEP_MIC:
    precondition_mic(equation_of(system), inverse_pivots);
    break;
  case CLEP_JACOBI:
    precondition_jacobi(equation_of(system));
    break;
  case CLEP_SOR:
    precondition_sor(equation_of(system), settings.over_relaxation);
    break;
  }
  if (coupled.context) coupled.postsmooth(coupled.context, equation_of(system));
}

// One iteration's search along a direction.
typedef struct {
  const Poisson *equation;
  const float *last_direction;
  float *direction;
  float *pressure;
  float alpha, beta;
} Search;

// d = z + β d
static KERNEL void update_direction(const void *context, BlockList blocks) {
  const Search search = *(const Search *)context;
  const Poisson equation = *search.equation;
  EACH_BLOCK (block, blocks) {
    EACH_QUAD_UNROLLED (quad) {
      int cell = quad_cell(block, quad, equation.shape.stride);
      store(search.direction + cell, load(equation.x + cell) + search.beta * load(search.last_direction + cell));
    }
  }
}

// Leaves A d in `work`, with the coupled bodies' term, and returns d·A d.
static float apply_operator(Team *team, const Poisson *equation, const float *direction, CoupledTerm coupled) {
  float curvature = apply_poisson(team, equation, direction);
  if (coupled.context) curvature += coupled.apply(coupled.context, direction, equation->work);
  return curvature;
}

// p += α d and r -= α A d. Tallies r·r.
static KERNEL Tally descend(const void *context, BlockList blocks) {
  const Search search = *(const Search *)context;
  const Poisson equation = *search.equation;
  wide sums[2] = {{0}};
  EACH_BLOCK (block, blocks) {
    EACH_QUAD_UNROLLED (quad) {
      int cell = quad_cell(block, quad, equation.shape.stride);
      wide residual = load(equation.rhs + cell) - search.alpha * load(equation.work + cell);
      store(search.pressure + cell, load(search.pressure + cell) + search.alpha * load(search.direction + cell));
      store(equation.rhs + cell, residual);
      sums[quad_across(quad)] += residual * residual;
    }
  }
  return (Tally){.sum = total(sums[0] + sums[1])};
}

void solve_pressure(Team *team, Multigrid *system, Grid *grid, PressureSettings settings, Convergence *convergence,
                    Arena scratch) {
  const Poisson *equation = equation_of(system);
  const float *inverse_pivots = settings.method == CLEP_MIC ? factorise_mic(equation, &scratch) : NULL;
  float *direction = take_plane(&scratch, equation->shape, sizeof(float));
  clear_dry_blocks(grid, direction);
  // Over-relaxation is the same loop with no memory of earlier directions, and whole steps unless they would diverge.
  bool conjugate = settings.method != CLEP_SOR;

  float *residuals = convergence->residuals;
  residuals[0] = inner_product(team, equation, equation->rhs, equation->rhs);
  float last_rho = INFINITY;
  int done = 0;
  while (done < settings.max_iterations) {
    precondition(team, system, settings, inverse_pivots);
    float rho = inner_product(team, equation, equation->rhs, equation->x);
    if (!within(rho, MIN_RHO, MAX_RHO)) break;
    // The first β is 0, and needs only something finite to multiply.
    Search search = {equation, done ? direction : equation->x, direction, grid->pressure, .beta = rho / last_rho};
    run_blocks(team, equation->wet, update_direction, &search);
    float curvature = apply_operator(team, equation, direction, settings.coupled);
    if (!(curvature > 0)) break;
    float alpha = rho / curvature;
    search.alpha = conjugate ? alpha : minf(1, 2 * alpha);
    done++;
    residuals[done] = tally_blocks(team, equation->wet, descend, &search).sum;
    if (conjugate) last_rho = rho;

    // The error's energy is the sum of the squares of the errors in velocity, and this iteration took α ρ from it.
    // Multigrid reduces smooth and rough errors alike, so that tells how much goes with each unit of residual. The
    // other methods leave the smooth ones, where a small residual moves a whole column of water.
    bool even_handed = settings.method == CLEP_MULTIGRID;
    float energy_per_residual = even_handed ? alpha * rho / residuals[done - 1] : longest_side(grid->layout);
    if (residuals[done] * energy_per_residual <= settings.allowed_error) break;
  }
  convergence->iterations = done;
  ASSERT(is_finite_where_active(grid, grid->pressure));
}
