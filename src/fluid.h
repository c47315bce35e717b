// The state of a fluid, and the functions that its files share. Lengths are in cells, speeds in cells a second.
#ifndef CLEP_FLUID_H
#define CLEP_FLUID_H

#include "clepsydra.h"
#include "grid.h"
#include "solid.h"
#include <stddef.h>

// Particles keep this far from walls and solids, where the flow can still carry them off.
#define CLEARANCE 0.17F
// A face less open than this is closed.
#define CRACK 0.04F
// The x of a particle that has no place, until clep_rehome finds it one.
#define HOMELESS (-1.0F)

enum { BATCH = 64 }; // particles that are moved together
enum { MAX_PER_CELL = 16, MAX_CHANNELS = 8, SPARE_CHANNELS = 4 };

// One array for each property, aligned and long enough to read and write in whole vectors.
typedef struct {
  union {
    struct {
      float *x, *y, *vx, *vy;
      float *affine[4]; // APIC only: the slopes of vx in x and y, then of vy
    };
    float *channel[MAX_CHANNELS];
  };
  float *spare[SPARE_CHANNELS]; // scratch, each as long as a channel
  int channels, count;
} particles;

// The places of particles at rest: the same pattern in every cell, by rising height.
typedef struct {
  point at[MAX_PER_CELL];
  int per_cell;
  uint16_t *open;   // per cell, a bit for each site outside the solids
  uint16_t *vacant; // per cell, scratch: a bit for each open site that has no particle
  uint16_t *held;   // per cell, scratch: how many particles it has
  int capacity;     // open sites; negative if `open` is out of date
} sites;

typedef struct {
  char *start, *grid;
  size_t grid_bytes;
  int places; // for particles
} storage;

// What one substep works with.
typedef struct {
  float dt;
  float pressure_scale; // turns the last pressure into a guess at this one
  float keep;           // share of its own velocity that a particle keeps
  float shift_scale;    // turns the slope of the density's potential into a shift
  float crowding;       // the greatest excess of density that the density projection saw
  float rms;            // of the speed on the grid
  float limit;          // on either part of a face's velocity
  uint32_t number;      // counts substeps
} substep;

// The stages that have alternatives. A null stage is skipped.
typedef struct {
  void (*scatter)(clep_fluid *fluid);
  void (*diffuse)(clep_fluid *fluid);
  void (*expand)(clep_fluid *fluid); // adds to the outflow that the pressure solve aims for
  void (*precondition)(clep_fluid *fluid, bool first);
  void (*correct_drift)(clep_fluid *fluid);
  void (*advect)(clep_fluid *fluid);
  void (*gather)(clep_fluid *fluid, int first, int end);
  void (*spread)(clep_fluid *fluid, int first, int end);
  bool pic;     // particles keep none of their own velocity
  int channels; // of the particles
} methods;

struct clep_fluid {
  particles particles;
  grid grid;
  sites sites;
  storage storage; // holds the arrays of those three

  clep_options options;
  methods methods;
  double width, height; // in metres, as asked for
  point gravity;
  point down; // the direction of the last gravity that had one

  solid solids[CLEP_MAX_SOLIDS + 1];
  int solid_count;
  pendulum pendulum;
  bool repaint;   // the grid does not show the solids as they are
  bool unsettled; // a solid may have landed on particles

  substep substep;
  float disorder;  // how far the particles have moved since they were sorted
  uint32_t poured; // counts poured particles, to spread them across the spout
  double (*clock)(void);
  clep_profile profile;
  float *residuals; // of the last pressure solve, as sums of squares: before it, and after each iteration
  int residual_count;
};

#define TRY(call)                                                                                                      \
  do {                                                                                                                 \
    clep_status status = (call);                                                                                       \
    if (status != CLEP_OK) return status;                                                                              \
  } while (0)
#define REQUIRE(condition, failure)                                                                                    \
  do {                                                                                                                 \
    if (!(condition)) return (failure);                                                                                \
  } while (0)

INLINE double cells_in(double metres, const clep_options *options) { return floor(metres / options->cell_size + 0.5); }
INLINE point tank_size(const clep_fluid *fluid) { return (point){(float)fluid->grid.cols, (float)fluid->grid.rows}; }
INLINE float longest_side(const clep_fluid *fluid) { return (float)maxi(fluid->grid.cols, fluid->grid.rows); }
INLINE point in_cells(const clep_fluid *fluid, double x, double y) {
  return (point){(float)(x / fluid->options.cell_size), (float)(y / fluid->options.cell_size)};
}
INLINE points positions_of(const particles *all, int first) {
  return (points){load(all->x + first), load(all->y + first)};
}
// Holds in the lanes of the vector at `first` that come before `count`.
INLINE wide_int live(int first, int count) { return LANES < count - first; }
// Runs over the set bits of a mask, lowest first.
#define EACH_BIT(k, bits)                                                                                              \
  for (unsigned k##_left = (bits), k; k##_left && (k = __builtin_ctz(k##_left), 1); k##_left &= k##_left - 1)

// Fills the last vector with still particles so far outside the tank's corner that they touch only ghost faces.
static inline void clep_pad(const particles *all) {
  for (int n = 0; n < all->channels; n++) store(all->channel[n] + all->count, splat(n < 2 ? -1.25F : 0));
}

// Notes that some particles are no longer among their neighbours in memory.
INLINE void add_disorder(clep_fluid *fluid, int moved) {
  fluid->disorder += 200 * (float)moved / (float)(fluid->particles.count + 1);
}

// arguments.c
clep_status clep_check_options(const clep_options *options);
clep_status clep_check_tank(double width, double height, const clep_options *options);
clep_status clep_check_place(const clep_fluid *fluid, double x, double y);
clep_status clep_check_length(const clep_fluid *fluid, double length, clep_status failure);
clep_status clep_check_motion(double vx, double vy, double spin);
clep_status clep_check_box(const clep_fluid *fluid, const clep_box *box);

// lean.c or methods/all.c. False if this build lacks one that the options name.
bool clep_choose_methods(const clep_options *options, methods *chosen);
extern const bool clep_can_profile;

// storage.c: gives the fluid an empty grid to suit its size, options and methods. With `reuse`, it keeps its storage
// and particles if they will do; otherwise it has new storage and no particles, and the old is the caller's to free.
bool clep_allocate(clep_fluid *fluid, bool reuse);

// sites.c
void clep_make_sites(sites *all, int per_cell);
int clep_capacity(clep_fluid *fluid);
void clep_find_vacancies(clep_fluid *fluid, int count, bool anywhere);
void clep_append(particles *all, point at, point velocity);

// level.c
void clep_remove_highest(clep_fluid *fluid, int count);
// Gives the particles from `first` on the lowest vacant sites.
void clep_lay(clep_fluid *fluid, int first);
void clep_rehome(clep_fluid *fluid);
// Lists the vacant sites in spare[1] and spare[2], and returns how many there are.
int clep_list_vacancies(clep_fluid *fluid);
// Gives the particles from `first` on the listed sites with the greatest keys, which are in spare[0].
void clep_take_sites(clep_fluid *fluid, int first, int listed);
wide clep_elevation(const clep_fluid *fluid, points at);

// solids.c
solid *clep_find_solid(clep_fluid *fluid, int id);
clep_status clep_place_solid(clep_fluid *fluid, const solid *box);
void clep_drop_solid(clep_fluid *fluid, int id);
void clep_bound_solid(solid *box);
void clep_solids_changed(clep_fluid *fluid);
float clep_fastest_solid(const clep_fluid *fluid);
void clep_plan_solids(clep_fluid *fluid);
void clep_advance_solids(clep_fluid *fluid);

// pendulum.c and contact.c
void clep_drive_pendulum(clep_fluid *fluid);
void clep_plan_pendulum(clep_fluid *fluid);
solid clep_seat_pendulum(const clep_fluid *fluid, pendulum *body, point half);
hinge clep_move_hinge(const clep_fluid *fluid, hinge state, float dt);
pose clep_hinge_pose(const pendulum *body, const hinge *state);

// deflect.c
bool clep_is_free(const clep_fluid *fluid, point at);

// collide.c
void clep_settle(clep_fluid *fluid);

// The stages of a step, in order.
void clep_sort(clep_fluid *fluid);
void clep_paint_boundary(clep_fluid *fluid);
void clep_scatter(clep_fluid *fluid);
void clep_activate_blocks(grid *g);
void clep_normalise(clep_fluid *fluid);
void clep_find_surface(clep_fluid *fluid);
void clep_assemble(clep_fluid *fluid);
void clep_solve_pressure(clep_fluid *fluid);
void clep_v_cycle(grid *g);
void clep_precondition_multigrid(clep_fluid *fluid, bool first);
void clep_project_density(clep_fluid *fluid);
void clep_project(clep_fluid *fluid);
void clep_extend(clep_fluid *fluid);
void clep_restore_contact(clep_fluid *fluid);
void clep_advect_midpoint(clep_fluid *fluid);
void clep_gather(clep_fluid *fluid, int first, int end);
void clep_break_clumps(clep_fluid *fluid, int first, int end);
void clep_move_particles(clep_fluid *fluid);
void clep_relieve_pockets(clep_fluid *fluid);

static inline methods default_methods(void) {
  return (methods){.scatter = clep_scatter,
                   .precondition = clep_precondition_multigrid,
                   .correct_drift = clep_project_density,
                   .advect = clep_advect_midpoint,
                   .gather = clep_gather,
                   .spread = clep_break_clumps,
                   .channels = 4};
}

#endif
