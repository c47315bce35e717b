// A solid: a shape with a pose and a motion, which is either given or that of a free body. Lengths are in cells, and
// water's density is 1.
#ifndef CLEP_BODIES_SOLID_H
#define CLEP_BODIES_SOLID_H

#include "bodies/rigid.h"
#include "bodies/shape.h"

// A hand that holds a point of a free body, and takes it toward a target with a limited force.
typedef struct {
  bool held;
  Vec2 anchor; // in the body's frame
  Vec2 target;
  Vec2 impulse;                // of the last substep
  Vec2 velocity;               // that the hand wants of the anchor in this substep
  float strength;              // the greatest force
  bool strained;               // it is using all of that
  float least_spin, most_spin; // that it lets the body have
  float toppling;              // which way a hinge is turning its box over: 1, -1 or 0
  float twist;                 // the angular impulse that this took in the last substep
} Grip;

// What a free body and the water know of each other.
typedef struct {
  int first, count;  // its cut cells
  bool touching;     // something else closes a face of one
  int wet_count;     // those that are wet, which come first
  Matrix added_mass; // of the water in those cells alone: a low estimate of the whole
  Matrix loaded;     // the inverse of its mass and that together, which contacts work with
  Matrix mobility;   // its change of velocity under the pressure's impulse, given what holds it
  Matrix damped;     // the same with the added mass
  wide unforced;     // the velocity that it would end the substep with under no pressure
  wide velocity;     // that the last pressure solve gave it and the water beside it
  wide inertia;      // the force that it took to bring the added mass to that velocity
  wide force;        // of the pressure in that solve
  float horizon;     // the time that those two stand for
  wide push;         // what the smoother carries from before a preconditioner to after it
  wide hydrostatic;  // the force of the water that the solve does not see
  float head;        // pressure less gravity's potential, in the film where it touches something
} Immersion;

// Whether a free body lies through another, as it may when either has been put down; see bodies/tangles.h.
typedef struct {
  bool clear; // it did not in the last substep
  bool found; // it does in this one
  float time; // for which it has
} Tangle;

typedef struct {
  int id;
  Shape form;
  Pose now, next; // at the start and the end of the substep
  Pose last;      // at the start of the last substep
  float angle;    // of `next`
  Vec2 pivot;     // in its frame: a free body's centre of mass, and else the origin
  float extent;   // how far it reaches from there
  wide velocity;  // of the pivot
  wide arrival;   // that velocity at the start of the substep
  wide mass;      // of a free body, twice, and then its moment of inertia
  Bounds swept;   // holds both `now` and `next`
  float friction;
  float foreseen; // the speed that its contacts were last listed for

  bool stale; // the grid does not show it as it is

  bool landed;         // it has been put down since the last step, perhaps on water
  bool nudged;         // but so near to where it was that a substep's collisions can clear the water
  bool dropped;        // or clear of where it was, so that it has driven no water before it
  bool under_pendulum; // the two were put in one place, and pass through each other until they are clear
  Bounds parted;       // holds the centres that it parts, being too thin to fill the faces between them
  Bounds paint;        // what its paint covers

  float density; // 0 unless it is free
  Grip grip;
  Tangle tangle;
  Immersion water;
} Solid;

INLINE bool is_free(const Solid *it) { return it->density > 0; }
INLINE Vec2 centre_of(const Solid *it, Pose at) { return to_world(at, it->pivot); }
INLINE bool is_moving(const Solid *it) { return lanes(it->velocity != 0); }

// At a velocity, no part of the solid's surface advances faster than this. The spin of a round shape moves none.
INLINE float speed_bound(const Solid *it, wide velocity) {
  return length(linear_part(velocity)) + fabsf(angular_part(velocity)) * (it->extent - it->form.radius);
}

// The bounds of a shape in a pose.
static inline Bounds bounds_at(const Shape *form, Pose at) {
  Vec2 middle = to_world(at, times(plus(form->box.low, form->box.high), 0.5F));
  Vec2 core = minus(times(minus(form->box.high, form->box.low), 0.5F), (Vec2){form->radius, form->radius});
  Vec2 size = {fabsf(at.rotation.x), fabsf(at.rotation.y)};
  Vec2 reach = {core.x * size.x + core.y * size.y, core.x * size.y + core.y * size.x};
  return bounds_grown((Bounds){minus(middle, reach), plus(middle, reach)}, form->radius);
}

// The least movement that brings a box into the tank, as far as it fits.
INLINE Vec2 shift_into_tank(Bounds box, Vec2 tank) {
  Vec2 from_low = {maxf(0, -box.low.x), maxf(0, -box.low.y)};
  Vec2 from_high = {maxf(0, box.high.x - tank.x), maxf(0, box.high.y - tank.y)};
  return minus(from_low, from_high);
}

// The signed distance of four points of the tank from a solid in a pose; see shape_distance.
INLINE wide solid_distance(const Solid *it, Pose at, WideVec2 where, float reach) {
  return shape_distance(&it->form, wide_to_local(at, where), reach).distance;
}

// Weighs a solid, once its shape, density and pivot are set.
void solid_weigh(Solid *it);
// Puts it at rest in a pose, with no path behind it.
void solid_place(Solid *it, Vec2 origin, float angle);
// Takes `next` on by a movement of the pivot and a turn about it.
void solid_displace(Solid *it, wide movement);
// For a new size of cell.
void solid_scale(Solid *it, float scale);

#endif
