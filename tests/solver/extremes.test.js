// Tanks and treatment far from the usual.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mean } from '../../tools/statistics.js';
import { depthOf, run, unevenness } from '../../tools/yardstick/pool.js';
import {
  assertBelow,
  assertNear,
  assertStill,
  assertWhole,
  boxOf,
  createFluid,
  FACE,
  FOOTER,
  filled,
  lean,
  SMALL,
} from './water.js';

test('without gravity a splash of small drops gains no energy', async () => {
  for (let n = 1; n <= 60; n++) {
    const fluid = await createFluid({ width: 0.8, height: 0.8, cellSize: 0.04, drag: 0 });
    fluid.setGravity(0, 0);
    for (let k = 3 * n; k < 3 * n + 3; k++) {
      const spread = (root) => (k * Math.sqrt(root)) % 1;
      const drop = { x: 0.6 * spread(2), y: 0.6 * spread(3), width: 0.08 + 0.1 * spread(5), height: 0.12 };
      fluid.addWater({ ...drop, vx: spread(7) - 0.5, vy: spread(11) - 0.5, spin: 10 * spread(13) - 5 });
    }
    for (let third = 0; third < 6; third++) {
      const { energy } = fluid.measure();
      run(fluid, 1 / 3);
      assertBelow(fluid.measure().energy / energy, 1.02, `the growth of splash ${n}'s energy`);
    }
  }
});

test('without gravity a blob coasts, and water can still be taken and added', async () => {
  const fluid = await createFluid({ ...SMALL, drag: 0 });
  fluid.setGravity(0, 0);
  fluid.addWater({ x: 0.4, y: 0.6, width: 0.8, height: 0.8, vx: 1, round: true });
  run(fluid, 1.5);
  assertNear(mean(fluid.particles().x), 2.3, 0.01);
  assertNear(fluid.measure().speed, 1, 0.001);
  for (const count of [500, 3000]) {
    fluid.setCount(count);
    run(fluid, 3, () => assertWhole(fluid, count, [], 5));
  }
});

test('violent shaking leaves all the water, at its volume', async () => {
  const fluid = await filled(0.5, { face: FACE, boxes: [FOOTER] });
  const count = fluid.count;
  run(fluid, 5, (t) => {
    fluid.setGravity(80 * Math.sin(19 * t), 80 * Math.cos(13 * t));
    assertWhole(fluid, count, [FOOTER, boxOf(fluid)], 120);
  });
  fluid.unhang();
  fluid.removeSolid('0');
  lean(fluid, 0);
  run(fluid, 40);
  assertStill(fluid);
  assertNear(depthOf(fluid), (count * 0.04 ** 2) / 4 / SMALL.width, 0.003);
});

test('a tank filled to the brim lies still at any tilt, and can be stirred', async () => {
  const fluid = await filled(1, { face: FACE });
  const count = fluid.count;
  assert.throws(() => fluid.setCount(count + 1), /count/);
  fluid.movePin(2.3, 1.2);
  run(fluid, 4, (t) => {
    lean(fluid, 2 * t);
    assertWhole(fluid, count, [boxOf(fluid)]);
  });
  run(fluid, 40);
  assertStill(fluid);
});

const SHAPES = {
  'two cells wide': [2, 60],
  'five cells wide': [5, 90],
  'three cells high': [90, 3],
  '32:9': [160, 45],
  '9:21': [45, 105],
};
for (const [name, [cols, rows]] of Object.entries(SHAPES)) {
  test(`a tank ${name} is turned over and settles at its level`, async () => {
    const fluid = await filled(2 / 3, { tank: { width: cols * 0.04, height: rows * 0.04, cellSize: 0.04 } });
    const count = fluid.count;
    run(fluid, 4, (t) => {
      lean(fluid, (Math.PI * t) / 2);
      assertWhole(fluid, count);
    });
    lean(fluid, 0);
    run(fluid, 50);
    assertStill(fluid);
    assertNear(depthOf(fluid) / 0.04, (2 * rows) / 3, 0.25);
  });
}

test('a resize on every frame keeps the water, in bounded memory', async () => {
  const fluid = await filled(0.5, { boxes: [FOOTER] });
  const count = fluid.count;
  const wobble = (t) => {
    const width = 3.2 + 1.2 * Math.sin(Math.PI * t);
    fluid.resize(width, 6.4 / width);
    assertWhole(fluid, count, [FOOTER], 20);
  };
  run(fluid, 2, wobble);
  const memory = fluid.memoryBytes;
  run(fluid, 8, wobble);
  assert.equal(fluid.memoryBytes, memory);
  fluid.resize(3.2, 2);
  fluid.removeSolid('0');
  run(fluid, 40);
  assertBelow(unevenness(fluid, 3.2, depthOf(fluid), 0.04), 25);
  assertNear(depthOf(fluid), (count * 0.04 ** 2) / 4 / 3.2, 0.003);
});

test('a tank that shrinks keeps all the water that fits', async () => {
  const fluid = await filled(0.5);
  for (const [width, height, count] of [
    [0.4, 30, 8000],
    [1, 1, 2500],
  ]) {
    fluid.resize(width, height);
    run(fluid, 1, () => assertWhole(fluid, count, [], 1));
  }
});

test('a million cells hold two million particles', async () => {
  const fluid = await filled(0.5, { tank: { width: 30, height: 30, cellSize: 0.03 } });
  run(fluid, 0.05);
  assert.equal(fluid.count, 2e6);
  assertStill(fluid);
});

test('a tank takes at most 200 bytes a cell', async () => {
  for (const [width, height] of [
    [6, 4],
    [5, 15],
  ]) {
    const fluid = await filled(0.9, { tank: { width, height, cellSize: 0.02 } });
    run(fluid, 0.1);
    assertBelow(fluid.memoryBytes / (fluid.cols * fluid.rows), 200);
  }
});

test("the clock's 86,400 particles take under 7 MB, and neither steps nor resizes take more", async () => {
  const fluid = await filled(0.8, { tank: { width: 4.8, height: 2.7, cellSize: 2.7 / 123.3 }, face: FACE });
  fluid.setCount(86_400);
  const memory = fluid.memoryBytes;
  run(fluid, 2, (t) => fluid.movePin(2.4 + 2 * Math.sin(5 * t), 2));
  for (const aspect of [9 / 21, 1, 32 / 9]) fluid.resize(Math.sqrt(12.96 * aspect), Math.sqrt(12.96 / aspect));
  assertBelow(memory, 7e6);
  assert.equal(fluid.memoryBytes, memory);
});

test('a deep slab that drops on the footer keeps its volume and calms down', async () => {
  const tank = { width: 2.45, height: 5.3, cellSize: 0.022 };
  const fluid = await filled(0, { tank, boxes: [{ ...FOOTER, x: 1.22 }] });
  lean(fluid, Math.PI);
  fluid.setCount(Math.round(0.8 * fluid.capacity));
  lean(fluid, 0);
  run(fluid, 4);
  const [area, footer] = [(fluid.count * 0.022 ** 2) / 4, FOOTER.width * FOOTER.height];
  const level = (area + footer) / fluid.width;
  assertNear(mean(fluid.particles().y), ((fluid.width * level ** 2) / 2 - footer * FOOTER.y) / area, 0.005);
  assertBelow(fluid.measure().speed, 0.2);
});

test('a tank grown by degrees keeps its water, in at most 1.5 times the memory of one made at that size', async () => {
  const final = { width: 4, height: 3, cellSize: 0.02 };
  const extras = [() => {}, (fluid) => fluid.setSolid('ball', { x: 0.5, y: 0.7, radius: 0.1, density: 0.5 })];
  for (const [n, furnish] of extras.entries()) {
    const made = await createFluid(final);
    const grown = await createFluid({ ...final, width: 1.2, height: 0.9 });
    for (const fluid of [made, grown]) {
      fluid.addWater({ x: 0, y: 0, width: 1, height: 0.5, vx: 0.25, dye: n * 0xff0000ff });
      furnish(fluid);
    }
    for (let percent = 31; percent <= 100; percent++) grown.resize(0.04 * percent, 0.03 * percent);
    const { vx, dye } = grown.particles();
    assert.deepEqual([vx.length, new Set(vx), new Set(dye)], [made.count, new Set([0.25]), new Set([n * 0xff0000ff])]);
    assert.ok(grown.memoryBytes <= 1.5 * made.memoryBytes, `${grown.memoryBytes} bytes against ${made.memoryBytes}`);
  }
});
