import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { createFluid, inspect, outline } from '../../dist/solver.js';
import { SCENES, stage, tankOf } from '../../tools/yardstick/workloads.js';

const SOLVER = new URL('../../dist/solver.js', import.meta.url);
const TANK = { width: 3, height: 2, cellSize: 0.02 };

/** The clock's scene, through calls that make the memory grow while the workers sleep. */
async function play(threads) {
  const workload = SCENES['the clock, dragged'];
  const fluid = await createFluid({ ...tankOf(workload), threads });
  assert.equal(fluid.options.threads, threads);
  const advance = stage(fluid, workload);
  for (let frame = 0; frame < 45; frame++) {
    if (frame === 15) fluid.stir({ x: 1, y: 1, vx: 9, vy: 3, radius: 0.8, dye: 0xff0000ff });
    if (frame === 25) fluid.resize(6, 3);
    if (frame === 35) fluid.setOptions({ ...fluid.options, transfer: 'apic', kernel: 'quadratic' });
    advance(frame);
  }
  const particles = Object.values(fluid.particles()).map((array) => Buffer.from(array.slice().buffer));
  const state = { particles, boat: fluid.solid('boat'), volume: inspect(fluid).volume, loops: outline(fluid).length };
  fluid.dispose();
  return state;
}

test('any number of threads gives the bits of one', async () => {
  const alone = await play(1);
  for (const threads of [2, 3, 5]) assert.deepEqual(await play(threads), alone, `${threads} threads`);
});

test('`threads` is 1 by default, is checked, and is fixed once the fluid is made', async () => {
  assert.equal((await createFluid(TANK)).options.threads, 1);
  for (const threads of [0, 65, -1])
    await assert.rejects(createFluid({ ...TANK, threads }), /threads must be from 1 to 64/);
  for (const threads of [1.5, '2', Number.NaN, null])
    await assert.rejects(createFluid({ ...TANK, threads }), /threads/);
  await assert.rejects(createFluid({ ...TANK, threads: 2, drag: -1 }), /drag must be from 0/);

  const fluid = await createFluid({ ...TANK, threads: 2 });
  assert.throws(() => fluid.setOptions({ threads: 3, drag: 1 }), /threads cannot change/);
  assert.equal(fluid.options.drag, 0.4);
  assert.throws(() => fluid.step(2), /dt must be from 0 to 1/);
  fluid.dispose();
});

/**
 * Runs a program that has `make(threads)`, for a tank of water, and `workers`, each with a promise `ended`. `sabotage`
 * goes before each worker's script. Returns what it printed; a program that does not end by itself fails.
 */
function program(body, { sabotage = '', solver = SOLVER } = {}) {
  const input = `
    const nodeThreads = process.getBuiltinModule('node:worker_threads');
    const workers = [];
    nodeThreads.Worker = class extends nodeThreads.Worker {
      ended = new Promise((resolve) => this.once('exit', resolve));
      constructor(script, options) {
        super(${JSON.stringify(sabotage)} + script, options);
        workers.push(this);
      }
    };
    const { createFluid } = await import('${solver}');
    async function make(threads) {
      const fluid = await createFluid({ ...${JSON.stringify(TANK)}, threads });
      fluid.addWater({ x: 0, y: 0, width: 2, height: 1.5 });
      return fluid;
    }
    const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    ${body}`;
  const flags = ['--input-type=module', '--expose-gc'];
  const { status, stdout, stderr } = spawnSync(process.execPath, flags, { input, encoding: 'utf8', timeout: 90_000 });
  assert.equal(status, 0, stderr);
  return stdout.trim();
}

/** Has a worker do something in place of each task, with the task as `run`. */
const inEachTask = (action) => `
  const { Instance } = WebAssembly;
  WebAssembly.Instance = function (...given) {
    const { exports } = new Instance(...given);
    function clep_run_task(...task) {
      const run = () => exports.clep_run_task(...task);
      ${action}
    }
    return { exports: { ...exports, clep_run_task } };
  };`;

/** Steps until a call throws, and prints why; then the same for a later call. */
const STEP_TO_FAILURE = `
  try {
    for (;;) fluid.step(1 / 60);
  } catch (error) {
    console.log(error.message);
  }
  try {
    fluid.count;
  } catch (error) {
    console.log(error.message);
  }
  fluid.dispose();`;

test('workers do not keep Node alive', () => {
  assert.equal(program('(await make(3)).step(1 / 60); console.log(workers.length);'), '2');
});

test('workers run a task only during a step, and at most one in each', () => {
  const body = `
    const counts = new Int32Array(new SharedArrayBuffer(8));
    nodeThreads.setEnvironmentData('counts', counts);
    const fluid = await make(2);
    let steps = 0;
    while (counts[0] < 20) {
      fluid.step(1 / 60);
      steps++;
      if (counts[0] !== counts[1] || counts[0] > steps) throw new Error('a task outlived its step');
    }
    const before = counts[0];
    await sleep(100);
    console.log(counts[0] - before);`;
  const counted = `const counts = process.getBuiltinModule('node:worker_threads').getEnvironmentData('counts');
    ${inEachTask('counts[0]++; run(); counts[1]++;')}`;
  assert.equal(program(body, { sabotage: counted }), '0');
});

test('workers end with `dispose`, and with a fluid that is dropped', () => {
  const body = `
    (await make(2)).dispose();
    await make(2);
    let ended = false;
    Promise.all(workers.map((worker) => worker.ended)).then(() => (ended = true));
    while (!ended) await sleep(10).then(gc);
    console.log(workers.length);`;
  assert.equal(program(body), '2');
});

const twice = (why) => `a worker of the fluid has died: ${why}\n`.repeat(2).trim();

test('a worker that is ended between steps is an error', () => {
  const body = `const fluid = await make(3); workers[1].ref(); await workers[1].terminate(); ${STEP_TO_FAILURE}`;
  assert.equal(program(body), twice('it exited with code 1'));
});

test('a worker that throws in a step is an error', () => {
  const sabotage = inEachTask("throw new Error('out of order');");
  const printed = program(`const fluid = await make(2); ${STEP_TO_FAILURE}`, { sabotage });
  assert.equal(printed, twice('it threw in the middle of a step'));
});

test('a worker that is killed in a step is an error, not a hang', () => {
  const printed = program(`const fluid = await make(2); ${STEP_TO_FAILURE}`, {
    sabotage: inEachTask('process.exit();'),
  });
  assert.equal(printed, twice('it stopped in the middle of a step'));
});

test('a worker that cannot start makes `createFluid` reject', () => {
  const body = 'await make(3).catch((error) => console.log(error.message));';
  assert.equal(program(body, { sabotage: "throw new Error('no room');" }), 'a worker of the fluid has died: no room');
});

test('one thread needs no file but solver.js', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'clepsydra-'));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(SOLVER, join(folder, 'solver.mjs'));
  const body = `
    (await make(1)).step(1 / 60);
    await make(2).catch((error) => console.log(workers.length, /solver-threads.js/.test(error.message)));`;
  assert.equal(program(body, { solver: pathToFileURL(join(folder, 'solver.mjs')) }), '0 true');
});
