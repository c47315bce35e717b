// A smooth body of water. The particles look draws it too, plain and dark, under its points.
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

// Sparse bubbles, each a thin bright ring.
float bubbles() {
  vec2 tile = spot * 11.;
  float luck = hash(floor(tile));
  float radius = .012 + .12 * luck * luck * 3., apart = length(fract(tile) - .1 - .8 * fract(luck * vec2(113, 971)));
  return luck < .3 ? clamp((radius - apart) * SIDE * zoom.x / 11., 0., 1.) * (.25 + .75 * apart / radius) : 0.;
}

void main() {
  colour = vec4(0);
  vec4 here = fieldAt(place);
  if (here.r > .05 && here.a < .97) here = smoothFieldAt(place);
  float under = below(place, here.r);
  float blur = clamp(length(vec2(dFdx(under), dFdy(under))), .05 / zoom.x, 2. / zoom.x);
  float cover = clamp(under / blur + .5, 0., 1.);
  if (cover == 0.) return;

#ifdef PARTICLES
  colour = DEEP * cover;
#else
  float clear = 1. / (1. + exp(4.6 * gloom - 1.5));
  colour = mix(DEEP, SHALLOW, min(1.2 * clear + .4 * here.g, 1.));
  float light = .2 * shafts(spot) * clear + .5 * (1. - here.a);
  if (spot.y > 0.) light += GENTLE * (.3 * bubbles() + (spot.y < .11 ? .3 * ripples() : 0.));
  colour = mix(colour, FOAM, min(light + smoothstep(.15, 1.3, foam(here)), .9));

  float inside = under / SIDE * 160.;
  colour = mix(colour, FOAM, .8 * smoothstep(-.75, -.3, -inside) * smoothstep(-1., -.7, -under));
  colour = mix(colour, EDGE, smoothstep(-.3, -.12, -inside));
  colour.rgb += colour.a * (hash(gl_FragCoord.xy) - .5) / 255.;
  colour *= cover;
#endif
}
