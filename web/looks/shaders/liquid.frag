// A smooth body of water. The particles look draws it too, plain and dark, under its points.
in vec2 place;
in vec2 spot;
out vec4 colour;

// A quadratic B-spline from four bilinear taps: its contours have no corners.
vec4 smoothFieldAt(vec2 at) {
  vec2 centre = floor(at) + .5, t = fract(at);
  vec2 low = centre - (1. - t) * (1. - t), high = centre + t * t;
  return (fieldAt(low) + fieldAt(high) + fieldAt(vec2(low.x, high.y)) + fieldAt(vec2(high.x, low.y))) / 4.;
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
  float depth = max(spot.y, 0.);
  colour = mix(DEEP, SHALLOW, exp(-3.4 * depth));
  colour = mix(colour, SHALLOW, .45 * here.g);
  float light = .2 * shafts(vec2(spot.x, depth)) * exp(-4.5 * depth) + .25 * exp(-45. * depth);
  colour = mix(colour, FOAM, min(light + smoothstep(.1, 1.1, foam(here)), 1.));

  float inside = under / SIDE * 160.;
  colour = mix(colour, FOAM, .8 * smoothstep(-.75, -.3, -inside) * smoothstep(-1., -.7, -under));
  colour = mix(colour, EDGE, smoothstep(-.3, -.12, -inside));
  colour.rgb += colour.a * (hash(gl_FragCoord.xy) - .5) / 255.;
  colour *= cover;
#endif
}
