// What solids may do to the water.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { quantile } from '../../tools/statistics.js';
import { run } from '../../tools/yardstick/pool.js';
import {
  assertBelow,
  assertNear,
  assertStill,
  assertWhole,
  createFluid,
  FOOTER,
  filled,
  lean,
  SMALL,
} from './water.js';

const levelOf = (fluid) => quantile(fluid.particles().y, 0.99) / 0.99;

test('a solid that appears, grows and vanishes under water moves the level by its area', async () => {
  const fluid = await filled(0.5);
  const count = fluid.count;
  const box = { x: 1.5, y: 0.5, width: 0.6, height: 0.3 };
  fluid.setSolid('box', box);
  assertWhole(fluid, count, [box]);
  run(fluid, 1, (t) => {
    fluid.setSolid('box', Object.assign(box, { width: 0.6 + t, height: 0.3 + t / 3 }));
    assertWhole(fluid, count, [box], 3);
  });
  run(fluid, 20);
  assertNear(levelOf(fluid), 1 + (box.width * box.height) / SMALL.width, 0.015);
  fluid.removeSolid('box');
  run(fluid, 3, () => assertWhole(fluid, count, [], 20));
  run(fluid, 37);
  assertNear(levelOf(fluid), 1, 0.015);
  assertStill(fluid);
});

test('a motion lasts until it is set again', async () => {
  const fluid = await filled(0.5);
  const box = { x: 0.5, y: 0.5, width: 0.5, height: 0.2 };
  fluid.setSolid('box', { ...box, vx: 2, spin: 1 });
  run(fluid, 1);
  assertWhole(fluid, fluid.count, [{ ...box, x: 2.5, angle: 1 }]);
  assertBelow(0.1, fluid.measure().speed);
});

test('a pocket that is sealed off and squeezed flat loses no water', async () => {
  const walls = [1, 2].map((x) => ({ x, y: 0.5, width: 0.2, height: 1 }));
  const fluid = await filled(0.5, { boxes: walls });
  const count = fluid.count;
  const lid = (t) => ({ x: 1.5, y: 1 - 0.8 * Math.min(t, 1), width: 0.9, height: 0.4 });
  run(fluid, 1.5, (t) => {
    fluid.setSolid('lid', { ...lid(t), vy: t < 0.999 ? -0.8 : 0 });
    assertWhole(fluid, count, [...walls, lid(t)], 30);
    assertBelow(fluid.measure().speed, 2);
    assertBelow(fluid.iterations, 30);
  });
  fluid.removeSolid('lid');
  run(fluid, 40);
  assertWhole(fluid, count, walls);
  assertStill(fluid);
});

test('a pocket left half squeezed does not disturb the water outside', async () => {
  const walls = [1, 2].map((x) => ({ x, y: 0.4, width: 0.2, height: 0.8 }));
  const fluid = await filled(0.6, { boxes: walls });
  const lid = { x: 1.5, y: 0.7, width: 0.9, height: 0.2 };
  fluid.setSolid('lid', { ...lid, vy: -0.3 });
  run(fluid, 1);
  fluid.setSolid('lid', { ...lid, y: 0.4 });
  run(fluid, 40);
  assertStill(fluid);
});

test('64 solids move and turn at once', async () => {
  const fluid = await filled(0.6);
  const count = fluid.count;
  const boxes = (t) =>
    Array.from({ length: 64 }, (_, n) => ({
      x: 0.2 + 0.4 * (n % 8) + 0.2 * Math.sin(3 * t + n),
      vx: 0.6 * Math.cos(3 * t + n),
      y: 0.15 + 0.22 * (n >> 3),
      width: 0.2,
      height: 0.1,
      angle: n + 2 * t,
      spin: 2,
    }));
  run(fluid, 2, (t) => {
    for (const [n, box] of boxes(t).entries()) fluid.setSolid(`box ${n}`, box);
    assertWhole(fluid, count, boxes(t), 30);
    assertBelow(fluid.measure().speed, 2);
  });
});

test('a fast drop does not pass through a thin shelf', async () => {
  const fluid = await createFluid(SMALL);
  fluid.setSolid('shelf', { x: 1.6, y: 1, width: 4, height: 0.01 });
  fluid.addWater({ x: 1, y: 1.7, width: 0.2, height: 0.2, vy: -20 });
  run(fluid, 3);
  assertBelow(1, Math.min(...fluid.particles().y));
});

test('water lets go of a solid as it does of a wall', async () => {
  const fluid = await createFluid({ ...SMALL, drag: 0 });
  fluid.setSolid('shelf', { x: 1.6, y: 0.2, width: 4, height: 0.43 });
  fluid.addWater({ x: 0, y: 0, width: 3.2, height: 0.8 });
  run(fluid, 2);
  lean(fluid, Math.PI);
  run(fluid, 0.4);
  assertBelow(0.415 + 0.6 * (9.81 / 2) * 0.4 ** 2, Math.min(...fluid.particles().y));
});

test('water rests with its surface across a solid, at any tilt', async () => {
  for (const [n, angle] of [0, 0.2, -0.43, 0.7, 1.3].entries()) {
    const fluid = await filled(0.1 + 0.03 * n, { boxes: [{ ...FOOTER, y: FOOTER.y + 0.007 * n }] });
    lean(fluid, angle);
    run(fluid, 40);
    assertStill(fluid);
  }
});

test('camber: water runs off a shelf, wherever in a cell its top lies', async () => {
  for (const offset of [0, 0.1, 0.25, 0.4, 0.5, 0.7, 0.9]) {
    const fluid = await filled(0, { boxes: [{ x: 1.6, y: 1 + 0.04 * offset, width: 1.4, height: 0.32 }] });
    fluid.addWater({ x: 1, y: 1.24, width: 1.2, height: 0.2 });
    run(fluid, 20);
    assertBelow(fluid.particles().y.filter((y) => y > 0.5).length, 0, `the number of particles left at ${offset}`);
  }
});

test('camber: and wherever in a cell its ends lie', async () => {
  for (const top of [0.22, 0.33, 0.42]) {
    for (const end of [0.1, 0.25, 0.35]) {
      const shelf = { x: 1.6, y: 1 + 0.04 * top, width: 1.44 - 0.08 * end, height: 0.32 };
      const fluid = await filled(0, { boxes: [shelf] });
      fluid.addWater({ x: 1, y: 1.24, width: 1.2, height: 0.2 });
      run(fluid, 30);
      const left = fluid.particles().y.filter((y) => y > 0.5).length;
      assertBelow(left, 0, `the number of particles left with the top at ${top} and the ends at ${end}`);
    }
  }
});

test('water rests in the wedge where a corner touches a wall or a solid', async () => {
  for (const [n, angle] of [0.3, 0.6, 0.8, 1.2].entries()) {
    const reach = (Math.cos(angle) + 0.4 * Math.sin(angle)) / 2;
    const wall = n % 2 ? 3.01 : 3.2;
    const box = { x: wall - reach, y: 1 + 0.01 * n, width: 1, height: 0.4, angle: -angle };
    const fluid = await filled(0, { boxes: [box, { x: wall + 1, y: 1, width: 2, height: 3 }] });
    fluid.addWater({ x: wall - 0.3, y: 1.5, width: 0.3, height: 0.3 });
    run(fluid, 40);
    assertStill(fluid);
  }
});

test('addWater goes around solids and water', async () => {
  const fluid = await createFluid(SMALL);
  fluid.setSolid('box', { x: 1, y: 0.4, width: 0.4, height: 0.4 });
  fluid.addWater({ x: 0, y: 0, width: 2, height: 1 });
  fluid.addWater({ x: 1, y: -5, width: 50, height: 6 });
  assert.equal(fluid.count, 4 * (80 * 25 - 100));
});

test('a change of method keeps all the water of a tank that a solid has left too little room', async () => {
  for (const method of [{ drift: 'separation' }, { transfer: 'apic' }]) {
    const fluid = await filled(0);
    fluid.setSolid('piston', { x: 1.6, y: 2.4, width: 4, height: 1, vy: -0.6 });
    fluid.setCount(fluid.capacity);
    const { count } = fluid;
    run(fluid, 0.2);
    assertBelow(fluid.capacity, count);
    fluid.setOptions(method);
    assert.equal(fluid.count, count);
  }
});
