// Raises and lowers the surface: takes the highest particles off, and lays particles in the lowest vacant sites.
#include "fluid.h"

// Height along gravity. A faint pattern breaks ties, so that a row of sites fills and empties evenly.
wide clep_elevation(const clep_fluid *fluid, points at) {
  wide pattern = at.x * 0.618034F + at.y * 0.754878F;
  return 0.1F * (pattern - floored(pattern)) - at.x * fluid->down.x - at.y * fluid->down.y;
}

static KERNEL int count_above(const float *keys, int count, float threshold) {
  wide_int above = {0};
  for (int n = 0; n < count; n += 4) above -= load(keys + n) > threshold;
  return above[0] + above[1] + above[2] + above[3];
}

// The `wanted` greatest keys are all that are above `high`, and the first `ties` of the others above `low`.
typedef struct {
  float low, high;
  int ties;
} cut;

static cut find_cut(float *keys, int count, int wanted) {
  store(keys + count, splat(keys[0]));
  wide lowest = load(keys), highest = lowest;
  for (int n = 4; n < count; n += 4) {
    lowest = lesser(lowest, load(keys + n));
    highest = greater(highest, load(keys + n));
  }
  store(keys + count, splat(-INFINITY));
  cut at = {least(lowest) - 1, most(highest), wanted};
  // Few are wanted as a rule, so look near the top first, and then bisect.
  float reach = 0.01F;
  while (at.ties > 0) {
    float middle = maxf(at.high - reach, (at.low + at.high) / 2);
    reach *= 4;
    if (middle <= at.low || middle >= at.high) break;
    int above = count_above(keys, count, middle);
    if (above > wanted)
      at.low = middle;
    else
      at = (cut){at.low, middle, wanted - above};
  }
  return at;
}

INLINE bool makes_cut(cut *at, float key) { return key > at->high || (key > at->low && at->ties-- > 0); }

static void swap(const particles *all, int p, int q) {
  for (int n = 0; n < all->channels; n++) {
    float held = all->channel[n][p];
    all->channel[n][p] = all->channel[n][q];
    all->channel[n][q] = held;
  }
}

// Moves the particles whose keys make a cut to the end, and returns the first of them.
static int move_to_end(clep_fluid *fluid, const float *keys, cut at) {
  const particles *all = &fluid->particles;
  int end = all->count;
  for (int first = (end - 1) & -4; first >= 0; first -= 4) {
    if (!lanes(load(keys + first) > at.low)) continue;
    for (int p = mini(first + 4, all->count) - 1; p >= first; p--) {
      if (makes_cut(&at, keys[p])) swap(all, p, --end);
    }
  }
  add_disorder(fluid, all->count - end);
  return end;
}

void clep_remove_highest(clep_fluid *fluid, int count) {
  particles *all = &fluid->particles;
  if (count <= 0) return;
  float *keys = all->spare[0];
  clep_pad(all);
  for (int p = 0; p < all->count; p += 4) store(keys + p, clep_elevation(fluid, positions_of(all, p)));
  all->count = move_to_end(fluid, keys, find_cut(keys, all->count, count));
}

int clep_list_vacancies(clep_fluid *fluid) {
  const sites *all = &fluid->sites;
  float *x = fluid->particles.spare[1], *y = fluid->particles.spare[2];
  int listed = 0;
  for (int row = 0; row < fluid->grid.rows; row++) {
    const uint16_t *vacant = all->vacant + cell_at(&fluid->grid, 0, row);
    for (int col = 0; col < fluid->grid.cols; col++) {
      EACH_BIT (n, vacant[col]) {
        x[listed] = (float)col + all->at[n].x;
        y[listed++] = (float)row + all->at[n].y;
      }
    }
  }
  store(x + listed, splat(0));
  store(y + listed, splat(0));
  return listed;
}

void clep_take_sites(clep_fluid *fluid, int first, int listed) {
  const particles *all = &fluid->particles;
  cut at = find_cut(all->spare[0], listed, mini(listed, all->count - first));
  int p = first;
  for (int n = 0; n < listed && p < all->count; n++) {
    if (!makes_cut(&at, all->spare[0][n])) continue;
    all->x[p] = all->spare[1][n];
    all->y[p++] = all->spare[2][n];
  }
  // Solids that move into a full tank leave more water than room. It crowds in beside other particles.
  for (uint32_t placed = p; p < all->count; p++) {
    int host = (int)((uint32_t)p * 2654435761U % placed);
    all->x[p] = all->x[host];
    all->y[p] = all->y[host];
  }
  add_disorder(fluid, all->count - first);
}

void clep_lay(clep_fluid *fluid, int first) {
  const particles *all = &fluid->particles;
  if (first == all->count) return;
  int listed = 0;
  for (int anywhere = 0; anywhere < 2 && listed < all->count - first; anywhere++) {
    clep_find_vacancies(fluid, first, anywhere);
    listed = clep_list_vacancies(fluid);
  }
  // Solids that have moved over the whole tank leave no place at all; the water waits in the middle.
  if (!listed) {
    store(all->spare[1], splat(first ? all->x[0] : tank_size(fluid).x / 2));
    store(all->spare[2], splat(first ? all->y[0] : tank_size(fluid).y / 2));
    listed = 1;
  }
  for (int n = 0; n < listed; n += 4) {
    store(all->spare[0] + n, -clep_elevation(fluid, (points){load(all->spare[1] + n), load(all->spare[2] + n)}));
  }
  clep_take_sites(fluid, first, listed);
}

void clep_rehome(clep_fluid *fluid) {
  const particles *all = &fluid->particles;
  float *keys = all->spare[0];
  clep_pad(all);
  for (int p = 0; p < all->count; p += 4) store(keys + p, -load(all->x + p));
  clep_lay(fluid, move_to_end(fluid, keys, (cut){0, 0, 0}));
}

clep_status clep_set_count(clep_fluid *fluid, int count) {
  REQUIRE(fluid, CLEP_BAD_POINTER);
  particles *all = &fluid->particles;
  int had = all->count;
  REQUIRE(count >= 0 && (count <= had || count <= clep_capacity(fluid)), CLEP_BAD_COUNT);
  clep_settle(fluid);
  clep_remove_highest(fluid, had - count);
  if (count <= had) return CLEP_OK;
  while (all->count < count) clep_append(all, (point){0, 0}, (point){0, 0});
  clep_lay(fluid, had);
  return CLEP_OK;
}
