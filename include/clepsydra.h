// Clepsydra's solver: two-dimensional FLIP water in a rectangular tank.
//
//   clep_options options = clep_default_options();
//   options.cell_size = 0.03;
//   clep_fluid *fluid;
//   clep_create(4.8, 2.7, &options, &fluid);
//   clep_add_water(fluid, &(clep_water){.width = 2, .height = 2});
//   clep_step(fluid, 1.0 / 60);
//   clep_destroy(fluid);
//
// Units are metres, seconds and radians. The origin is the tank's lower left corner, y points up and angles turn
// anticlockwise. A call that returns anything but CLEP_OK has changed nothing. Fluids share no state, and the same
// calls give the same bits.
#ifndef CLEPSYDRA_H
#define CLEPSYDRA_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifndef CLEP_API
#define CLEP_API __attribute__((visibility("default")))
#endif

enum {
  CLEP_MAX_SIDE = 8192,         // cells along one side of the tank
  CLEP_MAX_CELLS = 1 << 21,     // cells in the tank
  CLEP_MAX_PARTICLES = 1 << 23, // particles in a tank filled to the brim
  CLEP_MAX_SOLIDS = 512,
  CLEP_MAX_OUTLINE_POINTS = 65536, // in all the loops of one solid
  CLEP_MAX_ITERATIONS = 10000,
  CLEP_MAX_THREADS = 64, // the caller's, and its workers
};

// Each status with its text, which starts with the argument at fault as JavaScript spells it.
#define CLEP_STATUSES(X)                                                                                               \
  X(CLEP_OK, "ok")                                                                                                     \
  X(CLEP_NO_MEMORY, "memory has run out")                                                                              \
  X(CLEP_BAD_POINTER, "a pointer is null")                                                                             \
  X(CLEP_BAD_TANK_WIDTH, "width must be from 2 to 8192 times cellSize")                                                \
  X(CLEP_BAD_TANK_HEIGHT, "height must be from 2 to 8192 times cellSize")                                              \
  X(CLEP_TOO_MANY_CELLS, "width, height and cellSize must give at most 2097152 cells, for 8388608 particles")          \
  X(CLEP_BAD_CELL_SIZE, "cellSize must be from 0.0001 to 100")                                                         \
  X(CLEP_BAD_DRAG, "drag must be from 0 to 1000")                                                                      \
  X(CLEP_BAD_VISCOSITY, "viscosity must be from 0 to a million times cellSize squared")                                \
  X(CLEP_BAD_FLIP_RATIO, "flipRatio must be from 0 to 1")                                                              \
  X(CLEP_BAD_CFL, "cfl must be from 0.1 to 100")                                                                       \
  X(CLEP_BAD_TOLERANCE, "tolerance must be from 0 to 1")                                                               \
  X(CLEP_BAD_OVER_RELAXATION, "overRelaxation must be from 1 to 1.99")                                                 \
  X(CLEP_BAD_MAX_ITERATIONS, "maxIterations must be from 1 to 10000")                                                  \
  X(CLEP_BAD_PARTICLES_PER_CELL, "particlesPerCell must be from 1 to 16")                                              \
  X(CLEP_BAD_METHOD, "transfer, kernel, pressure, advection, drift or viscosity names a method that is not here")      \
  X(CLEP_BAD_GRAVITY, "gravity's x and y must be within 1000 of 0")                                                    \
  X(CLEP_BAD_DT, "dt must be from 0 to 1, and need at most 1000 substeps")                                             \
  X(CLEP_BAD_X, "x must be within a million cells of 0")                                                               \
  X(CLEP_BAD_Y, "y must be within a million cells of 0")                                                               \
  X(CLEP_BAD_WIDTH, "width must be above 0 and at most a million cells")                                               \
  X(CLEP_BAD_HEIGHT, "height must be above 0 and at most a million cells")                                             \
  X(CLEP_BAD_RADIUS, "radius must be above 0 and at most a million cells")                                             \
  X(CLEP_BAD_ARM, "arm must be from 0 to the tank's height")                                                           \
  X(CLEP_BAD_ANGLE, "angle must be within 1e9 of 0")                                                                   \
  X(CLEP_BAD_VX, "vx must be within 1000 of 0")                                                                        \
  X(CLEP_BAD_VY, "vy must be within 1000 of 0")                                                                        \
  X(CLEP_BAD_SPIN, "spin must be within 1000 of 0")                                                                    \
  X(CLEP_BAD_SPEED, "speed must be from 0 to 1000")                                                                    \
  X(CLEP_BAD_COUNT, "count must be from 0 to what the tank has room for")                                              \
  X(CLEP_BAD_ID, "id must be one of at most 512 solids")                                                               \
  X(CLEP_NO_ROOM, "solid leaves no room for the water: change its width or height, or lower the count")                \
  X(CLEP_NO_PENDULUM, "pendulum is missing: hang one first")                                                           \
  X(CLEP_BAD_AMOUNT, "amount must be from 0 to 255")                                                                   \
  X(CLEP_BAD_DENSITY, "density must be from 0.001 to 1000")                                                            \
  X(CLEP_BAD_BALLAST, "centerOfMass must be within a million cells of 0")                                              \
  X(CLEP_BAD_OUTLINE_SIZE, "outline must have at least one loop, and at most 65536 points")                            \
  X(CLEP_BAD_OUTLINE_LOOP, "outline has a loop with too few points: each needs at least 3")                            \
  X(CLEP_BAD_OUTLINE_POINT, "outline has a point that is NaN, or not within a million cells of 0")                     \
  X(CLEP_BAD_OUTLINE_AREA, "outline encloses no area")                                                                 \
  X(CLEP_NO_SOLID, "id names no solid")                                                                                \
  X(CLEP_NOT_FREE, "id names a solid that is not free: give it a density")                                             \
  X(CLEP_NOT_HELD, "id names a solid that is not held: grab it first")                                                 \
  X(CLEP_BAD_THREADS, "threads must be from 1 to 64")

#define CLEP_STATUS_NAME(name, text) name,
typedef enum { CLEP_STATUSES(CLEP_STATUS_NAME) } clep_status;

// The methods of each stage; the first is the default.
typedef enum { CLEP_FLIP, CLEP_PIC, CLEP_APIC, CLEP_NARROW_BAND } clep_transfer;
typedef enum { CLEP_LINEAR, CLEP_QUADRATIC, CLEP_CUBIC } clep_kernel;
typedef enum { CLEP_MULTIGRID, CLEP_MIC, CLEP_JACOBI, CLEP_SOR } clep_pressure;
typedef enum { CLEP_RK2, CLEP_EULER, CLEP_RK3 } clep_advection;
typedef enum { CLEP_PROJECTION, CLEP_SEPARATION, CLEP_RESEED, CLEP_NO_DRIFT_CORRECTION } clep_drift;

typedef struct {
  double cell_size;       // m; has no default
  double drag;            // 1/s: the friction of a thin tank's glass; 0 gives ideal water
  double viscosity;       // m²/s, kinematic
  double flip_ratio;      // share of its own velocity that a particle keeps over 1/60 s
  double cfl;             // most cells that a particle crosses in one substep of advection
  double tolerance;       // error that the pressure solve may leave, as a share of the water's rms speed
  double over_relaxation; // of CLEP_SOR
  int max_iterations;     // of the pressure solve
  int particles_per_cell; // at rest density
  clep_transfer transfer;
  clep_kernel kernel;
  clep_pressure pressure;
  clep_advection advection;
  clep_drift drift;
} clep_options;

// A region of water: x, y is its lower left corner. It starts with a rigid motion about its centre.
typedef struct {
  double x, y, width, height, vx, vy, spin;
  bool round; // fills only the ellipse inside the rectangle
} clep_water;

// A spout centred on x, y. Its jet is turned anticlockwise from gravity's direction by `angle`.
typedef struct {
  double x, y, width, speed, angle;
  uint32_t dye;
} clep_spout;

// A box centred on x, y: its pose now, and a motion that lasts until it is set again.
typedef struct {
  double x, y, width, height, vx, vy, spin, angle;
} clep_box;

// A solid of any shape about x, y: an outline if it has loops, a disc if it has only a radius, and else a box.
typedef struct {
  double x, y, angle;
  double vx, vy, spin; // of the point x, y
  double width, height;
  double radius;        // of the disc, or of the box's corners
  const double *points; // of the loops, x and y in turn, about the solid's own x, y. They fill by the even-odd rule
  const int *ends;      // for each loop, how many points it and those before it have
  int loop_count;
  double density; // as a multiple of water's makes a free body; 0 gives a motion that lasts until it is set again
  bool ballasted; // a free body's centre of mass is not that of its shape, but at:
  double ballast_x, ballast_y;
} clep_solid;

// Where a solid is, and the water's force on it in the last step, for a tank one metre thick.
typedef struct {
  double x, y, angle;
  double vx, vy, spin;
  double fx, fy; // N
  double torque; // N m, about x, y
} clep_solid_state;

// A box hinged at a pin at x, y. At angle 0 its centre hangs `arm` below the pin.
typedef struct {
  double x, y, width, height, arm;
} clep_pendulum;

// More about a pendulum; all zeros changes nothing.
typedef struct {
  double radius; // of its corners
  bool at_angle; // it is put at `angle`, still, and does not keep its swing
  double angle;
} clep_hanging;

// Where the pin is, and how the box swings about it.
typedef struct {
  double x, y, angle, spin;
} clep_swing;

typedef struct {
  double width, height; // in whole cells
  int cols, rows, count;
} clep_tank;

// In no fixed order; good until the next call on the fluid.
typedef struct {
  const float *x, *y, *vx, *vy;
  int count;
} clep_particles;

typedef struct {
  double speed, fastest;   // m/s: rms and greatest
  double energy;           // J/kg: kinetic, plus potential above the tank's lowest corner
  double angular_momentum; // m²/s: per unit of mass, about the centre of mass
} clep_measures;

typedef enum {
  CLEP_PHASE_SORT,
  CLEP_PHASE_SOLIDS,
  CLEP_PHASE_SCATTER,
  CLEP_PHASE_GRID,
  CLEP_PHASE_PRESSURE,
  CLEP_PHASE_DRIFT,
  CLEP_PHASE_ADVECT,
  CLEP_PHASE_GATHER,
  CLEP_PHASES
} clep_phase;

typedef struct {
  double time[CLEP_PHASES];    // running totals, by the clock given to clep_set_clock
  double substeps, iterations; // of the last step; the iterations are those of its pressure solves
} clep_profile;

typedef struct clep_fluid clep_fluid;

// A sentence for a status.
CLEP_API const char *clep_status_text(clep_status status);

// The options that the clock runs with. Set `cell_size` before using them.
CLEP_API clep_options clep_default_options(void);
// Makes an empty tank, its sizes rounded to whole cells, under a gravity of (0, -9.81).
CLEP_API clep_status clep_create(double width, double height, const clep_options *options, clep_fluid **fluid);
// Frees the fluid, if it is not null.
CLEP_API void clep_destroy(clep_fluid *fluid);

CLEP_API clep_status clep_get_options(const clep_fluid *fluid, clep_options *options);
// A new cell size or number of particles per cell resamples the water: its volume and motion stay, its count changes.
CLEP_API clep_status clep_set_options(clep_fluid *fluid, const clep_options *options);
// Keeps the cell size, the motion and all the water that fits.
CLEP_API clep_status clep_resize(clep_fluid *fluid, double width, double height);
// In m/s².
CLEP_API clep_status clep_set_gravity(clep_fluid *fluid, double x, double y);
// Advances by dt, typically 1/60 s, in as many substeps as it needs. Less than a microsecond is no time.
CLEP_API clep_status clep_step(clep_fluid *fluid, double dt);

// What a worker runs. It returns when the step ends.
typedef void clep_task(void *context, int worker);

// Threads of the caller's that help with each step. A step never waits for a worker that has not begun, so they may be
// those of a busy task system. examples/c/pool.c makes them with pthreads.
typedef struct {
  int count; // besides the thread that calls clep_step: at most CLEP_MAX_THREADS - 1
  // Has other threads call task(context, worker), once for each worker from 0 to count - 1, and does not wait for them.
  // It is called at most once in a step.
  void (*start)(clep_task *task, void *context, void *user);
  // Ends that step: returns once each of those calls has returned, or is sure never to be made.
  void (*finish)(void *user);
  // May be null. Within a step, threads wait for each other by polling, and call this every few microseconds, with a
  // `turn` that counts from 1 in each wait. Yield the processor here if there may be more threads than cores.
  void (*idle)(int turn, void *user);
  void *user;
} clep_workers;

// Later steps run on these workers too, and give the same bits as without. Null, or a count of 0, stops that.
CLEP_API clep_status clep_set_workers(clep_fluid *fluid, const clep_workers *workers);

// Fills what is inside the tank and not yet water or solid of a region, at rest density.
CLEP_API clep_status clep_add_water(clep_fluid *fluid, const clep_water *water);
// Takes the highest particles off, or lays new ones at rest in the lowest vacant places, judged along gravity.
CLEP_API clep_status clep_set_count(clep_fluid *fluid, int count);
// Adds particles at a spout centred on x, y, flowing along gravity. Those with no room there go on the surface.
CLEP_API clep_status clep_pour(clep_fluid *fluid, int count, double x, double y, double width, double speed);
// Drags the water in a disc toward a velocity, fully at its centre and not at all at its rim.
CLEP_API clep_status clep_stir(clep_fluid *fluid, double x, double y, double vx, double vy, double radius);
// The same as clep_pour, at any angle and with dye.
CLEP_API clep_status clep_pour_from(clep_fluid *fluid, int count, const clep_spout *spout);
// Takes away the particles in a region, whose motion is not read, and says how many they were.
CLEP_API clep_status clep_remove_water(clep_fluid *fluid, const clep_water *region, int *removed);

// Dye is any 32 bits that a particle carries, and has no effect on the flow. It is drawn as 0xRRGGBBAA, and 0 is clear.
// The first call that uses it allocates four bytes for each particle that the tank can hold.
CLEP_API clep_status clep_add_dyed_water(clep_fluid *fluid, const clep_water *water, uint32_t dye);
// The same as clep_stir, and every particle in the disc takes this dye in place of its own.
CLEP_API clep_status clep_stir_dye(clep_fluid *fluid, double x, double y, double vx, double vy, double radius,
                                   uint32_t dye);
// Lowers each particle's opacity, the lowest byte, by 0 to 255. A dye that has none left becomes clear.
CLEP_API clep_status clep_fade_dye(clep_fluid *fluid, int amount);
// Each particle's dye, in the order of clep_get_particles, or null if all are clear. The results of both calls are good
// until any other call on the fluid.
CLEP_API clep_status clep_get_dye(clep_fluid *fluid, const uint32_t **dye);

// Adds or moves the solid with this id, which is 0 or more. Water that it lands on goes to the surface.
CLEP_API clep_status clep_set_solid(clep_fluid *fluid, int id, const clep_box *box);
// The same for any shape, fixed or free.
CLEP_API clep_status clep_put_solid(clep_fluid *fluid, int id, const clep_solid *solid);
// Does nothing if there is no such solid.
CLEP_API clep_status clep_remove_solid(clep_fluid *fluid, int id);
CLEP_API clep_status clep_get_solid(clep_fluid *fluid, int id, clep_solid_state *state);

// Takes hold of a free body at the point x, y of the tank, and holds it there. It may turn about that point.
CLEP_API clep_status clep_grab(clep_fluid *fluid, int id, double x, double y);
// The next steps take the held point toward x, y, as far as the body can follow.
CLEP_API clep_status clep_move_grip(clep_fluid *fluid, int id, double x, double y);
// Lets go of a body, which keeps its motion. Does nothing if it is not held, or if there is no such solid.
CLEP_API clep_status clep_release(clep_fluid *fluid, int id);

// Hangs the one pendulum, or moves and resizes it and keeps its swing. It is CLEP_PENDULUM_DENSITY times as dense as
// water, its hinge has twice the water's drag, and it passes through a solid only if it was put there.
CLEP_API clep_status clep_hang(clep_fluid *fluid, const clep_pendulum *pendulum);
CLEP_API clep_status clep_hang_with(clep_fluid *fluid, const clep_pendulum *pendulum, const clep_hanging *hanging);
#define CLEP_PENDULUM_DENSITY 2.5F
CLEP_API clep_status clep_unhang(clep_fluid *fluid);
// The next steps take the pin toward x, y, as far as the box can follow.
CLEP_API clep_status clep_move_pin(clep_fluid *fluid, double x, double y);
// Adds to the pendulum's spin, in rad/s.
CLEP_API clep_status clep_add_spin(clep_fluid *fluid, double spin);
CLEP_API clep_status clep_get_swing(const clep_fluid *fluid, clep_swing *swing);

CLEP_API clep_status clep_get_tank(const clep_fluid *fluid, clep_tank *tank);
// The most particles that there is room for around the solids.
CLEP_API clep_status clep_get_capacity(clep_fluid *fluid, int *capacity);
CLEP_API clep_status clep_get_particles(clep_fluid *fluid, clep_particles *particles);
CLEP_API clep_status clep_measure(const clep_fluid *fluid, clep_measures *measures);

// Times the phases of each step with this clock; null stops the timing.
CLEP_API clep_status clep_set_clock(clep_fluid *fluid, double (*now)(void));
CLEP_API clep_status clep_get_profile(const clep_fluid *fluid, clep_profile *profile);

typedef enum { CLEP_AIR, CLEP_WATER, CLEP_SOLID } clep_cell;

// The grid as the last substep left it. Arrays go row by row from the lower left, cols by rows unless they say so.
typedef struct {
  double volume; // m²: the area under the grid's surface. Spray is not in it, and crowded water has less
  int cols, rows, residual_count;
  float *u;             // m/s on each cell's west face, cols + 1 by rows; 0 where there is no water
  float *v;             // m/s on each cell's south face, cols by rows + 1
  float *pressure;      // m²/s²: over the density, and so the same number as kPa in water
  float *divergence;    // 1/s: what the pressure solve left
  float *density;       // as a share of rest density
  float *residuals;     // 1/s: the rms divergence before the last pressure solve, and after each iteration
  unsigned char *cells; // a clep_cell each
} clep_fields;

// Copies the grid, which has no water on it until a step has put it there. Give the copy to clep_free.
CLEP_API clep_status clep_inspect(clep_fluid *fluid, clep_fields **fields);

typedef enum { CLEP_ROUND, CLEP_ANISOTROPIC } clep_outline_kernel;

// Closed loops with the water on their left.
typedef struct {
  int loop_count, point_count;
  int *ends;     // for each loop, how many points it and those before it have
  float *points; // x and y in turn
} clep_loops;

// Traces the water's surface, and the walls where it touches them. Give the result to clep_free.
CLEP_API clep_status clep_outline(clep_fluid *fluid, clep_outline_kernel kernel, clep_loops **loops);

// Frees what clep_inspect or clep_outline made, if it is not null.
CLEP_API void clep_free(void *copy);

#ifdef __cplusplus
}
#endif
#endif
