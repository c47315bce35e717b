// A coarse mesh over the canvas, made from the vertex number alone, that carries what varies slowly.
uniform sampler2D swell;

out vec2 place;
out vec2 spot;
out float gloom; // the depth, from 0 at the surface to about 1 on the floor of a deep pool

void main() {
  int quad = gl_VertexID / 6, corner = gl_VertexID % 6;
  corner -= corner / 3 * 2;
  vec2 share = vec2(quad % MESH + corner % 2, quad / MESH + corner / 2) / float(MESH);
  place = share * canvas / zoom;
  spot = spotAt(place, textureLod(swell, place / cells, 0.).r * (1. - CALM));
  gloom = spot.y / (.16 + .78 * DEPTH / SIDE);
  gl_Position = vec4(share * 2. - 1., 0, 1);
}
