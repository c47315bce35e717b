// The list of solids.
#include "bodies/solids.h"
#include "base/constants.h"
#include <stdlib.h>
#include <string.h>

// A body cuts the cells within one of its edge, on either side; no cell is cut by more than a few bodies.
#define CUTS_PER_LENGTH 3.0F
enum { CUTS_PER_BODY = 16, CUTS_PER_CELL = 4 };
// A packed disc has three contacts to itself and a packed box eight; an outline may lie on many corners.
enum { CONTACTS_PER_BODY = 16, SPARE_CONTACTS = 112 };

Solid *solids_find(const Solids *solids, int id) {
  EACH_SOLID (it, solids) {
    if (it->id == id) return it;
  }
  return NULL;
}

static void take_stock(Solids *solids) {
  solids->pendulum = solids_find(solids, PENDULUM_ID);
  solids->sites_stale = true;
  solids->free_count = 0;
  EACH_BODY (it, solids) solids->free_count++;
}

static bool reserve_items(Solids *solids, int count) {
  if (count <= solids->capacity) return true;
  int capacity = mini(2 * count, SOLID_SLOTS);
  Solid *items = aligned_alloc(sizeof(wide), capacity * sizeof *items);
  if (!items) return false;
  if (solids->count) memcpy(items, solids->items, solids->count * sizeof *items);
  free(solids->items);
  solids->items = items;
  solids->capacity = capacity;
  take_stock(solids);
  return true;
}

// With half as much again, so that adding bodies one by one allocates seldom.
static bool reserve_work(Solids *solids, int cuts, int contacts) {
  if (cuts <= solids->cut_capacity && contacts <= solids->contact_capacity) return true;
  cuts += cuts / 2;
  contacts += contacts / 2;
  CutCell *memory = aligned_alloc(sizeof(wide), cuts * sizeof(CutCell) + 2 * contacts * sizeof(Contact));
  if (!memory) return false;
  free(solids->memory);
  solids->memory = solids->cuts = memory;
  solids->contacts = (ContactList){(Contact *)(memory + cuts), 0};
  solids->old_contacts = (ContactList){solids->contacts.items + contacts, 0};
  solids->cut_capacity = cuts;
  solids->contact_capacity = contacts;
  return true;
}

bool solids_reserve(Solids *solids, const Solid *extra, float scale, int cells) {
  bool extra_body = extra && is_free(extra);
  int bodies = solids->free_count + extra_body;
  float perimeter = extra_body ? extra->form.perimeter : 0;
  EACH_BODY (it, solids) perimeter += it->form.perimeter;
  int cuts = (int)minf(CUTS_PER_LENGTH * scale * perimeter, CUTS_PER_CELL * (float)cells) + CUTS_PER_BODY * bodies;
  if (bodies && !reserve_work(solids, cuts, CONTACTS_PER_BODY * bodies + SPARE_CONTACTS)) return false;
  return reserve_items(solids, mini(solids->count + (extra != NULL), SOLID_SLOTS));
}

Solid *solids_put(Solids *solids, const Solid *it) {
  Solid *place = solids_find(solids, it->id);
  if (!place) place = &solids->items[solids->count++];
  *place = *it;
  take_stock(solids);
  return place;
}

void solids_drop_last(Solids *solids) {
  solids->count--;
  take_stock(solids);
}

void solids_remove(Solids *solids, int id) {
  Solid *it = solids_find(solids, id);
  if (!it) return;
  solids->vacated = solids->any_vacated ? bounds_union(solids->vacated, it->paint) : it->paint;
  solids->any_vacated = true;
  solids->contacts.count = 0; // they name solids by their places
  free(it->form.outline);
  *it = solids->items[solids->count - 1];
  solids_drop_last(solids);
}

void solids_finish_landing(Solids *solids) {
  solids->any_landed = false;
  EACH_SOLID (it, solids) {
    if (!it->landed) continue;
    it->landed = false;
    it->now = it->next;
    it->swept = bounds_at(&it->form, it->now);
  }
}

void solids_land_all(Solids *solids) {
  solids->any_landed = true;
  EACH_SOLID (it, solids) {
    it->landed = true;
    it->nudged = false;
  }
}

void solids_destroy(Solids *solids) {
  EACH_SOLID (it, solids) free(it->form.outline);
  free(solids->items);
  free(solids->memory);
}

float solids_top_speed(const Solids *solids) {
  float fastest = 0;
  EACH_SOLID (it, solids) fastest = maxf(fastest, speed_bound(it, it->velocity));
  return fastest;
}

bool solids_contain(const Solids *solids, Vec2 at) {
  EACH_SOLID (it, solids) {
    if (!bounds_overlap(it->swept, (Bounds){at, at})) continue;
    if (shape_distance_at(&it->form, to_local(it->next, at), 1).distance < SKIN) return true;
  }
  return false;
}

bool solids_may_enclose(const Solids *solids) {
  EACH_SOLID (it, solids) {
    if (!is_free(it) || it->form.outline) return true;
  }
  return false;
}
