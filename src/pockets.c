// Water squeezed in a sealed pocket has nowhere to spread, and stays crowded long after slow water elsewhere is even.
// Now and then, some of it seeps out to the surface.
#include "fluid.h"

void clep_relieve_pockets(clep_fluid *fluid) {
  const substep *now = &fluid->substep;
  float travel = maxf(now->rms, clep_fastest_solid(fluid)) * now->dt,
        tolerated = 0.1F + 2 * travel + 20 * travel * travel;
  if (!fluid->solid_count || now->number % 16 || now->crowding <= tolerated) return;
  const particles *all = &fluid->particles;
  bool homeless = false;
  for (int p = (int)(now->number / 16 % 8); p < all->count; p += 8) {
    if (fluid->grid.density[cell_at(&fluid->grid, (int)all->x[p], (int)all->y[p])] <= 1 + tolerated) continue;
    all->x[p] = HOMELESS;
    homeless = true;
  }
  if (homeless) clep_rehome(fluid);
}
