// Vectors, rotations, poses and bounding boxes in the plane. Axis 0 is x and axis 1 is y.
#ifndef CLEP_BASE_GEOMETRY_H
#define CLEP_BASE_GEOMETRY_H

#include "base/scalar.h"

typedef struct {
  float x, y;
} Vec2;

INLINE Vec2 plus(Vec2 a, Vec2 b) { return (Vec2){a.x + b.x, a.y + b.y}; }
INLINE Vec2 minus(Vec2 a, Vec2 b) { return (Vec2){a.x - b.x, a.y - b.y}; }
INLINE Vec2 times(Vec2 a, float factor) { return (Vec2){a.x * factor, a.y * factor}; }
INLINE float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
INLINE float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
INLINE float length(Vec2 a) { return sqrtf(dot(a, a)); }
INLINE float component(Vec2 a, int axis) { return axis ? a.y : a.x; }
// A quarter turn anticlockwise.
INLINE Vec2 left_of(Vec2 a) { return (Vec2){-a.y, a.x}; }

INLINE bool same_point(Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; }
INLINE Vec2 unit(Vec2 a) { return times(a, 1 / length(a)); }
INLINE Vec2 no_longer_than(Vec2 a, float most) { return length(a) > most ? times(a, most / length(a)) : a; }
// The nearest point of the rectangle from the origin to `size`.
INLINE Vec2 clamped_to(Vec2 a, Vec2 size) { return (Vec2){clampf(a.x, 0, size.x), clampf(a.y, 0, size.y)}; }

// A rotation is the cosine and sine of its angle.
INLINE Vec2 rotate(Vec2 a, Vec2 rotation) { return plus(times(rotation, a.x), times(left_of(rotation), a.y)); }
INLINE Vec2 unrotate(Vec2 a, Vec2 rotation) { return (Vec2){dot(rotation, a), cross(rotation, a)}; }

// The same angle, from -pi to pi.
INLINE float wrap_angle(double angle) { return (float)(angle - 2 * PI * rint(angle / (2 * PI))); }

// Sums the Taylor series, since the C library's cosine and sine differ from one platform to the next.
static inline Vec2 rotation_of(float angle) {
  double a = wrap_angle(angle);
  double cosine = 1;
  double sine_over_angle = 1;
  for (int n = 20; n > 0; n -= 2) {
    cosine = 1 - cosine * (a * a / (n * (n - 1)));
    sine_over_angle = 1 - sine_over_angle * (a * a / (n * (n + 1)));
  }
  return (Vec2){(float)cosine, (float)(a * sine_over_angle)};
}

// Four vectors, one in each lane.
typedef struct {
  wide x, y;
} WideVec2;

INLINE WideVec2 translate(WideVec2 at, float x, float y) { return (WideVec2){at.x + x, at.y + y}; }
INLINE wide wide_component(WideVec2 a, int axis) { return axis ? a.y : a.x; }

INLINE WideVec2 splat_point(Vec2 a) { return (WideVec2){splat(a.x), splat(a.y)}; }
INLINE WideVec2 wide_rotate(WideVec2 a, Vec2 rotation) {
  return (WideVec2){a.x * rotation.x - a.y * rotation.y, a.x * rotation.y + a.y * rotation.x};
}

// Where a body's own frame lies in the tank.
typedef struct {
  Vec2 centre;
  Vec2 rotation;
} Pose;

INLINE Vec2 to_local(Pose pose, Vec2 at) { return unrotate(minus(at, pose.centre), pose.rotation); }
INLINE Vec2 to_world(Pose pose, Vec2 at) { return plus(pose.centre, rotate(at, pose.rotation)); }

INLINE WideVec2 wide_to_local(Pose pose, WideVec2 at) {
  wide x = at.x - pose.centre.x;
  wide y = at.y - pose.centre.y;
  return (WideVec2){x * pose.rotation.x + y * pose.rotation.y, y * pose.rotation.x - x * pose.rotation.y};
}

// A box along the axes.
typedef struct {
  Vec2 low, high;
} Bounds;

// Holds nothing, and adds nothing to a union.
#define EMPTY_BOUNDS ((Bounds){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})
INLINE bool is_empty(Bounds a) { return a.low.x > a.high.x || a.low.y > a.high.y; }

INLINE Bounds bounds_union(Bounds a, Bounds b) {
  Vec2 low = {minf(a.low.x, b.low.x), minf(a.low.y, b.low.y)};
  Vec2 high = {maxf(a.high.x, b.high.x), maxf(a.high.y, b.high.y)};
  return (Bounds){low, high};
}

INLINE Bounds bounds_between(Vec2 a, Vec2 b) { return bounds_union((Bounds){a, a}, (Bounds){b, b}); }

INLINE Bounds bounds_grown(Bounds a, float margin) {
  return (Bounds){{a.low.x - margin, a.low.y - margin}, {a.high.x + margin, a.high.y + margin}};
}

INLINE bool bounds_contain(Bounds outer, Bounds a) {
  return outer.low.x <= a.low.x && outer.low.y <= a.low.y && a.high.x <= outer.high.x && a.high.y <= outer.high.y;
}

INLINE bool bounds_overlap(Bounds a, Bounds b) {
  return a.low.x <= b.high.x && a.low.y <= b.high.y && b.low.x <= a.high.x && b.low.y <= a.high.y;
}

// Four boxes, one in each lane.
typedef struct {
  WideVec2 low, high;
} WideBounds;

INLINE WideBounds wide_bounds_union(WideBounds a, WideBounds b) {
  return (WideBounds){{lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y)},
                      {greater(a.high.x, b.high.x), greater(a.high.y, b.high.y)}};
}
INLINE WideBounds wide_bounds_with(WideBounds a, WideVec2 at) { return wide_bounds_union(a, (WideBounds){at, at}); }

// The union of the four. The greatest values are negated, so that all are found as least values at once.
INLINE Bounds bounds_of_lanes(WideBounds a) {
  WideSquare by_lane = transpose(a.low.x, a.low.y, -a.high.x, -a.high.y);
  wide extremes = lesser(lesser(by_lane.a, by_lane.b), lesser(by_lane.c, by_lane.d));
  return (Bounds){{extremes[0], extremes[1]}, {-extremes[2], -extremes[3]}};
}

#endif
