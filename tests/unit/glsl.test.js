import assert from 'node:assert/strict';
import test from 'node:test';
import { minifyGlsl, shortenGlsl } from '../../tools/build/glsl.js';

test('shader minifying keeps tokens apart and directives on their own lines', () => {
  const source = `#version 300 es
    // a comment
    #define HALF (1. / 2.)
    float a = b - -c + ++d /* another */ - e++ + .5;
    if (a > 0.) return a; else a -= 1.;
  `;
  assert.equal(
    minifyGlsl(source),
    '#version 300 es\n#define HALF (1./2.)\nfloat a=b- -c+ ++d-e++ +.5;if(a>0.)return a;else a-=1.;',
  );
});

test('short names agree across shaders, and spare uniforms, swizzles and main', () => {
  const common = `uniform vec4 given;
#define LEVEL given.x // a comment
#define TWICE(value) (2. * (value))
float lift(vec2 place) {
  float x = place.x, y = 1e-9;
  return LEVEL + x * y;
}
`;
  const shader = `layout(location = 0) in vec2 point;
void main() {
  float height = TWICE(lift(point));
}
`;
  const [first, second] = [common, shader].map((source) => minifyGlsl(shortenGlsl(source, [common, shader])));
  assert.equal(
    first,
    'uniform vec4 given;\n#define A given.x\n#define B(value)(2.*(value))\nfloat C(vec2 e){float t=e.x,i=1e-9;return A+t*i;}',
  );
  assert.equal(second, 'layout(location=0)in vec2 D;void main(){float e=B(C(D));}');
});
