// What every shader starts with. Places are in cells from the tank's lower left corner.
precision highp float;

uniform sampler2D field; // cover, speed, density and wide cover: see src/picture.h
uniform vec4 palette[4]; // shallow, deep, foam and outline, premultiplied
uniform vec2 cells;      // the tank's size
uniform vec2 zoom;       // pixels to a cell
uniform vec2 canvas;     // its size in pixels
uniform vec2 up;         // against gravity
uniform vec3 still;      // height of the still level along `up`; how calm the water is; how far it is only a film

#define SHALLOW palette[0]
#define DEEP palette[1]
#define FOAM palette[2]
#define EDGE palette[3]

// Ornaments scale with the side of a square of the tank's area, so that quality does not change them.
#define SIDE sqrt(cells.x * cells.y)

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
  float level = still.x - dot(place, up);
  float near = smoothstep(-1.2, -.7, -abs(measured - clamp(level, -1.25, 1.25)));
  return mix(measured, level, max(still.y * near, still.z) * smoothstep(-4., -3., -abs(level)));
}

// Shafts of light that slant down from the surface, from 0 to 1. `spot` is the way along the surface and the depth,
// in sides. They drift as the level sinks, so that no pixel keeps its colour all day.
float shafts(vec2 spot) {
  float way = (spot.x + .32 * spot.y) / (1. + .45 * spot.y);
  float drift = 9. * still.x / SIDE;
  float beams = sin(way * 17. + drift) + .7 * sin(way * 41. - 2. * drift) + .35 * sin(way * 97. + 1.);
  return smoothstep(-.2, 1.9, beams);
}

// Fast water that is near air is white, most of all where its particles are sparse.
float foam(vec4 here) {
  return smoothstep(.1, .55, here.g) * (2.6 * (1. - here.a) + 1.5 * max(.5 - here.b, 0.));
}
