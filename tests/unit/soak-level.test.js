import assert from 'node:assert/strict';
import test from 'node:test';
import { readLevel } from '../../tools/soak/level.js';

const TANK = { width: 4, height: 3, cellSize: 0.1 };
const BOX = { x: 2, y: 0.5, width: 1, height: 0.4 };

/** The heights of a lattice, four to a cell, that fills the tank around the box to 1 m: 3.6 m² of water. */
const POOL = Float32Array.from(
  Array.from({ length: 20 }, (_, row) => (row + 0.5) * 0.05).flatMap((y) =>
    Array(Math.abs(y - 0.5) < 0.2 ? 60 : 80).fill(y),
  ),
);

const assertNear = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-3, `${actual} is not ${expected}`);

test('the soak reads a true pool as true, around a solid', () => {
  const { expected, actual, surplus } = readLevel(TANK, [BOX], POOL);
  assertNear(expected, 1);
  assertNear(actual, 1);
  assertNear(surplus, 0);
});

test('the soak sees water that is stranded above the pool as missing', () => {
  const stranded = POOL.map((y) => (y > 0.95 ? 2 : y));
  assertNear(readLevel(TANK, [BOX], stranded).surplus, -0.2);
});

test('a turned solid displaces what is under the level', () => {
  // A square of 0.8 m² on its corner, with its centre on the surface.
  const side = Math.sqrt(0.8);
  assertNear(readLevel(TANK, [{ x: 2, y: 1, width: side, height: side, angle: Math.PI / 4 }], POOL).expected, 1);
});
