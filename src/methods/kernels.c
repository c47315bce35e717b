// B-splines of the first three degrees, each the one before blurred over a cell.
#include "methods.h"

INLINE wide square(wide a) { return a * a; }
INLINE wide cube(wide a) { return a * a * a; }

taps clep_taps(clep_kernel kernel, float at) {
  float first = floorf(at) - 1;
  wide offset = ramp(first - at), distance = magnitude(offset);
  taps made = {.first = (int)first, .offset = offset};
  // The slope is the first moment over the kernel's variance (Jiang et al. 2015), which is 1/4 and 1/3 for the two
  // smooth kernels. For the hat it comes to a plain difference.
  if (kernel == CLEP_LINEAR) {
    made.weight = positive(1 - distance);
    made.slope = (wide){0, -1, 1, 0};
  } else if (kernel == CLEP_QUADRATIC) {
    made.weight = (square(positive(1.5F - distance)) - 3 * square(positive(0.5F - distance))) / 2;
    made.slope = 4 * made.weight * offset;
  } else {
    made.weight = (cube(positive(2 - distance)) - 4 * cube(positive(1 - distance))) / 6;
    made.slope = 3 * made.weight * offset;
  }
  return made;
}
