// Bad arguments, disposal and repeatability, through dist/solver.js.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { METHODS } from '../../dist/solver.js';
import { run } from '../../tools/yardstick/pool.js';
import { createFluid, FACE, FOOTER, filled, lean, SMALL } from './water.js';

const BOX = { x: 1, y: 1, width: 0.3, height: 0.3, angle: 0, vx: 0, vy: 0, spin: 0 };
const OBJECT_CALLS = {
  addWater: [{ x: 1, y: 1, width: 0.3, height: 0.3, vx: 0 }],
  setSolid: [BOX, 'id'],
  hang: [FACE],
  stir: [{ x: 1, y: 1, vx: 0, vy: 0, radius: 1 }],
  pour: [{ count: 1, x: 1, y: 1, width: 1, speed: 1 }],
  setOptions: [{ cellSize: 0.04, drag: 1, viscosity: 0, flipRatio: 1, cfl: 1, tolerance: 0, maxIterations: 1 }],
};
const PLAIN_CALLS = {
  resize: { width: 2, height: 2 },
  setGravity: { x: 0, y: 0 },
  movePin: { x: 1, y: 1 },
  swing: { spin: 1 },
  step: { dt: 0.01 },
  setCount: { count: 5 },
};
const BAD = [
  ...[Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, 1e300, -1e30].map((value) => [value, RangeError]),
  ...['1', null, {}, 1n].map((value) => [value, TypeError]),
];
const NEVER_NEGATIVE = ['width', 'height', 'radius', 'arm', 'count', 'dt', 'cellSize', 'drag', 'speed'];

function assertRefused(call, good) {
  for (const name of Object.keys(good)) {
    for (const [value, type] of NEVER_NEGATIVE.includes(name) ? [...BAD, [-1, RangeError]] : BAD) {
      assert.throws(() => call({ ...good, [name]: value }), { name: type.name, message: new RegExp(`\\b${name}\\b`) });
    }
  }
}

async function splashing() {
  const fluid = await filled(0.5, { face: FACE, boxes: [FOOTER] });
  lean(fluid, 1);
  fluid.movePin(1, 1);
  run(fluid, 0.5);
  return fluid;
}

test('a bad argument is named, and changes nothing', async () => {
  const [fluid, twin] = [await splashing(), await splashing()];
  for (const [method, [good, ...first]] of Object.entries(OBJECT_CALLS)) {
    assertRefused((object) => fluid[method](...first, object), good);
    assert.throws(() => fluid[method](...first), TypeError);
  }
  for (const [method, good] of Object.entries(PLAIN_CALLS)) {
    assertRefused((object) => fluid[method](...Object.values(object)), good);
  }
  for (const name of Object.keys(METHODS)) {
    assert.throws(() => fluid.setOptions({ drag: 9, [name]: 'best' }), { name: 'RangeError', message: RegExp(name) });
  }
  assert.throws(() => fluid.setOptions({ darg: 1 }), /^TypeError: darg/);
  assert.throws(() => fluid.setOptions({ width: 1 }), /^TypeError: width/);
  assert.throws(() => fluid.setCount(1.5), /^RangeError: count/);
  assert.throws(() => fluid.setCount(fluid.capacity + 1), /^RangeError: count/);
  assert.throws(() => fluid.setSolid(1, BOX), /^TypeError: id/);
  assert.throws(() => fluid.setSolid('0', { ...BOX, width: 9, height: 1.9 }), /^RangeError: solid leaves no room/);
  fluid.particles().x.fill(Number.NaN);
  run(fluid, 0.5);
  run(twin, 0.5);
  assert.deepEqual(fluid.particles(), twin.particles());
});

test('createFluid names what is wrong', async () => {
  for (const name of Object.keys(SMALL)) {
    for (const [value, type] of [...BAD, [0, RangeError], [undefined, TypeError]]) {
      await assert.rejects(createFluid({ ...SMALL, [name]: value }), { name: type.name, message: RegExp(name) });
    }
  }
  await assert.rejects(createFluid({ width: 100, height: 100, cellSize: 0.02 }), /at most 2097152 cells/);
  await assert.rejects(createFluid(), TypeError);
});

test('sizes round to whole cells, and options keep their defaults', async () => {
  const fluid = await createFluid({ width: 1.04, height: 0.96, cellSize: 0.1, drag: undefined });
  assert.deepEqual([fluid.cols, fluid.rows, fluid.width, fluid.height, fluid.capacity], [10, 10, 1, 1, 400]);
  fluid.setOptions({ kernel: 'cubic' });
  const { drag, kernel, transfer, particlesPerCell } = fluid.options;
  assert.deepEqual([drag, kernel, transfer, particlesPerCell], [0.4, 'cubic', 'flip', 4]);
});

test('any string is an id', async () => {
  const fluid = await createFluid(SMALL);
  const ids = ['', '__proto__', '逝者如斯'];
  for (const [n, id] of ids.entries()) fluid.setSolid(id, { x: 0.6 + n, y: 1, width: 0.4, height: 0.4 });
  assert.equal(fluid.capacity, 16_000 - 1200);
  for (const id of [...ids, 'unknown']) fluid.removeSolid(id);
  assert.equal(fluid.capacity, 16_000);
});

test('any use after dispose is an error, but another dispose', async () => {
  const fluid = await splashing();
  fluid.dispose();
  fluid.dispose();
  for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(fluid))) {
    if (name === 'constructor' || name === 'dispose') continue;
    assert.throws(() => fluid[name](BOX), /after dispose/, name);
  }
});

test('running out of memory is an error, and the water goes on', () => {
  const program = `
    import { createFluid } from ${JSON.stringify(new URL('../../dist/solver.js', import.meta.url))};
    await createFluid({ width: 40, height: 40, cellSize: 0.04 }).catch((error) => console.log(error.message));
    const fluid = await createFluid(${JSON.stringify(SMALL)});
    fluid.setCount(1000);
    try { fluid.resize(40, 40); } catch (error) { console.log(error.message); }
    fluid.step(1 / 60);
    console.log(fluid.cols, fluid.count);`;
  const output = execFileSync(process.execPath, ['--wasm-max-mem-pages=512', '--input-type=module', '-e', program]);
  assert.equal(`${output}`, 'memory has run out\nmemory has run out\n80 1000\n');
});
