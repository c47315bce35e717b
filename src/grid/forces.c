#include "grid/forces.h"
#include "base/constants.h"

// Over all faces, in each lane.
typedef struct {
  wide mass;
  wide energy; // twice the kinetic
  wide fastest;
} Totals;

// The momentum and mass of a quad's faces.
typedef struct {
  wide momentum;
  wide mass;
} FaceSums;

// Adds what came from either side.
INLINE FaceSums collect_sums(const float *sums) {
  wide first = load(sums);
  wide second = load(sums + FLOATS_PER_SUM);
  wide third = load(sums + 2 * FLOATS_PER_SUM);
  wide fourth = load(sums + 3 * FLOATS_PER_SUM);
  wide left_pair = low_halves(first, second) + high_halves(first, second);
  wide right_pair = low_halves(third, fourth) + high_halves(third, fourth);
  return (FaceSums){evens(left_pair, right_pair), odds(left_pair, right_pair)};
}

typedef struct {
  const Grid *grid;
  Substep substep;
  int per_cell;
} Normalising;

// Drag is implicit, and so stable at any strength:
//
//   u = (momentum / mass + g dt) / (1 + drag dt)
static KERNEL void normalise_axis(const Normalising *in, BlockList blocks, int axis, Totals *all_totals) {
  const Grid *grid = in->grid;
  const float *sums = grid->sums[axis];
  float *masses = grid->mass[axis];
  float *old_velocities = grid->old_velocity[axis];
  float *velocities = grid->velocity[axis];
  int stride = stride_of(grid);
  float fall = component(in->substep.gravity, axis) * in->substep.dt;
  float decay = drag_decay(in->substep);
  float particle_mass = 1 / (float)in->per_cell;
  Totals totals = *all_totals;
  EACH_BLOCK (block, blocks) {
    EACH_QUAD_UNROLLED (quad) {
      int face = quad_cell(block, quad, stride);
      FaceSums sum = collect_sums(sums + FLOATS_PER_SUM * face);
      wide velocity = keep(sum.mass > MIN_MASS, sum.momentum / sum.mass);
      store(masses + face, sum.mass * particle_mass);
      store(old_velocities + face, velocity);
      store(velocities + face, (velocity + fall) * decay);
      totals.mass += sum.mass;
      totals.energy += sum.momentum * velocity;
      totals.fastest = greater(totals.fastest, magnitude(velocity));
    }
  }
  *all_totals = totals;
}

// Tallies the energy, the mass and the speed.
static Tally normalise_blocks(const void *context, BlockList blocks) {
  Totals totals = {0};
  for (int axis = 0; axis < 2; axis++) normalise_axis(context, blocks, axis, &totals);
  return (Tally){total(totals.energy), total(totals.mass), most(totals.fastest)};
}

Speeds normalise_and_accelerate(Team *team, Grid *grid, Substep substep, int per_cell) {
  for (int axis = 0; axis < 2; axis++) clear_fringe(grid, grid->mass[axis]);
  Tally tally = tally_blocks(team, grid->active, normalise_blocks, &(Normalising){grid, substep, per_cell});
  // Each particle's mass is counted once on each axis.
  float mean_square = 2 * tally.sum / maxf(tally.second_sum, 1);
  return (Speeds){.rms = sqrtf(maxf(0, mean_square)), .fastest = tally.greatest};
}

// Calm blend. PIC is a viscosity: it stops the slow eddies that small errors at the surface would keep turning, and
// spares long waves. Returns the rate at which it is blended in, which is zero until the water is calm.
static float calm_blend_rate(Substep substep, Speeds speeds) {
  float ripple_speed = RIPPLE_SPEED * sqrtf(length(substep.gravity));
  float calm = maxf(0, 1 - speeds.fastest / (ripple_speed + 1e-9F));
  return CALM_BLEND_RATE * calm * damping_share(substep);
}

// The blend is a rate, taken implicitly, so that water is equally lively at any length of step.
float flip_share_of(Substep substep, float flip_ratio, Speeds speeds) {
  float pic_rate = (1 - flip_ratio) * FRAME_RATE + calm_blend_rate(substep, speeds);
  return flip_ratio / (flip_ratio + pic_rate * substep.dt);
}
