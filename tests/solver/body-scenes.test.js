// The scenes with bodies, as they stand and at other sizes.
import { test } from 'node:test';
import { capsize, crowd, dam, draft, launch, thrust } from './body-scenes.js';
import { assertBelow } from './water.js';

const COARSE = { width: 3, height: 2.1, cellSize: 0.05 };

const RUNS = [
  ['draft', draft, { tank: COARSE, densities: [0.02, 0.5, 0.9] }],
  ['capsize', capsize, {}],
  ['capsize, coarse', capsize, { tank: COARSE, side: 0.7, flat: 0.1, cornered: 0.6 }],
  ['launch', launch, {}],
  ['launch, extreme densities', launch, { radius: 0.3, densities: [0.02, 20] }],
  ['launch, a small light disc', launch, { radius: 0.15, densities: [0.02] }],
  ['thrust', thrust, {}],
  ['thrust, off the grid lines', thrust, { tank: { width: 2.85, height: 1.9, cellSize: 0.038 }, depth: 1.14 }],
  ['dam', dam, {}],
  [
    'dam, other walls',
    dam,
    {
      tank: COARSE,
      x: 1.4,
      walls: [
        [0.001, 0],
        [0.3, -0.5],
        [1.5, 0.1],
      ],
    },
  ],
  ['crowd', crowd, {}],
  ['crowd, coarse', crowd, { tank: { width: 4.8, height: 3, cellSize: 0.05 }, count: 30, radius: 0.13 }],
];

for (const [name, scene, setUp] of RUNS) {
  test(name, async () => {
    for (const { what, value, limit } of await scene(setUp)) assertBelow(value, limit, what);
  });
}
