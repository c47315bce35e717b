// Keeps a picture's memory and runs its stages.
#include "picture.h"
#include <stdlib.h>
#include <string.h>

enum { PLANES = 6 };

void clep_free_picture(clep_picture *picture) {
  free(picture->memory);
  free(picture->points);
  free(picture);
}

// Each plane has a closed margin of PICTURE_REACH cells, so that filters run over it as one flat array.
static bool fit_grid(clep_picture *picture, int cols, int rows) {
  if (cols == picture->cols && rows == picture->rows) return true;
  int stride = round_up(cols + PICTURE_REACH, 4);
  int block_cols = (cols + PICTURE_BLOCK - 1) / PICTURE_BLOCK, block_rows = (rows + PICTURE_BLOCK - 1) / PICTURE_BLOCK;
  size_t margin = (size_t)(PICTURE_REACH + 1) * stride, cells = (size_t)rows * stride, plane = cells + margin;
  size_t words =
      3 * cells + margin + PLANES * plane + rows + sizeof(picture_block) / sizeof(float) * block_cols * block_rows;

  free(picture->memory);
  picture->wet_rows = 0;
  picture->memory = calloc(words, sizeof(float));
  if (!picture->memory) return false;

  picture->sums = picture->memory;
  picture->field = (uint32_t *)(picture->sums + cells);
  float *next = (float *)(picture->field + cells) + margin;
  float **planes[PLANES] = {&picture->open,  &picture->density, &picture->speed,
                            &picture->cover, &picture->spare,   &picture->churn};
  for (int i = 0; i < PLANES; i++, next += plane) *planes[i] = next;
  picture->row_area = next;
  picture->blocks = (picture_block *)(next + rows);
  picture->cols = cols;
  picture->rows = rows;
  picture->stride = stride;
  picture->block_cols = block_cols;
  picture->block_rows = block_rows;
  return true;
}

static bool fit_points(clep_picture *picture, int room) {
  if (room <= picture->point_room) return true;
  free(picture->points);
  picture->points = malloc((room + 3) * sizeof *picture->points);
  picture->point_room = room;
  return picture->points;
}

// The stages leave the rows above the water alone, so rows that it has left are wiped here.
static void set_wet_rows(clep_picture *picture, int rows) {
  void *wet[] = {picture->field, picture->density, picture->speed, picture->cover, picture->spare, picture->churn};
  size_t row_bytes = picture->stride * sizeof(float);
  for (size_t i = 0; rows < picture->wet_rows && i < sizeof wet / sizeof *wet; i++)
    memset((char *)wet[i] + rows * row_bytes, 0, (picture->wet_rows - rows) * row_bytes);
  picture->wet_rows = rows;
}

clep_picture *clep_take_picture(clep_picture *picture, clep_fluid *fluid, float lag, bool every_point) {
  clep_settle(fluid);
  int cols = fluid->grid.cols, rows = fluid->grid.rows, count = fluid->particles.count,
      per_cell = fluid->sites.per_cell;
  if (!picture) picture = calloc(1, sizeof *picture);
  if (!picture) return NULL;
  // The points have room for a full tank, so that a pour does not allocate.
  if (!fit_grid(picture, cols, rows) ||
      !fit_points(picture, every_point ? maxi(count, cols * rows * per_cell) : cols * rows)) {
    clep_free_picture(picture);
    return NULL;
  }
  picture->up = times(fluid->down, -1);
  picture_paint_solids(picture, fluid);
  picture_find_level(picture, (float)count / (float)per_cell);
  set_wet_rows(picture, mini(rows, picture_splat(picture, fluid, lag, every_point) + PICTURE_REACH));
  picture_spread(picture, 1 / (float)per_cell);
  picture_shade(picture, every_point);
  picture_survey_blocks(picture);
  if (!every_point) picture_find_droplets(picture);
  memset(picture->sums, 0, (size_t)picture->wet_rows * picture->stride * sizeof *picture->sums);
  return picture;
}
