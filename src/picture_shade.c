// From density to the field. Every filter weighs a cell by its open share, so walls and solids never count as air,
// and every one is symmetric, so a flat surface stays where the density is half its value at rest.
#include "picture.h"

INLINE wide blur_row(const float *at) { return load(at - 1) + 2 * load(at) + load(at + 1); }
INLINE wide blur(const float *at, int stride) {
  return blur_row(at - stride) + 2 * blur_row(at) + blur_row(at + stride);
}

// Cover is blurred density over blurred openness, which reaches one cell into a solid. Farther in, it is what still
// water would give, so that the level runs on behind a face with round corners or a clear background.
static void find_cover(const clep_picture *picture) {
  const clep_picture p = *picture;
  for (int row = 0, i = 0; row < p.wet_rows; row++) {
    for (int col = 0; col < p.stride; col += 4, i += 4) {
      wide still = picture_unit(0.5F + 0.4F * picture_below(&p, p.level, col, row));
      wide open = blur(p.open + i, p.stride), doubt = positive(1 - open);
      store(p.cover + i, lesser((blur(p.density + i, p.stride) + doubt * still) / (open + doubt), splat(1)));
      store(p.speed + i, picture_around(p.spare + i - p.stride - 1, p.stride));
    }
  }
}

// Blurs toward the two cells `apart` away, by less where the water is fast: not at all at a speed of 1 / haste.
static void relax(const clep_picture *picture, float *to, const float *from, int apart, float haste) {
  const float *open = picture->open, *speed = picture->speed;
  for (int i = 0, end = picture->wet_rows * picture->stride; i < end; i += 4) {
    wide here = load(from + i);
    wide pull = load(open + i - apart) * (load(from + i - apart) - here) +
                load(open + i + apart) * (load(from + i + apart) - here);
    store(to + i, here + pull * positive(0.25F - 0.25F * haste * load(speed + i)));
  }
}

INLINE wide_bits byte(wide value) { return picture_round(picture_unit(value) * 255); }

static void pack(const clep_picture *picture) {
  const clep_picture p = *picture;
  for (int i = 0, end = p.wet_rows * p.stride; i < end; i += 4) {
    wide density = 0.5F * (load(p.density + i) + (1 - load(p.open + i)) * load(p.cover + i));
    store(p.field + i, (wide)(byte(load(p.cover + i)) | byte(load(p.speed + i)) << 8 | byte(density) << 16 |
                              byte(load(p.wide + i)) << 24));
  }
}

// The offset to the cell this far along a level surface.
static int sideways(const clep_picture *picture, float cells) {
  return (int)rintf(cells * picture->up.y) - (int)rintf(cells * picture->up.x) * picture->stride;
}

void picture_shade(const clep_picture *picture) {
  const float haste = PICTURE_FULL_SPEED / 1.5F;
  find_cover(picture);
  // The scatter of the particles would show as lumps on slow water.
  relax(picture, picture->spare, picture->cover, sideways(picture, 2), haste);
  relax(picture, picture->cover, picture->spare, sideways(picture, PICTURE_REACH), 2 * haste);
  relax(picture, picture->spare, picture->cover, 2, 0);
  relax(picture, picture->wide, picture->spare, 2 * picture->stride, 0);
  pack(picture);
}
