// One solid's mass and pose.
#include "bodies/solid.h"
#include "base/constants.h"

void solid_weigh(Solid *it) {
  const Shape *form = &it->form;
  Vec2 low = minus(it->pivot, form->box.low);
  Vec2 high = minus(form->box.high, it->pivot);
  Vec2 farthest = {maxf(low.x, high.x) - form->radius, maxf(low.y, high.y) - form->radius};
  it->extent = length(farthest) + form->radius;
  float area = maxf(form->moments.area, LEAST_AREA);
  float moment = maxf(form->moments.moment, area * LEAST_GYRATION);
  it->mass = it->density * (wide){area, area, moment, 0};
}

void solid_place(Solid *it, Vec2 origin, float angle) {
  it->angle = angle;
  it->now = it->next = (Pose){origin, rotation_of(angle)};
  it->swept = bounds_at(&it->form, it->now);
  it->parted = EMPTY_BOUNDS;
  it->tangle.clear = false;
  it->stale = true;
}

void solid_displace(Solid *it, wide movement) {
  if (!lanes(movement != 0)) return;
  Vec2 centre = plus(centre_of(it, it->next), linear_part(movement));
  if (angular_part(movement) != 0) {
    it->angle = wrap_angle(it->angle + angular_part(movement));
    it->next.rotation = rotation_of(it->angle);
  }
  it->next.centre = minus(centre, rotate(it->pivot, it->next.rotation));
  it->swept = bounds_union(it->swept, bounds_at(&it->form, it->next));
  it->stale = true;
}

void solid_scale(Solid *it, float scale) {
  shape_scale(&it->form, scale);
  it->pivot = times(it->pivot, scale);
  solid_weigh(it);
  solid_place(it, times(it->next.centre, scale), it->angle);
  it->last = it->now;
  it->velocity *= (wide){scale, scale, 1, 0};
  it->grip = (Grip){it->grip.held, times(it->grip.anchor, scale), .target = times(it->grip.target, scale)};
  it->water = (Immersion){.velocity = it->velocity};
}
