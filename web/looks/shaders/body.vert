// A coarse mesh over the canvas, made from the vertex number alone, that carries what varies slowly.
uniform sampler2D swell;

out vec2 place;
out vec2 spot; // the way along the surface from the middle, and the depth, in sides
out float gloom; // the depth, from 0 at the surface to about 1 on the floor of a deep pool

void main() {
  int quad = gl_VertexID / 6, corner = gl_VertexID % 6;
  corner -= corner / 3 * 2;
  vec2 share = vec2(quad % MESH + corner % 2, quad / MESH + corner / 2) / float(MESH);
  place = share * canvas / zoom;
  float lift = textureLod(swell, place / cells, 0.).r * (1. - CALM);
  spot = vec2(dot(place - cells / 2., vec2(up.y, -up.x)) + .4 * lift, LEVEL - dot(place, up) + lift) / SIDE;
  gloom = spot.y / (.16 + .78 * DEPTH / SIDE);
  gl_Position = vec4(share * 2. - 1., 0, 1);
}
