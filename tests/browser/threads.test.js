import assert from 'node:assert/strict';
import test from 'node:test';
import { openHtml, pixels } from './harness.js';

const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
const CANVAS = '<canvas style="width: 300px; height: 200px"></canvas>';

/** Breaks a dam and draws it, and returns what the page then knows. */
const breakDam = (page, threads) =>
  page.evaluate(async (threads) => {
    const { createFluid } = await import('/solver.js');
    const { createView } = await import('/view.js');
    const fluid = await createFluid({ width: 3, height: 2, cellSize: 0.02, threads });
    fluid.addWater({ x: 0, y: 0, width: 2, height: 1.5, dye: 0xd0304bff });
    for (let frame = 0; frame < 30; frame++) fluid.step(1 / 60);
    createView(document.querySelector('canvas'), fluid, { look: 'liquid' }).draw();
    window.fluid = fluid;
    const loaded = performance.getEntriesByType('resource').some(({ name }) => name.includes('solver-threads'));
    return { threads: fluid.options.threads, energy: fluid.measure().energy, loaded };
  }, threads);

test('threads run in an isolated page, and elsewhere one gives the same water and loads no more', async (t) => {
  const plain = await openHtml(t, CANVAS);
  const isolated = await openHtml(t, CANVAS, { headers: ISOLATED });
  const alone = await breakDam(plain, 3);
  assert.deepEqual(alone, { threads: 1, energy: alone.energy, loaded: false });
  assert.deepEqual(await breakDam(isolated, 3), { threads: 3, energy: alone.energy, loaded: true });
  assert.deepEqual([plain.workers().length, isolated.workers().length], [0, 2]);

  const [red, , blue] = (await pixels(isolated.locator('canvas'))).at(60, 180);
  assert.ok(red > blue + 40, `the view shows the shared water's dye, and not ${red} red to ${blue} blue`);
  await assert.rejects(
    isolated.evaluate(() => fluid.step(-1)),
    /dt must be from 0 to 1/,
  );

  const closed = isolated.workers().map((worker) => worker.waitForEvent('close'));
  await isolated.evaluate(() => fluid.dispose());
  await Promise.all(closed);
});

test('a policy that forbids the workers gets an error that says so', async (t) => {
  const headers = { ...ISOLATED, 'content-security-policy': "worker-src 'none'" };
  const page = await openHtml(t, CANVAS, { headers, allow: /Content Security Policy/ });
  await assert.rejects(breakDam(page, 2), /worker-src blob:/);
});
