// A smooth body of water. The particles look draws it too, dark, under its points.
in vec2 place;
in vec2 spot;
in float gloom;
out vec4 colour;

// A quadratic B-spline from four bilinear taps: its contours have no corners.
vec4 smoothFieldAt(vec2 at) {
  vec2 centre = floor(at) + .5, t = fract(at);
  vec2 low = centre - (1. - t) * (1. - t), high = centre + t * t;
  return (fieldAt(low) + fieldAt(high) + fieldAt(vec2(low.x, high.y)) + fieldAt(vec2(high.x, low.y))) / 4.;
}

// The underside of the surface, seen in perspective: a net of bright ripples that closes up toward the top.
float ripples() {
  float far = 1. / (spot.y + .035), drift = 30. * LEVEL / SIDE;
  vec2 at = vec2(spot.x * (14. + .9 * far) + drift, far * 1.25);
  at += .9 * sin(at.yx * vec2(.7, .83) + drift) + .45 * sin(at.yx * vec2(1.9, 1.71) + at.x * .37);
  float net = abs(sin(at.y) + .7 * sin(at.x + .5 * at.y));
  return smoothstep(-.75, .1, -net) * smoothstep(-.11, -.005, -spot.y);
}

// At most one bubble to a tile, bright at its rim. `at` is in tiles, each `pixels` wide; a `share` of them have one.
float bubble(vec2 at, float pixels, float share, float largest) {
  float luck = hash(floor(at));
  if (luck >= share) return 0.;
  float radius = largest * (1. - .7 * luck / share);
  float apart = length(fract(at) - .5 - (1. - 2. * largest) * (fract(luck * vec2(113, 971)) - .5));
  return clamp((radius - apart) * pixels, 0., 1.) * (.35 + .65 * apart / radius);
}

void main() {
  colour = vec4(0);
  vec4 here = fieldAt(place);
  if (here.r > .05 && (here.a < .97 || here.b > .05)) here = smoothFieldAt(place);
  float under = below(place, here.r);
  vec2 slope = vec2(dFdx(under), dFdy(under));
  float blur = max(length(slope), .05 / zoom.x);
  float cover = clamp(under / blur + .5, 0., 1.);
  if (cover == 0.) return;
  float clear = 1. / (1. + exp(4.6 * gloom - 1.5));

#ifdef PARTICLES
  colour = mix(DEEP, SHALLOW, clear * (.3 + .35 * shafts(spot))) * cover;
#else
  colour = mix(DEEP, SHALLOW, min(1.2 * clear + .4 * here.g, 1.));
  float light = .2 * shafts(spot) * clear + .4 * (1. - here.a) * smoothstep(.5, 2.5, DEPTH);
  float pixels = SIDE * zoom.x, froth = foam(here);
  if (GENTLE > 0. && spot.y > 0.) {
    light += GENTLE * .35 * bubble(spot * 11., pixels / 11., .3, .042);
    if (spot.y < .11) light += GENTLE * .3 * ripples();
  }
  if (froth > .05) {
    vec2 tile = place / SIDE * mat2(.8, .6, -.6, .8);
    light += .45 * smoothstep(.05, 1., froth);
    light += .6 * bubble(tile * 120., pixels / 120., 1.1 * froth - .05, .36);
    light += .5 * bubble(tile.yx * 210., pixels / 210., 1.3 * froth - .06, .36);
  }
  colour = mix(colour, FOAM, min(light, .9));

  // An outline, and inside it a highlight where the surface faces the sky and a shade where it faces away.
  float inside = under / SIDE * 160., sky = -dot(slope, up) / blur;
  float rim = smoothstep(-.85, -.35, -inside) * smoothstep(-1., -.7, -under) * smoothstep(.5, 2.5, DEPTH);
  colour = mix(colour, sky > 0. ? FOAM : DEEP, rim * sky * (sky > 0. ? .85 * sky : -.3));
  colour = mix(colour, mix(SHALLOW, EDGE, .7 + .3 * sky), smoothstep(-.3, -.12, -inside));
  colour.rgb += colour.a * (hash(gl_FragCoord.xy) - .5) / 255.;
  colour *= cover;
#endif
}
