import assert from 'node:assert/strict';
import test from 'node:test';
import { createFluid as liquidfun } from '../../tools/bench/liquidfun.js';
import { race } from '../../tools/bench/race.js';
import { builtSolver } from '../../tools/build/index.js';
import { createFluid as baseline } from '../../tools/yardstick/baseline.js';

const createFluid = await builtSolver();
const TINY = { width: 2, height: 1, rows: 16, water: [0.5, 0.75] };

async function figures(createFluid) {
  const all = [];
  for await (const figure of race({ createFluid, peers: { baseline, liquidfun }, seconds: 0.5 }, 'tiny', TINY))
    all.push(figure);
  return all;
}

test('the benchmark reports the step, its phases and a ratio for each peer', async () => {
  const all = await figures(createFluid);
  const names = all.map(({ what }) => what.trim());
  for (const name of ['tiny: step', 'pressure', 'speed against baseline', 'speed against liquidfun'])
    assert.ok(names.includes(name), name);
  assert.match(all[0].note, /^768 particles/);
  assert.deepEqual(
    all.filter(({ value }) => !(value >= 0)),
    [],
  );
});

test('the benchmark gives no time to a solver whose water stands still', async () => {
  const frozen = async (tank) => Object.assign(await createFluid(tank), { step() {} });
  await assert.rejects(figures(frozen), /does not move as the baseline does/);
});
