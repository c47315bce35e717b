// Water comes to rest by itself, however it lies. Each test names what it would fail without.
import { test } from 'node:test';
import { run } from '../../tools/yardstick/pool.js';
import { FRAME } from '../../tools/yardstick/workloads.js';
import { assertBelow, createFluid, lean } from './water.js';

/** A tank with water so many cells deep that has been thrown about, under gravity at an angle. */
async function shaken({ cols, rows, cellSize, depth, angle = 0 }) {
  const fluid = await createFluid({ width: cols * cellSize, height: rows * cellSize, cellSize });
  fluid.setCount(Math.round(4 * cols * depth));
  fluid.setGravity(7, -3);
  run(fluid, 40 * FRAME);
  fluid.stir({ x: 0.8 * fluid.width, y: 0.1, vx: -3, vy: 3, radius: 0.5 });
  lean(fluid, angle);
  return fluid;
}

/** The greatest rms speed, and that of any particle, from 35 to 40 s. */
function lastMotion(fluid) {
  run(fluid, 35);
  const worst = { speed: 0, fastest: 0 };
  run(fluid, 5, () => {
    const { speed, fastest } = fluid.measure();
    worst.speed = Math.max(worst.speed, speed);
    worst.fastest = Math.max(worst.fastest, fastest);
  });
  return worst;
}

/** So many tanks of different sizes. `water` gives the depth and angle from two evenly spread numbers from 0 to 1. */
async function lastMotions(count, water) {
  const motions = [];
  for (let n = 1; n <= count; n++) {
    const spread = (root) => (n * Math.sqrt(root)) % 1;
    const tank = {
      cols: Math.round(30 + 70 * spread(2)),
      rows: Math.round(30 + 30 * spread(3)),
      cellSize: 0.025 + 0.035 * spread(5),
    };
    motions.push(lastMotion(await shaken({ ...tank, ...water(spread(7), spread(11)) })));
  }
  return motions;
}

test('calm blend: stirred pools come to rest, level or tilted', async () => {
  const pools = (deep, turn) => ({ depth: 2 + 18 * deep ** 2, angle: turn < 0.3 ? 0 : 9 * turn });
  for (const { speed, fastest } of await lastMotions(24, pools)) {
    assertBelow(speed, 0.004, 'the rms speed');
    assertBelow(fastest, 0.1, "the fastest particle's speed");
  }
});

test('shore friction: no film keeps a puddle running or a particle bouncing, and nearly all lie still', async () => {
  const films = (deep, turn) => ({ depth: 0.05 + 0.6 * deep, angle: turn < 0.6 ? 0 : turn - 0.8 });
  const motions = await lastMotions(120, films);
  assertBelow(Math.max(...motions.map(({ speed }) => speed)), 0.025, 'the worst rms speed');
  assertBelow(motions.filter(({ speed }) => speed > 0.004).length, 12, 'the number over 4 mm/s');
});

test('film pressure: drops that lie apart do not drive themselves along', async () => {
  const drops = (deep) => ({ depth: 0.08 + 0.12 * deep });
  for (const { speed } of await lastMotions(60, drops)) assertBelow(speed, 0.01, 'the rms speed');
});

test('film pressure: a puddle spreads over the whole floor', async () => {
  const fluid = await createFluid({ width: 2.4, height: 1, cellSize: 0.04 });
  fluid.addWater({ x: 0, y: 0, width: 1.2, height: 0.02 });
  run(fluid, 40);
  const { x } = fluid.particles();
  assertBelow(x.filter((at) => at < 1.2).length / x.length, 2 / 3, 'the share in the half where it began');
  assertBelow(2.4 - Math.max(...x), 0.2, 'the floor that is still dry');
});

test('pressure history: still water stays still under steps of any lengths', async () => {
  const rhythms = [
    (n) => [1e-4, FRAME][n % 2],
    (n) => [1e-3, 2 * FRAME][n % 2],
    (n) => (n % 20 ? 2e-6 : 3 * FRAME),
    (n) => 10 ** (5 * ((n * Math.SQRT2) % 1) - 6),
  ];
  for (const water of [{ depth: 4 }, { depth: 20, angle: 0.4 }, { depth: 45 }]) {
    const fluid = await shaken({ cols: 37, rows: 60, cellSize: 0.05, ...water });
    run(fluid, 40);
    for (const dtOf of rhythms) {
      for (let n = 0; n < 400; n++) {
        fluid.step(dtOf(n));
        assertBelow(fluid.measure().speed, 0.004, `the rms speed under ${dtOf}`);
      }
    }
  }
});

test('speed limit: water that a piston drives through a crack leaves at a bounded speed', async () => {
  const gaps = [0.03, 0.04, 0.06, 0.1];
  let sum = 0;
  for (const gap of gaps) {
    const fluid = await createFluid({ width: 6.4, height: 2, cellSize: 0.04 });
    fluid.addWater({ x: 0, y: 0, width: 6.4, height: 0.8 });
    fluid.setSolid('piston', { x: 3.1 - gap, y: 1.1, width: 6.6, height: 0.4, vy: -3 });
    let fastest = 0;
    run(fluid, 15 * FRAME, () => {
      fastest = Math.max(fastest, fluid.measure().fastest);
    });
    sum += fastest;
  }
  assertBelow(sum / gaps.length, 100, 'the mean of the greatest speeds');
});
