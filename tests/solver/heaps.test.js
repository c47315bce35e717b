// Bodies that lie on, in and through each other come to rest, and so does the water about them.
import { test } from 'node:test';
import { spread } from '../../tools/soak/watch.js';
import { run } from '../../tools/yardstick/pool.js';
import { trough } from './body-scenes.js';
import { assertBelow, assertNear, assertStill, createFluid, filled } from './water.js';

const TANK = { width: 1.6, height: 1.6, cellSize: 0.04 };
const DISC = { radius: 0.12 };
const PLANK = { width: 0.45, height: 0.14, radius: 0.03 };
const CUP = { outline: trough(0.4, 0.25, 0.02) };
const RING = { outline: [0.15, 0.07].map((half) => [-half, -half, half, -half, half, half, -half, half]) };

test('a crevice under a sunken body is no drain', async () => {
  for (const shift of [0, 0.015, 0.025]) {
    const fluid = await filled(0.65, { tank: TANK });
    fluid.setSolid('cup', { ...CUP, x: 0.8, y: 0, density: 20 });
    fluid.setSolid('disc', { ...DISC, x: 0.8 + shift, y: 0.14, density: 2.5 });
    run(fluid, 6);
    assertStill(fluid);
  }
});

test('air under a lid that leaks does not keep the pool stirring', async () => {
  for (const shift of [0, 0.01, 0.035]) {
    const fluid = await createFluid(TANK);
    fluid.setSolid('cup', { ...CUP, x: 0.8 + shift, y: 0, density: 20 });
    fluid.setSolid('lid', { outline: [[-0.3, 0.2, 0, -0.13, 0.3, 0.2]], x: 0.8 + shift, y: 0.19, density: 5 });
    run(fluid, 1);
    fluid.addWater({ x: 0, y: 0.5, width: 1.6, height: 0.8 });
    run(fluid, 14);
    assertStill(fluid);
  }
});

/** How many particles are in the hole of the body of this id, a RING. */
function inRing(fluid, id) {
  const centre = fluid.solid(id);
  const { x, y } = fluid.particles();
  return x.filter((_, p) => Math.hypot(x[p] - centre.x, y[p] - centre.y) < 0.11).length;
}

test('a ring that is let go under water has only its own hole full', async () => {
  for (const angle of [0, 0.4, 0.8]) {
    const fluid = await filled(0.5, { tank: TANK });
    fluid.setSolid('ring', { ...RING, x: 0.81, y: 0.4, angle, density: 0.5 });
    assertNear(inRing(fluid, 'ring'), 4 * (0.14 / TANK.cellSize) ** 2, 4);
  }
});

test('a floating ring with too much water in its hole does not keep the pool stirring', async () => {
  for (const angle of [0, 0.8, 1.7]) {
    const fluid = await filled(0.5, { tank: TANK });
    // It shrinks about its water.
    for (const scale of [1.4, 1.2, 1]) {
      const outline = RING.outline.map((loop) => loop.map((value) => scale * value));
      fluid.setSolid('ring', { outline, x: 0.81, y: 0.4, angle, density: 0.5 });
      fluid.step(1 / 60);
    }
    assertBelow(80, inRing(fluid, 'ring'));
    run(fluid, 20);
    assertBelow(fluid.measure().speed, 0.012);
  }
});

test('bodies that are set through each other come apart', async () => {
  // With the least distance between their origins at which they are clear.
  const pairs = {
    rings: [RING, { ...RING, x: 1.72, y: 0.8, angle: 0.6 }, 0.3],
    cups: [CUP, { ...CUP, x: 1.7, y: 0.8, angle: 0.2 }, 0.25],
    planks: [PLANK, { ...PLANK, x: 1.61, y: 0.75, angle: Math.PI / 2 }, 0.29],
    'a ring and a disc': [RING, { ...DISC, x: 1.61, y: 0.71 }, 0.265],
  };
  for (const [name, [first, second, clear]] of Object.entries(pairs)) {
    const fluid = await filled(0);
    fluid.setGravity(0, 0);
    fluid.setSolid('first', { ...first, x: 1.6, y: 0.7, density: 1 });
    fluid.setSolid('second', { ...second, density: 1 });
    run(fluid, 2);
    const [a, b] = [fluid.solid('first'), fluid.solid('second')];
    assertNear(Math.hypot(a.x - b.x, a.y - b.y), clear + 0.06, 0.06, `the distance between ${name}`);
  }
});

test('cargo that is set down touching a thin hull stays in it', async () => {
  const spike = { outline: [[0, -0.07, 0.03, 0.07, -0.03, 0.07]] };
  for (const cargo of [{ radius: 0.07 }, { width: 0.2, height: 0.14 }, spike]) {
    const fluid = await filled(0);
    fluid.setSolid('hull', { outline: trough(0.6, 0.6, 0.01), x: 1.6, y: 0, density: 2 });
    fluid.setSolid('cargo', { ...cargo, x: 1.8, y: 0.078, density: 2 });
    run(fluid, 2);
    assertNear(fluid.solid('hull').y, 0, 0.005, "the hull's height");
    assertNear(fluid.solid('cargo').x, 1.8, 0.08, "the cargo's place");
  }
});

test('a raft of very light bodies among heavier ones never throws the water about', async () => {
  const shapes = [DISC, PLANK, CUP, RING];
  const densities = [0.02, 0.6, 0.02, 0.95, 0.3];
  for (let raft = 0; raft < 8; raft++) {
    const fluid = await filled(0.3, { tank: { ...TANK, width: 1.4 + 0.04 * raft, height: 1.8 } });
    for (let n = 0; n < 6; n++) {
      const k = 7 * raft + n;
      const place = { x: ((n % 3) + 0.5) * (fluid.width / 3), y: 0.9 + 0.5 * Math.floor(n / 3), angle: 6 * spread(k) };
      fluid.setSolid(`${n}`, { ...shapes[k % 4], ...place, density: densities[k % 5] });
    }
    run(fluid, 12);
    run(fluid, 6, () => assertBelow(fluid.measure().speed, 0.05, `the rms speed under raft ${raft}`));
  }
});
