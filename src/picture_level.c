// Where the water would lie at rest, and how far it is from that now. Shading by depth below this level, bent by the
// waves, follows gravity and casts no shadow under a solid or spray.
#include "picture.h"
#include <string.h>

void picture_paint_solids(const clep_picture *picture, const clep_fluid *fluid) {
  const clep_picture p = *picture;
  for (int col = 0; col < p.stride; col += 4) store(p.open + col, keep(live(col, p.cols), splat(1)));
  for (int row = 0; row < p.rows; row++) {
    if (row) memcpy(p.open + row * p.stride, p.open, p.stride * sizeof(float));
    p.row_area[row] = (float)p.cols;
  }

  for (const solid *box = fluid->solids; box < fluid->solids + fluid->solid_count; box++) {
    cell_range near = cells_under(&fluid->grid, bounds_of(box->half, box->now, 0));
    for (int row = near.first_row; row < near.end_row; row++) {
      for (int col = near.first_col & -4; col < near.end_col; col += 4) {
        points at = all_into(box->now, (points){ramp((float)col + 0.5F), splat((float)row + 0.5F)});
        wide filled =
            picture_unit(box->half.x + 0.5F - magnitude(at.x)) * picture_unit(box->half.y + 0.5F - magnitude(at.y));
        float *open = p.open + row * p.stride + col;
        filled = lesser(filled, load(open));
        store(open, load(open) - filled);
        p.row_area[row] -= total(filled);
      }
    }
  }
}

// Newton's method on the open area below the level, from the last picture's level and within a bracket.
void picture_find_level(clep_picture *picture, float volume) {
  const clep_picture p = *picture;
  float span_x = p.cols * p.up.x, span_y = p.rows * p.up.y;
  float lowest = minf(span_x, 0) + minf(span_y, 0), low = lowest, high = span_x + span_y - lowest;
  float height = volume > 0 ? clampf(p.level, low, high) : low;

  for (int round = 0; volume > 0 && round < 24; round++) {
    wide area = {0}, width = {0};
    for (int row = 0; row < p.rows; row++) {
      float left = height - ((float)row + 0.5F) * p.up.y;
      if (left - maxf(span_x, 0) > 0.5F)
        area[0] += p.row_area[row];
      else if (left - minf(span_x, 0) >= -0.5F) {
        for (int col = 0; col < p.cols; col += 4) {
          wide below = picture_below(&p, height + 0.5F, col, row), wet = picture_unit(below);
          wide open = load(p.open + row * p.stride + col);
          area += open * wet;
          width += keep(below == wet, open);
        }
      }
    }
    float excess = total(area) - volume, step = excess / (total(width) + 1e-6F);
    *(excess > 0 ? &high : &low) = height;
    if (fabsf(step) < 0.004F || high - low < 0.004F) break;
    height = height - step > low && height - step < high ? height - step : (low + high) / 2;
  }
  picture->level = height;
  picture->depth = height - lowest;
}

// An exponential blur of one line. The first sweep only warms up, which mirrors the line at its end.
static void smear(float *line, int count, int stride, float rate) {
  float mean = 0;
  for (int i = count; i-- > 0;) mean += rate * (line[i * stride] - mean);
  for (int i = 0; i < count; i++) line[i * stride] = mean += rate * (line[i * stride] - mean);
  for (int i = count; i-- > 0;) line[i * stride] = mean += rate * (line[i * stride] - mean);
}

// A crest of height h is an excess of water over the still pool. Blurred over a length L, that is
// h / 2L * exp(-depth / L): the lift of the water beneath a wave, but for the factor.
void picture_find_swell(clep_picture *picture) {
  const clep_picture p = *picture;
  float side = sqrtf((float)p.cols * p.rows), reach = 0.12F * side, astray = 0;
  // Rows above both the water and its still level add nothing.
  float highest = p.up.y > 0.5F ? (p.level + 1 - minf((float)p.cols * p.up.x, 0)) / p.up.y : (float)p.rows;
  int top = mini(p.rows, maxi(p.wet_rows, (int)highest + 1));

  for (int n = 0; n < p.block_cols * p.block_rows; n++) {
    int left = n % p.block_cols * PICTURE_BLOCK, bottom = n / p.block_cols * PICTURE_BLOCK;
    wide excess = {0};
    for (int row = bottom; row < mini(bottom + PICTURE_BLOCK, top); row++) {
      for (int col = left; col < left + PICTURE_BLOCK; col += 4) {
        int i = row * p.stride + col;
        wide wet = picture_unit(2.5F * load(p.cover + i) - 0.75F);
        excess += load(p.open + i) * (wet - picture_unit(picture_below(&p, p.level + 0.5F, col, row)));
      }
    }
    astray += fabsf(total(excess));
    p.swell[n] = total(excess) * 2 * reach / (PICTURE_BLOCK * PICTURE_BLOCK);
  }
  float rate = minf(1, PICTURE_BLOCK / (reach + PICTURE_BLOCK / 2.0F));
  for (int row = 0; row < p.block_rows; row++) smear(p.swell + row * p.block_cols, p.block_cols, 1, rate);
  for (int col = 0; col < p.block_cols; col++) smear(p.swell + col, p.block_rows, p.block_cols, rate);

  // A wave is all height at one instant and all speed at another, so calm needs both to be small.
  picture->waves = astray / (p.cols * fabsf(p.up.y) + p.rows * fabsf(p.up.x));
  wide unrest = picture_unit((wide){picture->waves / 0.4F - 1, p.mean_speed / 0.04F - 1});
  picture->calm = (1 - unrest[0]) * (1 - unrest[1]);
}
