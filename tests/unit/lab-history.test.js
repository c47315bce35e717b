import assert from 'node:assert/strict';
import { test } from 'node:test';
import { History } from '../../web/lab/history.js';

/** A history of frames of two steps each; `tank(n)` gives what is particular to tank A in the nth. */
function record(frames, tank) {
  const plain = { energy: 1, momentum: 0, volume: 2, residuals: [1, 0.1, 0], timings: { grid: 0.2, pressure: 0.4 } };
  const frame = (n) => ({ time: n / 30, steps: 2, restarted: false, tanks: [{ ...plain, ...tank(n) }, plain] });
  const history = new History(frame(0));
  for (let n = 0; n < frames; n++) history.add(frame(n));
  return history;
}

test('volume is a percentage of the first, over the last thirty seconds', () => {
  const [times, a, b] = record(1201, (n) => ({ volume: n ? 3 : 4 })).columns('volume');
  assert.deepEqual([times[0], times.at(-1), a[0], b[0]], [10, 40, 75, 100]);
});

test('residuals of different lengths share an axis, and stay above zero', () => {
  assert.deepEqual(record(1, () => ({ residuals: [2] })).columns('residual'), [
    [0, 1, 2],
    [2, null, null],
    [1, 0.1, 1e-9],
  ]);
});

test('times are per step, and follow a slow method but not one interruption', () => {
  const pressureTime = (slow) =>
    record(200, (n) => (slow(n) ? { timings: { grid: 0.2, pressure: 100 } } : {})).columns('phases')[1][1];
  assert.ok(Math.abs(pressureTime(() => false) - 0.2) < 1e-9);
  assert.ok(pressureTime((n) => n === 199) < 0.3);
  assert.ok(pressureTime((n) => n >= 100) > 49);
});
