import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dragBody, dragPin, dropPin, stir, turn } from '../../web/clock/model/gestures.js';
import { wrapped } from '../../web/lib/numbers.js';
import { openModel, surfaceOf } from './model.js';
import { near } from './near.js';

const poseOf = (model) => ({ ...model.hanger.pose(model.water, 0) });

test('the model goes from state to state, and steps only when it moves or pours', async () => {
  const { model, configure, run, settle } = await openModel({ share: 0.1 });
  const seen = [];
  const note = () => seen.push(`${model.state} ${model.stepping}`);
  note();
  settle();
  note();
  model.startPour();
  model.hold(0.3);
  run(5);
  note();
  near(model.water.fluid.count, 0.2 * 21600, 200, 'the count half way');
  configure({ inSight: false });
  note();
  configure({ inSight: true });
  note();
  assert.equal(model.water.fluid.count, 0.3 * 21600);
  configure({ paused: true });
  note();
  model.release();
  note();
  assert.deepEqual(seen, [
    'moving true',
    'resting false',
    'pouring true',
    'hidden false',
    'moving true',
    'resting false',
    'fallback false',
  ]);
});

test('a pause during the pour leaves flat water at its level, and no jet', async () => {
  const { model, configure, run } = await openModel({ share: 0 });
  model.startPour();
  model.hold(0.5);
  run(2);
  configure({ paused: true });
  near(surfaceOf(model, 0, 640), model.gauge.level(0.5), 1.5, 'the highest water');
  assert.equal(model.water.fluid.measure().fastest, 0);
});

test('gravity turned during a pause is shown at once, and nothing jumps on resuming', async () => {
  const { model, configure, run } = await openModel({ share: 0.2, paused: true });
  for (const angle of [Math.PI / 2, 0.5, 0]) {
    turn(model, angle);
    near(wrapped(poseOf(model).angle - angle), 0, 1e-5, "the face's angle");
  }
  turn(model, Math.PI / 2);
  assert.ok(model.water.fluid.particles().x.every((x) => x > 0.8 * model.water.tank.width));
  configure({ paused: false });
  assert.equal(model.state, 'resting');
  stir(model, { x: 10, y: 10 }, { x: 10, y: 10 }, 0.1);
  run(1);
  near(poseOf(model).angle, Math.PI / 2, 0.01, "the face's angle");
});

test('pools that a solid cuts off come to one level, with no jump', async () => {
  const wall = { left: 150, right: 170, bottom: 0, top: 200 };
  const { model, run, settle } = await openModel({ share: 0.4, solids: [wall] });
  turn(model, 1.2);
  run(4);
  turn(model, 0);
  run(5);
  let level = surfaceOf(model, 20, 130);
  assert.ok(level < model.gauge.level(0.4) - 20, 'the pool is not cut off');
  let leap = 0;
  settle(() => {
    const last = level;
    level = surfaceOf(model, 20, 130);
    leap = Math.max(leap, Math.abs(level - last));
  });
  assert.ok(leap < 2.5, `the surface leaps by ${leap} px in a step`);
  for (const from of [20, 520]) near(surfaceOf(model, from, from + 100), model.gauge.level(0.4), 3, 'the level');
});

test('a face that a solid of the page props up is carried to plumb', async () => {
  const prop = { left: 180, right: 200, bottom: 0, top: 175 };
  const { model, settle } = await openModel({ share: 0.1, solids: [prop] });
  dragPin(model, { x: 300, y: 230 });
  dropPin(model);
  settle();
  const { x, y, angle } = poseOf(model);
  near(Math.hypot(x - 300, y - 230), 0, 1, "the pin's distance");
  near(angle, 0, 0.005, "the face's angle");
});

test('a float that changes size in the hand is taken hold of again', async () => {
  const { model, run } = await openModel({ share: 0.3 });
  const tag = { id: 'tag', x: 100, y: 150, width: 60, height: 20, radius: 0, density: 0.4 };
  model.setFloats([tag]);
  dragBody(model, 'tag', tag);
  model.setFloats([{ ...tag, width: 70 }]);
  dragBody(model, 'tag', tag);
  dragBody(model, 'tag', { x: 80, y: 300 });
  run(1);
  near(model.flotilla.poseOf(model.water, 'tag', 0).y, 300, 10, 'its height');
});

test('water is taken out for a solid that has no room, and for no other refusal', async () => {
  const { model } = await openModel({ share: 1 });
  const { water } = model;
  const { count } = water.fluid;
  const body = { x: 320, y: 180, width: 500, height: 200, density: 0.5, ballast: 0 };
  assert.throws(() => water.addBody('flat', { ...body, width: 0 }), /width/);
  assert.throws(() => water.addBody(7, body), TypeError);
  assert.equal(water.fluid.count, count);

  water.addBody('large', body);
  assert.ok(water.fluid.solid('large'));
  assert.ok(water.fluid.count > 0 && water.fluid.count < count, `${water.fluid.count} of ${count} particles`);
});
