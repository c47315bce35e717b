// What every shader starts with. Places are in cells from the tank's lower left corner.
precision highp float;

uniform sampler2D field; // cover, speed, churn or density, and haze: see src/picture.h
uniform vec4 palette[4]; // shallow, deep, foam and outline, premultiplied
uniform vec2 cells;      // the tank's size
uniform vec2 zoom;       // pixels to a cell
uniform vec2 canvas;     // its size in pixels
uniform vec2 up;         // against gravity
uniform vec4 pool;       // the water at rest, and how near it is to that

#define LEVEL pool.x // of the still surface, along `up`
#define DEPTH pool.y // from there to the lowest corner
#define WAVES pool.z // their mean height
#define CALM pool.w  // 1 when still, 0 when moving

#define SHALLOW palette[0]
#define DEEP palette[1]
#define FOAM palette[2]
#define EDGE palette[3]

// Ornaments scale with the side of a square of the tank's area, so that quality does not change them.
#define SIDE sqrt(cells.x * cells.y)

// Ripples and glints belong to the surface, and are placed by depth, which is only true to it in a gentle sea.
#define GENTLE smoothstep(-.03, -.008, -WAVES / SIDE)

vec4 fieldAt(vec2 place) {
  return textureLod(field, min(place, cells - .5) / vec2(textureSize(field, 0)), 0.);
}

float hash(vec2 seed) {
  uint bits = uint(int(seed.x) * 7919 + int(seed.y) * 104729) * 2654435761u;
  return float((bits ^ bits >> 15) * 2246822519u >> 8) / 16777216.;
}

// Cells below the surface, good for about one either way. Calm water that is close to the still level is drawn on it,
// so a resting surface is straight, and a film too thin for the field to hold still shows.
float below(vec2 place, float cover) {
  float measured = (cover - .5) * 2.5;
  float level = LEVEL - dot(place, up);
  float near = smoothstep(-1.2, -.7, -abs(measured - clamp(level, -1.25, 1.25)));
  return mix(measured, level, CALM * max(near, min(3. - DEPTH, 1.)) * smoothstep(-4., -3., -abs(level)));
}

// The way along the surface from the middle, and the depth, in sides, of water that waves have lifted by some cells.
vec2 spotAt(vec2 place, float lift) {
  return vec2(dot(place - cells / 2., vec2(up.y, -up.x)) + .4 * lift, LEVEL - dot(place, up) + lift) / SIDE;
}

// Shafts of light that slant down from the surface, from 0 to 1.
// They drift as the level sinks, so that no pixel keeps its colour all day.
float shafts(vec2 spot) {
  float way = (spot.x + .32 * spot.y) / (1. + .45 * spot.y);
  float drift = 9. * LEVEL / SIDE;
  float beams = sin(way * 17. + drift) + .7 * sin(way * 41. - 2. * drift) + .35 * sin(way * 97. + 1.);
  return smoothstep(-.2, 1.9, beams) * smoothstep(.04, .25, DEPTH / SIDE);
}

// Churning water is white, most of all next to air. Churn is measured across a cell, so a coarse grid overstates it.
float foam(vec4 here) {
  return max(here.b * sqrt(SIDE / 164.) - .05, 0.) * (2.3 - 1.2 * here.a);
}
