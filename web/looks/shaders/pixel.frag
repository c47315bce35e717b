// Pixel art in seven inks: foam, a lit line, and five bands from shallow to deep, joined by ordered dither.
in vec2 place;
in vec2 spot;
out vec4 colour;

bool wet(vec2 at) {
  return below(at, fieldAt(at).r) > 0.;
}

void main() {
  colour = vec4(0);
  vec4 here = fieldAt(place);
  if (below(place, here.r) <= 0.) return;

  vec2 dot2 = floor(gl_FragCoord.xy);
  vec2 odd = mod(dot2, 2.);
  float dither = (2. * abs(odd.x - odd.y) + odd.y + .5) / 4.;
  vec2 rise = up / zoom;
  vec2 along = vec2(rise.y, -rise.x);
  float pixels = SIDE * zoom.x;
  float depth = max(spot.y, 0.);

  float band = 4.6 * sqrt(depth / .75) - .45;
  band += (.09 * sin(spot.x * 21. + band * 2.) + .05 * sin(spot.x * 47. - band * 5.)) * min(band, 1.);
  band -= .95 * shafts(vec2(spot.x, depth)) * smoothstep(-.6, 0., -depth);
  band -= 1.6 * here.g + 3. * (1. - here.a) * here.g;
  band = clamp(floor(band + .36 * dither), 0., 4.);

  // A few bubbles hang in the water, each a ring of four pixels or a speck.
  vec2 tile = spot * pixels / 26.;
  float luck = hash(floor(tile));
  vec2 apart = abs(floor(fract(tile) * 26.) - floor(2. + 21. * fract(luck * vec2(113, 971))));
  if (luck < .3 && apart.x + apart.y == float(luck < .09)) band -= 2.;
  colour = band < 0. ? mix(SHALLOW, FOAM, .45) : mix(SHALLOW, DEEP, band / 4.);

  // Glints: dashes that lie in the first rows under the surface.
  float row = floor(spot.y * pixels);
  float glint = hash(vec2(floor(spot.x * pixels / 5. + row * 1.7), row));
  float froth = foam(here) + .3 * dither;
  if (froth > .5 || !wet(place + 2. * rise) || mod(row, 2.) == 1. && row > 2. && glint < .17 - .017 * row)
    colour = mix(SHALLOW, FOAM, .45);
  if (froth > .85 || !wet(place + 2. * rise) && hash(vec2(floor(spot.x * pixels / 7.), 0)) > .3) colour = FOAM;
  if (!wet(place + rise) || !wet(place + along) || !wet(place - along) || !wet(place - rise)) colour = EDGE;
}
