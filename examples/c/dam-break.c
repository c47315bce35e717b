// Breaks a dam, lets the water settle, and prints its depth.
#include <clepsydra.h>
#include <stdio.h>

static clep_status break_dam(clep_fluid *fluid) {
  clep_status status = clep_add_water(fluid, &(clep_water){.width = 1, .height = 1.2});
  for (int frame = 0; frame < 30 * 60 && status == CLEP_OK; frame++) status = clep_step(fluid, 1.0 / 60);
  return status;
}

int main(void) {
  clep_options options = clep_default_options();
  options.cell_size = 0.025;
  clep_fluid *fluid = NULL;
  clep_particles particles;

  clep_status status = clep_create(3, 2, &options, &fluid);
  if (status == CLEP_OK) status = break_dam(fluid);
  if (status == CLEP_OK) status = clep_get_particles(fluid, &particles);

  if (status == CLEP_OK) {
    double heights = 0;
    for (int p = 0; p < particles.count; p++) heights += particles.y[p];
    printf("%d particles, %.2f m deep\n", particles.count, 2 * heights / particles.count);
  } else {
    (void)fprintf(stderr, "%s\n", clep_status_text(status));
  }
  clep_destroy(fluid);
  return status != CLEP_OK;
}
