// The physics scenes, as they stand and at odd sizes in tall and wide tanks.
import { test } from 'node:test';
import * as scenes from '../../tools/yardstick/physics.js';
import { assertBelow, createFluid } from './water.js';

const cells = (cols, rows, cellSize) => ({ width: cols * cellSize, height: rows * cellSize, cellSize });
const TALL = cells(53, 117, 0.03);
const WIDE = cells(171, 43, 0.03);
const COARSE = cells(67, 39, 0.05);

const SET_UPS = {
  surge: { odd: { a: 0.3, cells: 23 } },
  slosh: { tall: { tank: TALL, depth: 1.5 }, wide: { tank: cells(151, 59, 0.02), depth: 0.78 } },
  rest: {
    tall: { tank: TALL, column: [0.93, 2.7] },
    wide: { tank: WIDE, column: [3, 0.99] },
    'steps of 1/30 s': { tank: COARSE, column: [2, 1.5], dt: 1 / 30 },
    'steps of 1/144 s': { tank: COARSE, column: [2, 1.5], dt: 1 / 144 },
    'steps of 1/240 s': { tank: COARSE, column: [2, 1.5], dt: 1 / 240 },
  },
  tilt: {
    tall: { tank: TALL, depth: 1.2, degrees: [45, 135, 200, 315] },
    wide: { tank: WIDE, depth: 0.6, degrees: [5, 100, 180, 270] },
    coarse: { tank: COARSE, depth: 0.6, degrees: [33, 60, 170, 300] },
  },
  ceiling: { tall: { tank: TALL, depth: 1.5 }, wide: { tank: WIDE }, askew: { degrees: 20 }, thin: { depth: 0.06 } },
  stir: {
    tall: { tank: cells(71, 111, 0.04), depth: 2.2, box: [0.7, 0.4] },
    // The surface ends just above row 30, where a V-cycle overshoots most.
    wide: { tank: cells(121, 55, 0.05), box: [1.03, 0.37], rate: 5 },
  },
  drain: { tall: { tank: TALL, depth: 2.82 }, wide: { tank: cells(171, 55, 0.03), depth: 1.32 } },
  reshape: {
    odd: {
      tank: cells(81, 45, 0.06),
      sizes: [
        [2.1, 4.5],
        [7.5, 1.5],
        [3.06, 3.06],
      ],
    },
  },
};

for (const [name, scene] of Object.entries(scenes)) {
  for (const [title, setUp] of Object.entries({ standard: {}, ...SET_UPS[name] })) {
    test(`${name}: ${title}`, async () => {
      for (const { what, value, limit } of await scene(createFluid, setUp)) assertBelow(value, limit, what);
    });
  }
}
