// Changes that need a new grid: the water is carried over from the old one.
#include "fluid.h"
#include <stdlib.h>
#include <string.h>

// Stretched further than this, particles would lie in rows too far apart for the density projection to mend.
#define MOST_STRETCH 4.0F

static void carry_solids(clep_fluid *fluid, float scale) {
  fluid->gravity = times(fluid->gravity, scale);
  fluid->unsettled = true;
  for (solid *box = fluid->solids; box < fluid->solids + fluid->solid_count; box++) {
    box->half = times(box->half, scale);
    box->next.centre = box->now.centre = times(box->now.centre, scale);
    box->velocity = times(box->velocity, scale);
    clep_bound_solid(box);
  }
  pendulum *body = &fluid->pendulum;
  if (!body->box) return;
  body->arm *= scale;
  body->target = times(body->target, scale);
  body->state.pin = times(body->state.pin, scale);
  body->state.velocity = times(body->state.velocity, scale);
  *body->box = clep_seat_pendulum(fluid, body, body->box->half);
  clep_bound_solid(body->box);
}

// Stretches the water across gravity to meet the new walls, and along it to keep its area, so that it keeps its waves.
static void stretch_water(clep_fluid *fluid, clep_fluid *old) {
  particles *all = &fluid->particles;
  clep_remove_highest(old, old->particles.count - clep_capacity(fluid));
  all->count = old->particles.count;
  for (int n = 0; n < all->channels; n++) {
    if (n < old->particles.channels)
      memmove(all->channel[n], old->particles.channel[n], all->count * sizeof(float));
    else
      memset(all->channel[n], 0, all->count * sizeof(float));
  }
  point was = tank_size(old), size = tank_size(fluid), down = fluid->down;
  float wider = fabsf(down.y) >= fabsf(down.x) ? size.x / was.x : was.y / size.y;
  point scale = {wider, 1 / wider};
  point anchor = {down.x > 0 ? size.x - was.x * scale.x : 0, down.y > 0 ? size.y - was.y * scale.y : 0};
  if (!within(wider, 1 / MOST_STRETCH, MOST_STRETCH)) anchor.x = -INFINITY;
  clep_pad(all);
  for (int p = 0; p < all->count; p += 4) {
    wide x = load(all->x + p) * scale.x + anchor.x, y = load(all->y + p) * scale.y + anchor.y;
    store(all->x + p, choose((x > 0) & (x < size.x) & (y > 0) & (y < size.y), x, splat(HOMELESS)));
    store(all->y + p, y);
  }
  clep_rehome(fluid);
}

// The old grid's value on an axis at places in the new tank.
static wide sample_old(const clep_fluid *fluid, const clep_fluid *old, float *const planes[2], int axis, points at) {
  point was = tank_size(old), size = tank_size(fluid);
  // A face on a wall has only half its kernel in the tank, so keep a cell away.
  at = (points){between(at.x * (was.x / size.x), splat(axis ? 0.5F : 1), splat(was.x - (axis ? 0.5F : 1))),
                between(at.y * (was.y / size.y), splat(axis ? 1 : 0.5F), splat(was.y - (axis ? 1 : 0.5F)))};
  return sample(planes[axis], old->grid.stride, stencil_at(at, axis, old->grid.stride));
}

// Puts new particles on the sites where the old water was densest, with the velocity that it had there.
static void resample_water(clep_fluid *fluid, clep_fluid *old, float scale) {
  particles *all = &fluid->particles;
  clep_pad(&old->particles);
  clep_scatter(old);
  clep_activate_blocks(&old->grid);
  clep_normalise(old);

  double share = (double)scale * scale * fluid->sites.per_cell / old->sites.per_cell;
  int count = (int)fmin(rint(old->particles.count * share), clep_capacity(fluid));
  if (!count) return;
  clep_find_vacancies(fluid, 0, true);
  int listed = clep_list_vacancies(fluid);
  for (int n = 0; n < listed; n += 4) {
    points at = {load(all->spare[1] + n), load(all->spare[2] + n)};
    wide density =
        0.5F * (sample_old(fluid, old, old->grid.mass, 0, at) + sample_old(fluid, old, old->grid.mass, 1, at));
    store(all->spare[0] + n, lesser(density, splat(0.7F)) - clep_elevation(fluid, at) * (0.5F / longest_side(fluid)));
  }
  while (all->count < count) clep_append(all, (point){0, 0}, (point){0, 0});
  clep_take_sites(fluid, 0, listed);
  clep_pad(all);
  for (int p = 0; p < count; p += 4) {
    for (int axis = 0; axis < 2; axis++) {
      store(all->channel[2 + axis] + p, scale * sample_old(fluid, old, old->grid.before, axis, positions_of(all, p)));
    }
  }
}

static clep_status rebuild(clep_fluid *fluid, double width, double height, const clep_options *options) {
  methods chosen;
  REQUIRE(clep_choose_methods(options, &chosen), CLEP_BAD_METHOD);
  TRY(clep_check_tank(width, height, options));
  bool resampled =
      options->cell_size != fluid->options.cell_size || options->particles_per_cell != fluid->sites.per_cell;
  bool alike = !resampled && chosen.channels == fluid->particles.channels;
  bool rebuilt =
      !alike || cells_in(width, options) != fluid->grid.cols || cells_in(height, options) != fluid->grid.rows;
  clep_fluid old = *fluid;
  fluid->options = *options;
  fluid->methods = chosen;
  fluid->width = width;
  fluid->height = height;
  if (!rebuilt) return CLEP_OK;
  if (!clep_allocate(fluid, alike)) {
    *fluid = old;
    return CLEP_NO_MEMORY;
  }
  float scale = (float)(old.options.cell_size / options->cell_size);
  carry_solids(fluid, scale);
  if (resampled)
    resample_water(fluid, &old, scale);
  else
    stretch_water(fluid, &old);
  if (old.storage.start != fluid->storage.start) free(old.storage.start);
  return CLEP_OK;
}

clep_status clep_resize(clep_fluid *fluid, double width, double height) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  clep_options options = fluid->options;
  return rebuild(fluid, width, height, &options);
}

clep_status clep_set_options(clep_fluid *fluid, const clep_options *options) {
  REQUIRE(fluid && options, CLEP_BAD_POINTER);
  TRY(clep_check_options(options));
  return rebuild(fluid, fluid->width, fluid->height, options);
}
