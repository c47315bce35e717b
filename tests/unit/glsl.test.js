import assert from 'node:assert/strict';
import test from 'node:test';
import { minifyGlsl } from '../../tools/build/bundle.js';

test('shader minifying keeps tokens apart and directives on their own lines', () => {
  const source = `#version 300 es
    // a comment
    #define HALF (1. / 2.)
    float a = b - -c + ++d /* another */ - e++ + .5;
    if (a > 0.) return a; else a -= 1.;
  `;
  assert.equal(
    minifyGlsl(source),
    '#version 300 es\n#define HALF (1. / 2.)\nfloat a=b- -c+ ++d-e++ +.5;if(a>0.)return a;else a-=1.;',
  );
});
