import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { findBerth } from '../../web/clock/model/berth.js';
import { faceBox, overlap } from '../../web/clock/model/geometry.js';
import { dragBody, dropBody } from '../../web/clock/model/gestures.js';
import { moonPhase } from '../../web/clock/model/moon.js';
import { layOut } from '../../web/clock/sprites/numerals.js';
import { loopsOf } from '../../web/clock/sprites/trace.js';
import { wrapped } from '../../web/lib/numbers.js';
import { openModel } from './model.js';
import { near } from './near.js';

test('the moon is new at solar eclipses and full at lunar ones, within two hours', () => {
  for (const [instant, phase] of [
    ['2017-08-21T18:26Z', 0],
    ['2024-04-08T18:17Z', 0],
    ['2027-08-02T10:07Z', 0],
    ['2019-01-21T05:12Z', 0.5],
    ['2025-03-14T06:59Z', 0.5],
  ]) {
    const turns = wrapped(2 * Math.PI * (moonPhase(Date.parse(instant)) - phase)) / (2 * Math.PI);
    near(turns * 29.53 * 24, 0, 2, `the hours by which ${instant} is out`);
  }
});

test('a berth is the nearest place with room, a smaller one in a narrow gap, and none in a crack', () => {
  const boat = { x: 200, y: 0, length: 100 };
  const berthBeside = (left, right) =>
    findBerth(boat, {
      size: { width: 500, height: 400 },
      gravity: 0,
      level: 200,
      obstacles: [{ left, right, bottom: 150, top: 250 }],
    });
  assert.deepEqual(berthBeside(350, 400), { x: 200, y: 201.4, angle: 0, length: 100 });
  assert.equal(berthBeside(150, 350).x, 88);
  near(berthBeside(62, 460).length, 50, 1e-9, 'the length');
  assert.equal(berthBeside(20, 480).length, 0);
});

test('wherever the boat is left, it ends upright on open water, and the tank holds what the time says', () => {
  const share = fc.integer({ min: 1, max: 99 }).map((percent) => percent / 100);
  const rests = async ([width, height], left, x, y) => {
    const { model, run, settle } = await openModel({ width, height, share: left, boat: true });
    const { pose } = model.boat;
    dragBody(model, 'boat', { ...pose });
    dragBody(model, 'boat', { x: x * width, y: y * height });
    run(1);
    dropBody(model);
    settle();
    near(pose.angle, 0, 0.02, "the boat's angle");
    near(pose.y, Math.max(model.gauge.level(left), 0.065 * pose.length), 3, "the boat's height");
    const hull = { left: pose.x - pose.length / 2, right: pose.x + pose.length / 2, bottom: pose.y, top: pose.y + 1 };
    assert.ok(pose.length > 25 && hull.left > 0 && hull.right < width);
    assert.ok(!overlap(hull, faceBox(model.layout.face, model.hanger.rest)) && !overlap(hull, model.layout.footer));
    near(model.water.fluid.count, left * 21600, 1, 'the count');
  };
  const size = fc.constantFrom([1280, 720], [390, 844]);
  return fc.assert(fc.asyncProperty(size, share, share, share, rests), { seed: 7, numRuns: 8, endOnFailure: true });
});

test("beside a phone's face the boat is drawn at most of its length, with its waterline in the gap", async () => {
  const pictureAt = async (share) => {
    const { model } = await openModel({ width: 390, height: 844, share, boat: true, reduced: true });
    model.boat.follow(model.water, 0);
    return { ...model.boat.picture, gap: faceBox(model.layout.face, model.hanger.rest).left };
  };
  const [open, beside] = [await pictureAt(0.3), await pictureAt(0.72)];
  assert.equal(open.length, 84);
  assert.ok(beside.length > 0.7 * open.length && beside.length < open.length, `${beside.length} pixels long`);
  near(beside.x, beside.gap / 2, 0.5, "the boat's middle");
  near(0.8 * beside.length, beside.gap, 0.5, 'the waterline');
});

test('numerals stand in one line in a wide box, and the hours above the minutes in a tall one', () => {
  const rows = (right, top) => layOut('09:41', { left: 0, right, bottom: 0, top }).places.map(({ y }) => y > top / 2);
  assert.deepEqual(rows(1000, 400), [false, false, false, false, false]);
  assert.deepEqual(rows(300, 400), [true, true, false, false]);
});

test("a mask's loops enclose the middle of each filled pixel, and of no other", () => {
  const encloses = (loops, x, y) =>
    loops.flatMap((loop) =>
      loop.filter(([ax, ay], n) => {
        const [bx, by] = loop[(n + 1) % loop.length];
        return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
      }),
    ).length %
      2 ===
    1;
  const traced = (bits) => {
    const filled = (column, row) => column >= 0 && column < 6 && !!bits[6 * row + column];
    const loops = loopsOf(filled, 6, 6);
    assert.deepEqual(
      bits.map((_, n) => encloses(loops, (n % 6) + 0.5, Math.floor(n / 6) + 0.51)),
      bits,
    );
  };
  fc.assert(fc.property(fc.array(fc.boolean(), { minLength: 36, maxLength: 36 }), traced), { seed: 2, numRuns: 300 });
});
