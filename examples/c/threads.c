// Breaks a dam on as many threads as its argument says, and prints the water's speed: the same for any number.
#include "pool.h"
#include <stdio.h>
#include <stdlib.h>

static clep_status break_dam(clep_fluid *fluid, Pool *pool) {
  clep_workers workers = pool_workers(pool);
  clep_status status = clep_set_workers(fluid, &workers);
  if (status == CLEP_OK) status = clep_add_water(fluid, &(clep_water){.width = 2.9, .height = 2.2});
  for (int frame = 0; frame < 120 && status == CLEP_OK; frame++) status = clep_step(fluid, 1.0 / 60);
  return status;
}

int main(int count, char **arguments) {
  int threads = count > 1 ? (int)strtol(arguments[1], NULL, 10) : 2;
  Pool *pool = pool_create(threads - 1);
  clep_options options = clep_default_options();
  options.cell_size = 1.0 / 60;
  clep_fluid *fluid = NULL;
  clep_measures measures;

  clep_status status = pool ? clep_create(4.8, 2.7, &options, &fluid) : CLEP_BAD_THREADS;
  if (status == CLEP_OK) status = break_dam(fluid, pool);
  if (status == CLEP_OK) status = clep_measure(fluid, &measures);

  if (status == CLEP_OK)
    printf("%.9f m/s\n", measures.speed);
  else
    (void)fprintf(stderr, "%s\n", clep_status_text(status));
  clep_destroy(fluid);
  pool_destroy(pool);
  return status != CLEP_OK;
}
