// Changes that need a new grid: the water is carried over from the old one.
#include "base/constants.h"
#include "bodies/grip.h"
#include "grid/forces.h"
#include "grid/transfer.h"
#include "particles/dye.h"
#include "particles/seeding.h"
#include "world/arguments.h"
#include "world/placement.h"
#include "world/storage.h"

// A map from the old tank to the new: scale, and then offset.
typedef struct {
  Vec2 scale, offset;
} Stretch;

// Across gravity to meet the new walls, and along it to keep the water's area, so that it keeps its waves.
static Stretch stretch_between(Vec2 old_size, Vec2 size, Vec2 down) {
  bool upright = fabsf(down.y) >= fabsf(down.x);
  float widening = upright ? size.x / old_size.x : old_size.y / size.y;
  Vec2 scale = {widening, 1 / widening};
  // The corner that gravity points to stays where it is.
  Vec2 offset = {down.x > 0 ? size.x - old_size.x * scale.x : 0, down.y > 0 ? size.y - old_size.y * scale.y : 0};
  return (Stretch){scale, offset};
}

// Free bodies go with the water, as far as the new walls let them. The pendulum and the fixed solids stay.
static void carry_solids(Solids *solids, float scale, Stretch stretch, Vec2 size) {
  EACH_SOLID (it, solids) {
    solid_scale(it, scale);
    if (it == solids->pendulum) {
      pendulum_seat(it, grip_point(it), it->grip.anchor.y, it->angle, size);
    } else if (is_free(it) && !it->grip.held) {
      Vec2 from = to_world(it->next, it->form.moments.centroid);
      Vec2 to = plus((Vec2){from.x * stretch.scale.x, from.y * stretch.scale.y}, stretch.offset);
      solid_place(it, plus(it->next.centre, minus(to, from)), it->angle);
      solid_place(it, plus(it->next.centre, shift_into_tank(it->swept, size)), it->angle);
    }
    it->last = it->next;
  }
  solids_land_all(solids);
  solids->contacts.count = 0;
}

// What the stretch leaves outside the tank is displaced.
static void stretch_particles(Particles *particles, Stretch stretch, Vec2 size) {
  Vec2 scale = stretch.scale;
  Vec2 offset = stretch.offset;
  bool stretchable = within(scale.x, 1 / MAX_RESIZE_STRETCH, MAX_RESIZE_STRETCH);
  pad_particles(particles);
  for (int p = 0; p < particles->count; p += 4) {
    wide x = load(particles->x + p) * scale.x + offset.x;
    wide y = load(particles->y + p) * scale.y + offset.y;
    wide_int inside = (x > 0) & (x < size.x) & (y > 0) & (y < size.y);
    store(particles->x + p, stretchable ? choose(inside, x, splat(DISPLACED.x)) : splat(DISPLACED.x));
    store(particles->y + p, y);
  }
}

// @param old has the particles, and may be the fluid itself
// @param surplus how many of them to leave behind
static void stretch_water(clep_fluid *fluid, clep_fluid *old, Stretch stretch, int surplus) {
  remove_highest(&old->particles, surplus, old->down, old->scratch);
  copy_particles(&fluid->particles, &old->particles);
  stretch_particles(&fluid->particles, stretch, size_of(fluid));
  place_displaced(fluid);
}

// A face plane of the old grid, at places in a new tank of this size.
static wide sample_old(const Grid *old, const float *plane, int axis, WideVec2 at, Vec2 size) {
  Vec2 old_size = tank_size(old->layout);
  // A face on a wall has only half its kernel in the tank, so keep a cell away.
  Vec2 margin = axis ? (Vec2){0.5F, 1} : (Vec2){1, 0.5F};
  wide x = between(at.x * (old_size.x / size.x), splat(margin.x), splat(old_size.x - margin.x));
  wide y = between(at.y * (old_size.y / size.y), splat(margin.y), splat(old_size.y - margin.y));
  return interpolate(plane, stride_of(old), bilinear_at((WideVec2){x, y}, axis, stride_of(old)));
}

// Puts so many new particles on the sites where the old water was densest, and among equals on the lowest.
static void seed_where_densest(clep_fluid *fluid, const Grid *old, int count, Arena scratch) {
  Particles *particles = &fluid->particles;
  Vec2 size = size_of(fluid);
  float cost_of_height = 0.5F / longest_side(fluid->grid.layout);
  SiteList list = list_vacancies(open_sites(fluid), particles, 0, ANYWHERE, &scratch);
  float *priorities = take_channel(&scratch, list.count);
  for (int n = 0; n < list.count; n += 4) {
    WideVec2 at = sites_at(list, n);
    wide density = 0.5F * (sample_old(old, old->mass[0], 0, at, size) + sample_old(old, old->mass[1], 1, at, size));
    store(priorities + n,
          lesser(density, splat(RESAMPLE_FULL_DENSITY)) - elevation_of(at, fluid->down) * cost_of_height);
  }
  for (int n = 0; n < count; n++) append_particle(particles, DISPLACED, (Vec2){0, 0});
  move_to_best_sites(particles, 0, list, priorities);
}

// Gives a fluid that is about to be dropped a `mass` and an `old_velocity` that can be read anywhere. They are good
// until its scratch memory is next used.
static void scatter_everywhere(clep_fluid *fluid) {
  Grid *grid = &fluid->grid;
  Arena scratch = fluid->scratch;
  for (int axis = 0; axis < 2; axis++) {
    grid->mass[axis] = take_clear_plane(&scratch, grid->layout.plane, sizeof(float));
    grid->old_velocity[axis] = take_clear_plane(&scratch, grid->layout.plane, sizeof(float));
  }
  pad_particles(&fluid->particles);
  take_sums(NULL, grid, &fluid->particles, &scratch);
  scatter_linear(grid, &fluid->particles, whole_scatter(&fluid->particles));
  activate_blocks(grid);
  normalise_and_accelerate(NULL, grid, fluid->substep, fluid->sites.per_cell);
}

// Makes new particles for the same volume, with the velocity and the dye that the old water had where they are.
// @param scale new cells to an old one's side
static void resample_water(clep_fluid *fluid, clep_fluid *old, float scale) {
  scatter_everywhere(old);
  double new_per_old = (double)scale * scale * fluid->sites.per_cell / old->sites.per_cell;
  int count = (int)fmin(rint(old->particles.count * new_per_old), capacity_of_tank(fluid));
  if (count == 0) return;
  seed_where_densest(fluid, &old->grid, count, fluid->scratch);
  Particles *particles = &fluid->particles;
  pad_particles(particles);
  for (int axis = 0; axis < 2; axis++) {
    for (int p = 0; p < count; p += 4) {
      WideVec2 at = positions_of(particles, p);
      wide velocity = sample_old(&old->grid, old->grid.old_velocity[axis], axis, at, size_of(fluid));
      store(particles->velocity[axis] + p, scale * velocity);
    }
  }
  Vec2 to_old = {size_of(old).x / size_of(fluid).x, size_of(old).y / size_of(fluid).y};
  inherit_dye(particles, &old->particles, old->grid.layout, to_old, old->scratch);
}

static clep_status rebuild(clep_fluid *fluid, double width, double height, clep_options options) {
  TRY(check_tank(width, height, &options));
  Layout layout = fluid->grid.layout;
  bool resampled = options.cell_size != fluid->options.cell_size || options.particles_per_cell != fluid->sites.per_cell;
  bool same_particles = !resampled && channels_for(&options) == channels_for(&fluid->options);
  bool same_cells = whole_cells(width, &options) == layout.cols && whole_cells(height, &options) == layout.rows;

  float scale = (float)(fluid->options.cell_size / options.cell_size);
  Layout new_layout = layout_of((int)whole_cells(width, &options), (int)whole_cells(height, &options));
  REQUIRE(solids_reserve(&fluid->solids, NULL, scale, plane_cells(new_layout.plane)), CLEP_NO_MEMORY);

  clep_fluid old = *fluid;
  fluid->options = options;
  fluid->width = width;
  fluid->height = height;
  if (same_particles && same_cells && storage_fits(fluid)) return CLEP_OK;
  bool refitted = same_particles && !storage_is_wasteful(fluid);
  if (!(refitted ? refit_storage(fluid) : allocate_storage(fluid))) {
    *fluid = old;
    return CLEP_NO_MEMORY;
  }

  fluid->gravity = times(fluid->gravity, scale);
  Stretch stretch = stretch_between(times(size_of(&old), scale), size_of(fluid), fluid->down);
  carry_solids(&fluid->solids, scale, stretch, size_of(fluid));
  if (resampled) {
    resample_water(fluid, &old, scale);
  } else {
    // A change of method alone keeps even the water that solids have left no room for.
    int surplus = same_cells ? 0 : old.particles.count - capacity_of_tank(fluid);
    stretch_water(fluid, refitted ? fluid : &old, stretch, surplus);
  }
  if (!refitted) free_storage(old.storage);
  return CLEP_OK;
}

clep_status clep_resize(clep_fluid *fluid, double width, double height) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  return rebuild(fluid, width, height, fluid->options);
}

clep_status clep_set_options(clep_fluid *fluid, const clep_options *options) {
  REQUIRE(fluid && options, CLEP_BAD_POINTER);
  TRY(check_options(options));
  return rebuild(fluid, fluid->width, fluid->height, *options);
}
