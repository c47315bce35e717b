// Every method, on whole scenes. tests/c has the checks of each against its exact solution.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { METHODS } from '../../dist/solver.js';
import { mean } from '../../tools/statistics.js';
import { depthOf, pool, run } from '../../tools/yardstick/pool.js';
import { assertBelow, assertNear, assertWhole, createFluid, filled, lean, SMALL } from './water.js';

const CHOICES = Object.entries({
  ...METHODS,
  flipRatio: [0, 1],
  cfl: [0.1, 100],
  viscosity: [1e-6, 5],
  drag: [0, 1000],
  particlesPerCell: [1, 7, 16],
  maxIterations: [1],
  tolerance: [0, 1],
})
  .flatMap(([name, values]) => values.map((value) => ({ [name]: value })))
  .concat([1, 1.99].map((overRelaxation) => ({ pressure: 'sor', overRelaxation })));

const paddle = (t) => ({
  x: 1.6 + Math.sin(4 * t),
  vx: 4 * Math.cos(4 * t),
  y: 0.5,
  angle: t,
  spin: 1,
  width: 0.7,
  height: 0.25,
});

for (const options of CHOICES) {
  test(`${JSON.stringify(options)} survives the dam break and the stir`, async () => {
    const fluid = await pool(createFluid, { ...SMALL, cellSize: 0.08, ...options }, 1.6, 1.6);
    const count = fluid.count;
    run(fluid, 3, () => assertWhole(fluid, count));
    run(fluid, 3, (t) => {
      fluid.setSolid('paddle', paddle(t));
      assertWhole(fluid, count, [paddle(t)]);
    });
  });
}

test('every method can be switched to while the water runs, without moving it', async () => {
  const fluid = await pool(createFluid, SMALL, 1.6, 1.6);
  const count = fluid.count;
  for (const [name, values] of Object.entries(METHODS)) {
    for (const value of [...values].reverse()) {
      const before = { ...fluid.measure() };
      fluid.setOptions({ [name]: value });
      assert.equal(fluid.options[name], value);
      assertNear(fluid.measure().energy, before.energy, 1e-5);
      run(fluid, 0.1, () => assertWhole(fluid, count));
    }
  }
});

test('with no drag, a slosh loses energy faster under PIC than under FLIP or APIC', async () => {
  const lost = {};
  for (const transfer of ['pic', 'flip', 'apic']) {
    const fluid = await filled(0.5, { drag: 0, transfer, cellSize: 0.08 });
    const resting = fluid.measure().energy;
    lean(fluid, 0.1);
    run(fluid, 0.6);
    lean(fluid, 0);
    const energyOver = (seconds) => {
      const energies = [];
      run(fluid, seconds, () => energies.push(fluid.measure().energy - resting));
      return mean(energies);
    };
    const first = energyOver(2.4);
    run(fluid, 7);
    lost[transfer] = 1 - energyOver(2.4) / first;
  }
  assertBelow(2 * Math.max(lost.flip, lost.apic), lost.pic, JSON.stringify(lost));
});

test('each cure for drift holds the volume better than none', async () => {
  const errors = {};
  for (const drift of METHODS.drift) {
    const fluid = await pool(createFluid, { ...SMALL, drift }, 1.6, 1.6);
    run(fluid, 20);
    errors[drift] = Math.abs(depthOf(fluid) / 0.8 - 1);
  }
  assertBelow(errors.projection, 0.001);
  assertBelow(Math.max(errors.separation, errors.reseed), errors.none / 1.5, JSON.stringify(errors));
});
