import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGauge } from '../../web/clock/gauge.js';
import { restingPlace } from '../../web/clock/layout.js';

const layout = {
  width: 400,
  height: 800,
  face: { width: 280, height: 140, arm: 100 },
  footer: { left: 150, right: 250, bottom: 20, top: 60 },
  safe: { left: 0, right: 400, bottom: 0, top: 760 },
};

test('a pin with room around it stays where it is', () => {
  assert.deepEqual(restingPlace(layout, { x: 210, y: 500 }, 0), { x: 210, y: 500 });
});

test('from its resting place the face hangs inside the safe area and above the footer, at any angle', () => {
  const clears = (x, y, degrees) => {
    const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((degrees * Math.PI) / 180));
    const pin = restingPlace(layout, { x, y }, (degrees * Math.PI) / 180);
    for (const u of [-140, 140]) {
      for (const v of [-170, -30]) {
        const corner = { x: pin.x + u * cos - v * sin, y: pin.y + u * sin + v * cos };
        assert.ok(corner.x > 0 && corner.x < 400 && corner.y > 60 && corner.y < 760, JSON.stringify(corner));
      }
    }
  };
  const place = fc.integer({ min: -500, max: 1500 });
  fc.assert(fc.property(place, place, fc.integer({ min: -360, max: 360 }), clears), { seed: 5, numRuns: 1000 });
});

test("the face and the footer raise the level; the page's solids only take water away", () => {
  const pin = { x: 200, y: 640 };
  const open = createGauge(layout, pin, [], 0.8);
  assert.deepEqual([open.level(0.5), open.level(1), open.held(0.5)], [330, 748, 0.5]);
  const beside = createGauge(layout, pin, [{ left: 0, right: 100, bottom: -50, top: 900 }], 0.8);
  assert.deepEqual([beside.level(0.5), beside.held(0.5)], [330, (300 * 330 - 4000) / 256000]);
});
