// All the solids of a tank, and the memory that free bodies work in.
#ifndef CLEP_BODIES_SOLIDS_H
#define CLEP_BODIES_SOLIDS_H

#include "bodies/solid.h"
#include "clepsydra.h"
#include <stddef.h>

enum { SOLID_SLOTS = CLEP_MAX_SOLIDS + 1 }; // with the pendulum
enum { PENDULUM_ID = -1 };

// A cell with a face that a free body covers some of.
typedef struct {
  wide jacobian; // the body's flow out of the cell for each part of its velocity; also a unit pressure's impulse on it
  wide unseen;   // what that lacks because a wall or another solid has closed the faces instead
  wide weight;   // of the water that a thin wall's closed faces shut out of the cell
  Vec2 centre;
  float distance; // of that from the body
  int cell;
  unsigned bare;  // a bit for each face that the body does not close by itself: west, east, south, north
  float share[2]; // of the west and south faces that move with the body
} CutCell;

// One direction in which a contact acts on its two solids.
typedef struct {
  wide jacobian[2];
  wide response[2]; // the change of velocity that a unit impulse makes
  float mass;       // the impulse for a unit change of their relative speed
  float compliance; // one over that
  float impulse;
  float change, momentum; // of the impulse: in the last sweep, and carried on from those before
} ContactRow;

// A corner of one solid near another solid or a wall.
typedef struct Contact {
  ContactRow normal, tangent;
  struct Contact *next; // in its island
  int solid[2];         // their places in the list; a wall's is SOLID_SLOTS
  int pair;             // rises along the list of contacts
  int feature;          // tells the contacts of a pair apart, from one substep to the next
  Vec2 at;
  float separation, friction;
  float least_speed; // along the normal
} Contact;

typedef struct {
  Contact *items;
  int count;
} ContactList;

typedef struct {
  Solid *items;
  int count, capacity;
  int free_count;
  Solid *pendulum; // null if none hangs
  Bounds vacated;  // holds the paint of the solids that have been removed
  bool any_vacated;
  bool sites_stale; // the open sites do not show the solids as they are
  bool any_landed;
  float mismatch;    // Σ m Δv² of what contacts changed after the last pressure solve
  float speed_limit; // of the free bodies, in this substep

  void *memory; // of the three lists below
  CutCell *cuts;
  int cut_count, cut_capacity;
  ContactList contacts, old_contacts;
  int contact_capacity;
} Solids;

// What the bodies move in.
typedef struct {
  Vec2 tank; // its size
  Vec2 gravity;
  float drag, dt;
  float fastest_water;
} Surroundings;

#define EACH_SOLID(it, solids)                                                                                         \
  for (Solid *it = (solids)->items, *it##_end = it ? it + (solids)->count : it; it < it##_end; it++)
#define EACH_BODY(it, solids)                                                                                          \
  EACH_SOLID (it, solids)                                                                                              \
    if (is_free(it))
#define EACH_CONTACT(it, solids)                                                                                       \
  for (Contact *it = (solids)->contacts.items, *it##_end = it ? it + (solids)->contacts.count : it; it < it##_end; it++)

Solid *solids_find(const Solids *solids, int id);
// Makes room for one more solid if `extra` is not null, and for the work of the free bodies once they are scaled by
// `scale` and in a tank of so many cells. False if memory has run out. Pointers to solids go stale.
bool solids_reserve(Solids *solids, const Solid *extra, float scale, int cells);
// Adds a solid, for which there must be room, or replaces the one with its id. Returns its place.
Solid *solids_put(Solids *solids, const Solid *it);
// Takes back the solid that has just been added, and leaves its outline to the caller.
void solids_drop_last(Solids *solids);
// Does nothing if there is no such solid.
void solids_remove(Solids *solids, int id);
// Once the water is clear of the solids that were put down, makes their poses those of `now`.
void solids_finish_landing(Solids *solids);
// Has the water cleared from all of them again.
void solids_land_all(Solids *solids);
void solids_destroy(Solids *solids);
float solids_top_speed(const Solids *solids);
bool solids_contain(const Solids *solids, Vec2 at);
// Whether they might hold water in for long. Loose discs and boxes give way to it.
bool solids_may_enclose(const Solids *solids);

#endif
