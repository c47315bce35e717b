// Scalars, points and rotations.
#ifndef CLEP_PLANE_H
#define CLEP_PLANE_H

#include "wide.h"

#define PI 3.14159265358979323846

INLINE float minf(float a, float b) { return b < a ? b : a; }
INLINE float maxf(float a, float b) { return a < b ? b : a; }
INLINE float clampf(float a, float low, float high) { return minf(high, maxf(low, a)); }
INLINE int mini(int a, int b) { return b < a ? b : a; }
INLINE int maxi(int a, int b) { return a < b ? b : a; }
INLINE int round_up(int a, int unit) { return (a + unit - 1) / unit * unit; }
// False for NaN.
INLINE bool within(double a, double low, double high) { return a >= low && a <= high; }

typedef struct {
  float x, y;
} point;

INLINE point plus(point a, point b) { return (point){a.x + b.x, a.y + b.y}; }
INLINE point minus(point a, point b) { return (point){a.x - b.x, a.y - b.y}; }
INLINE point times(point a, float factor) { return (point){a.x * factor, a.y * factor}; }
INLINE float dot(point a, point b) { return a.x * b.x + a.y * b.y; }
INLINE float cross(point a, point b) { return a.x * b.y - a.y * b.x; }
INLINE float length(point a) { return sqrtf(dot(a, a)); }
// A quarter turn anticlockwise.
INLINE point left_of(point a) { return (point){-a.y, a.x}; }
// `turn` is the cosine and sine of an angle.
INLINE point turned(point a, point turn) { return plus(times(turn, a.x), times(left_of(turn), a.y)); }
INLINE point unturned(point a, point turn) { return (point){dot(turn, a), cross(turn, a)}; }

// The same angle, from -pi to pi.
INLINE float wrapped(double angle) { return (float)(angle - 2 * PI * rint(angle / (2 * PI))); }

// The cosine and sine of an angle from their series, so that every platform gives the same bits.
static inline point turn_of(float angle) {
  double cosine = 1, sine = 1, a = wrapped(angle);
  for (int n = 20; n > 0; n -= 2) {
    cosine = 1 - cosine * a * a / (n * (n - 1));
    sine = 1 - sine * a * a / (n * (n + 1));
  }
  return (point){(float)cosine, (float)(a * sine)};
}

typedef struct {
  point low, high;
} bounds;

// Four points.
typedef struct {
  wide x, y;
} points;

#endif
