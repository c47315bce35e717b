// Four floats at a time: one source for WebAssembly SIMD, SSE and NEON.
#ifndef CLEP_BASE_WIDE_H
#define CLEP_BASE_WIDE_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#if defined(__SSE2__) && !defined(__wasm__)
#include <immintrin.h>
#endif

// Forced, since older compilers inline too little when compiling for size, and a step then takes seven times as long.
#define INLINE static inline __attribute__((always_inline))
// Keeps a loop in a function of its own, where an engine gives it all the registers.
#define KERNEL __attribute__((noinline))

typedef float wide __attribute__((vector_size(16)));
// Whole numbers, or the outcome of a comparison: all ones where it holds.
typedef int32_t wide_int __attribute__((vector_size(16)));
typedef uint32_t wide_bits __attribute__((vector_size(16))); // wraps round
typedef float wide_unaligned __attribute__((vector_size(16), aligned(1), may_alias));

// Picks lanes: 0 to 3 from a, 4 to 7 from b.
#define SHUFFLE __builtin_shufflevector

INLINE wide splat(float value) { return (wide){value, value, value, value}; }
INLINE wide load(const void *from) { return *(const wide_unaligned *)from; }
INLINE void store(void *to, wide value) { *(wide_unaligned *)to = value; }
// first, first + 1, first + 2, first + 3
INLINE wide ramp(float first) { return (wide){0, 1, 2, 3} + first; }

#define LANES ((wide_int){0, 1, 2, 3})
// Holds in the lanes of the vector at `first` that come before `end`.
INLINE wide_int lanes_before(int first, int end) { return LANES < end - first; }

// Hides from Clang that a mask is the outcome of a comparison. It would turn each `&` with one into a choice between
// two vectors, which takes a WebAssembly engine three instructions. The engine drops this shuffle, which moves nothing.
INLINE wide_int as_bits(wide_int mask) {
#ifdef __wasm_simd128__
  typedef signed char bytes __attribute__((vector_size(16)));
  mask = (wide_int)__builtin_wasm_shuffle_i8x16((bytes)mask, (bytes)mask, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13,
                                                14, 15);
#endif
  return mask;
}

// The V8 of Node 20 loads in the order written, but puts all arithmetic off until a store needs it. A long sum would so
// hold all its terms at once, and spill them. This has a part of it worked out here.
INLINE wide reckoned(wide value) {
#ifdef __wasm__
  volatile wide stored = value;
  return stored;
#else
  return value;
#endif
}

// `value` where the mask holds, and 0 elsewhere.
INLINE wide keep(wide_int mask, wide value) { return (wide)(as_bits(mask) & (wide_int)value); }
INLINE wide choose(wide_int mask, wide yes, wide no) { return (wide)((mask & (wide_int)yes) | (~mask & (wide_int)no)); }

// `lesser` and `greater` give a where either is NaN. Bit k of `lanes` is lane k of a mask.
#ifdef __wasm_simd128__
INLINE wide lesser(wide a, wide b) { return __builtin_wasm_pmin_f32x4(a, b); }
INLINE wide greater(wide a, wide b) { return __builtin_wasm_pmax_f32x4(a, b); }
INLINE wide root(wide a) { return __builtin_wasm_sqrt_f32x4(a); }
INLINE int lanes(wide_int mask) { return __builtin_wasm_bitmask_i32x4(mask); }
#elif defined(__SSE2__)
INLINE wide lesser(wide a, wide b) { return _mm_min_ps(b, a); }
INLINE wide greater(wide a, wide b) { return _mm_max_ps(b, a); }
INLINE wide root(wide a) { return _mm_sqrt_ps(a); }
INLINE int lanes(wide_int mask) { return _mm_movemask_ps((wide)mask); }
#else
INLINE wide lesser(wide a, wide b) { return choose(b < a, b, a); }
INLINE wide greater(wide a, wide b) { return choose(a < b, b, a); }
INLINE wide root(wide a) { return (wide){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])}; }
INLINE int lanes(wide_int mask) { return (mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8); }
#endif

#ifdef __wasm_simd128__
INLINE wide magnitude(wide a) { return __builtin_wasm_abs_f32x4(a); }
INLINE wide floored(wide a) { return __builtin_wasm_floor_f32x4(a); }
#else
INLINE wide magnitude(wide a) { return (wide)((wide_int)a & INT32_MAX); }
#ifdef __SSE4_1__
INLINE wide floored(wide a) { return _mm_floor_ps(a); }
#else
INLINE wide floored(wide a) {
  wide truncated = __builtin_convertvector(__builtin_convertvector(a, wide_int), wide);
  return truncated - keep(a < truncated, splat(1));
}
#endif
#endif

INLINE wide between(wide a, wide low, wide high) { return lesser(high, greater(low, a)); }
INLINE wide up_to(wide a, float size) { return between(a, splat(-size), splat(size)); }
INLINE wide positive(wide a) { return greater(splat(0), a); }
INLINE wide mix(wide a, wide b, wide share) { return a + (b - a) * share; }
INLINE wide_int is_number(wide a) { return a == a; } // NOLINT(misc-redundant-expression)
// `value` where the mask holds, and NaN elsewhere.
INLINE wide number_if(wide_int mask, wide value) { return (wide)(as_bits(~mask) | (wide_int)value); }

INLINE float total(wide a) { return (a[0] + a[1]) + (a[2] + a[3]); }
INLINE float most(wide a) {
  a = greater(a, SHUFFLE(a, a, 2, 3, 0, 1));
  return greater(a, SHUFFLE(a, a, 1, 0, 3, 2))[0];
}
INLINE float least(wide a) { return -most(-a); }

// Floats this large have no fraction, so adding it leaves a whole number in the low bits.
#define ROUNDER 12582912.0F
// A whole number under 2^22 in size, as an integer.
INLINE wide_int whole(wide a) { return (wide_int)((wide_bits)(a + ROUNDER) - (wide_bits)splat(ROUNDER)); }

INLINE wide as_floats(wide_int a) { return __builtin_convertvector(a, wide); }

// An index from a start and any offset, or `last` if it would be negative or above that.
INLINE wide_int index_within(wide_int start, wide_int offset, wide_int last) {
  wide_bits index = (wide_bits)start + (wide_bits)offset;
  return (wide_int)choose(index < (wide_bits)last, (wide)index, (wide)last);
}

INLINE wide evens(wide a, wide b) { return SHUFFLE(a, b, 0, 2, 4, 6); }
INLINE wide odds(wide a, wide b) { return SHUFFLE(a, b, 1, 3, 5, 7); }
INLINE wide zip_low(wide a, wide b) { return SHUFFLE(a, b, 0, 4, 1, 5); }
INLINE wide zip_high(wide a, wide b) { return SHUFFLE(a, b, 2, 6, 3, 7); }
INLINE wide low_halves(wide a, wide b) { return SHUFFLE(a, b, 0, 1, 4, 5); }
INLINE wide high_halves(wide a, wide b) { return SHUFFLE(a, b, 2, 3, 6, 7); }

typedef struct {
  wide a, b, c, d;
} WideSquare;

INLINE WideSquare transpose(wide a, wide b, wide c, wide d) {
  wide ab_low = zip_low(a, b);
  wide cd_low = zip_low(c, d);
  wide ab_high = zip_high(a, b);
  wide cd_high = zip_high(c, d);
  return (WideSquare){low_halves(ab_low, cd_low), high_halves(ab_low, cd_low), low_halves(ab_high, cd_high),
                      high_halves(ab_high, cd_high)};
}

#endif
