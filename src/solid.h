// Boxes, in cells and seconds.
#ifndef CLEP_SOLID_H
#define CLEP_SOLID_H

#include "plane.h"

enum { PENDULUM_ID = -1 };

typedef struct {
  point centre, turn;
} pose;

typedef struct {
  int id;
  point half;     // of its width and height
  pose now, next; // at the start and end of the substep
  point velocity;
  float angle, spin;
  float swept[4]; // the bounds of both poses: greatest x and y, then least x and y negated
} solid;

// A box hinged at a pin. Its box is the solid with PENDULUM_ID.
typedef struct {
  point pin, velocity;
  float angle, spin;
} hinge;

typedef struct {
  solid *box; // null if none hangs
  hinge state;
  point target;
  int held_for;             // substeps in a row that a contact has held the box, up to 2
  float torque;             // of the water in the last substep, as an angular impulse
  float yield;              // spin per unit of that impulse in the pressure solve: none while a contact holds the box
  float backing;            // seconds left in which the pin gives way, so that a box wedged above it can fall
  float arm, mass, inertia; // about the pin, with water's density as 1
} pendulum;

INLINE point into(pose frame, point at) { return unturned(minus(at, frame.centre), frame.turn); }
INLINE point out_of(pose frame, point at) { return plus(frame.centre, turned(at, frame.turn)); }
INLINE points all_into(pose frame, points at) {
  wide x = at.x - frame.centre.x, y = at.y - frame.centre.y;
  return (points){x * frame.turn.x + y * frame.turn.y, y * frame.turn.x - x * frame.turn.y};
}

// Half the length of a box's shadow on a direction.
INLINE float reach_of(point half, point turn, point direction) {
  return half.x * fabsf(dot(turn, direction)) + half.y * fabsf(cross(turn, direction));
}

static inline bounds bounds_of(point half, pose at, float margin) {
  point reach = {reach_of(half, at.turn, (point){1, 0}) + margin, reach_of(half, at.turn, (point){0, 1}) + margin};
  return (bounds){minus(at.centre, reach), plus(at.centre, reach)};
}

// No point of the solid is faster than this.
INLINE float top_speed(const solid *box) { return length(box->velocity) + fabsf(box->spin) * length(box->half); }

#endif
