// Whatever is done to it, the face comes to rest plumb, whole and in reach, over one true level.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { faceBox, overlap } from '../../web/clock/model/geometry.js';
import { dragPin, dropPin, turn } from '../../web/clock/model/gestures.js';
import { wrapped } from '../../web/lib/numbers.js';
import { openModel, surfaceOf } from './model.js';
import { near } from './near.js';

const RUNS = 12;

const pick = fc.constantFrom;
const along = fc.oneof(
  pick(0, 1),
  fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100),
);
const gesture = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(pick('drag'), along, along, pick(0, 0.1, 0.4, 0.9), pick(0, 0.3, 1.5)) },
  fc.tuple(pick('tilt'), pick(0, 0, 90, 180, -90, 40, -135)),
  fc.tuple(pick('rotate')),
);
const trial = fc.record({
  share: fc.integer({ min: 2, max: 100 }).map((percent) => percent / 100),
  fill: pick(0.8, 0.8, 0.3, 1),
  size: pick(1, 1, 0.5, 3),
  boat: fc.boolean(),
  gestures: fc.array(gesture, { minLength: 1, maxLength: 4 }),
});

async function perform([width, height], { gestures, ...settings }) {
  const { model, resize, run, settle } = await openModel({ width, height, ...settings });
  const actions = {
    drag(across, up, seconds, held) {
      const from = { ...model.hanger.pose(model.water, 0) };
      const to = { x: across * model.layout.width, y: up * model.layout.height };
      const moves = Math.max(1, Math.round(30 * seconds));
      for (let move = 1; move <= moves; move++) {
        const part = move / moves;
        dragPin(model, { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) });
        run(seconds / moves);
      }
      run(held);
      dropPin(model);
    },
    tilt: (degrees) => turn(model, (degrees * Math.PI) / 180),
    rotate: () => resize(model.layout.height, model.layout.width),
  };
  for (const [name, ...values] of gestures) {
    actions[name](...values);
    run(0.5);
  }
  settle();
  return model;
}

function judge(model) {
  const { layout, gravity, water } = model;
  const pose = model.hanger.pose(water, 0);
  near(wrapped(pose.angle - gravity), 0, Math.PI / 360, "the face's angle");
  const face = faceBox(layout.face, pose);
  const inside = ({ left, right, bottom, top }) =>
    left > 5 && bottom > 5 && right < layout.width - 5 && top < layout.height - 5;
  assert.ok(inside(face) && !overlap(face, layout.footer), `the face is at ${JSON.stringify(face)}`);
  assert.ok(inside({ left: pose.x, right: pose.x, bottom: pose.y, top: pose.y }), 'the pin is out of reach');
  if (gravity) return;
  const cell = water.tank.cellSize * water.tank.scaleY;
  const level = model.gauge.level(model.share);
  near(surfaceOf(model, 0, face.left), level, 1.25 * cell, 'the level on the left');
  near(surfaceOf(model, face.right, layout.width), level, 1.25 * cell, 'the level on the right');
}

test('a film on top of a sunken face, and a face that is wedged in the air, both come to rest', async () => {
  judge(await perform([1366, 768], { share: 0.53, fill: 1, size: 3, gestures: [['drag', 1, 0.75, 0.4, 0.3]] }));
  const gestures = [
    ['drag', 1, 1, 0, 0],
    ['drag', 0.02, 0, 0.4, 0],
  ];
  judge(await perform([640, 360], { share: 0.22, fill: 0.3, boat: true, gestures }));
});

for (const size of [
  [1366, 768],
  [390, 844],
  [640, 360],
]) {
  test(`random gestures at ${size.join(' x ')}`, () =>
    fc.assert(
      fc.asyncProperty(trial, async (given) => judge(await perform(size, given))),
      { seed: size[0], numRuns: RUNS, endOnFailure: true },
    ));

  test(`a fling into each bottom corner at ${size.join(' x ')}`, async () => {
    for (const across of [0, 1]) {
      judge(await perform(size, { share: 590 / 1440, gestures: [['drag', across, 0, 0.4, 0.3]] }));
    }
  });
}
