// Taking water off and putting it back.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mean } from '../../tools/statistics.js';
import { depthOf, run, unevenness } from '../../tools/yardstick/pool.js';
import { assertBelow, assertNear, assertStill, assertWhole, FOOTER, filled, lean, SMALL } from './water.js';

const { width, cellSize } = SMALL;
const LAYER = (4 * width) / cellSize;

test('a film thinner than a cell lies still and spread out', async () => {
  for (const depth of [0.9, 0.6, 0.3]) {
    const fluid = await filled(0.05, { boxes: [FOOTER] });
    run(fluid, 10, (t) => fluid.setCount(Math.round(LAYER * Math.max(depth, 2.4 - t / 3))));
    run(fluid, 30);
    assertBelow(fluid.measure().speed, 0.003);
    assertNear(depthOf(fluid) / cellSize, depth, 0.5);
    const reached = new Set(fluid.particles().x.map((x) => Math.floor((16 * x) / width)));
    assert.equal(reached.size, 16);
  }
});

test('the tank runs down to one particle and to none, and fills again', async () => {
  const fluid = await filled(0.01);
  for (let count = fluid.count; count >= 0; count--) {
    fluid.setCount(count);
    fluid.step(1 / 60);
    assertWhole(fluid, count, [], 0.5);
  }
  run(fluid, 1);
  fluid.setCount(40 * LAYER);
  run(fluid, 1, () => assertStill(fluid));
  assertNear(depthOf(fluid), 1.6, 0.004);
});

test('removal takes the highest particles, along gravity, in a splash', async () => {
  for (const angle of [0, Math.PI / 2, 2.5]) {
    const fluid = await filled(0.5);
    lean(fluid, angle);
    fluid.stir({ x: 1, y: 0.8, vx: 3, vy: 6, radius: 0.6 });
    run(fluid, 0.5);
    const heights = () => {
      const { x, y } = fluid.particles();
      return x.map((_, p) => y[p] * Math.cos(angle) - x[p] * Math.sin(angle)).sort();
    };
    const before = heights();
    fluid.setCount(fluid.count - 1500);
    for (const [n, height] of heights().entries()) assertNear(height, before[n], 0.11 * cellSize);
  }
});

test('a pool that loses and gains water with no steps between stays flat and even', async () => {
  const fluid = await filled(0.6);
  fluid.stir({ x: 1, y: 0.8, vx: 5, vy: 5, radius: 0.8 });
  run(fluid, 40);
  for (const layers of [20.3, 41.7]) {
    const count = Math.round(layers * LAYER);
    while (fluid.count !== count) fluid.setCount(fluid.count + Math.max(-1, Math.min(37, count - fluid.count)));
    assertNear(Math.max(...fluid.particles().y) / cellSize, layers, 0.3);
    assertBelow(unevenness(fluid, width, layers * cellSize, cellSize), 25);
  }
});

test('adding water, at once or by pouring, causes no burst', async () => {
  const fluid = await filled(0.2, { boxes: [FOOTER] });
  run(fluid, 1);
  fluid.setCount(2 * fluid.count);
  run(fluid, 2, () => assertBelow(fluid.measure().fastest, 0.3));
  const count = fluid.count + 180 * 30;
  run(fluid, 3, () => {
    fluid.pour({ count: 30, x: 1, y: 1.9, width: 0.24, speed: 3 });
    assertBelow(fluid.measure().fastest, 12);
  });
  assertWhole(fluid, count, [FOOTER]);
});

test('a spout under water or in a solid lays its water on the surface', async () => {
  const fluid = await filled(0.5, { boxes: [FOOTER] });
  run(fluid, 0.1);
  const count = fluid.count + 60 * 40;
  run(fluid, 1, () => {
    for (const y of [0.6, FOOTER.y]) fluid.pour({ count: 20, x: 1.6, y, width: 0.2, speed: 3 });
    assertBelow(fluid.measure().speed, 0.1);
  });
  assertWhole(fluid, count, [FOOTER]);
});

test('a new cell size keeps the level and the motion', async () => {
  const fluid = await filled(0.4);
  lean(fluid, 0.3);
  run(fluid, 0.5);
  const state = () => [mean(fluid.particles().x), mean(fluid.particles().y), fluid.measure().speed];
  for (const options of [{ cellSize: 0.025 }, { cellSize: 0.05 }, { particlesPerCell: 9 }]) {
    const before = state();
    fluid.setOptions(options);
    assertNear((fluid.count * fluid.cellSize ** 2) / fluid.options.particlesPerCell, 0.4 * 6.4, 0.001);
    for (const [n, value] of state().entries()) assertNear(value, before[n], 0.01);
    fluid.step(1 / 60);
  }
});
