// What the solver's tests share.
import assert from 'node:assert/strict';
import { createFluid } from '../../dist/solver.js';

export { G, lean } from '../../tools/yardstick/workloads.js';
export { createFluid };

export const SMALL = { width: 3.2, height: 2, cellSize: 0.04 };
export const FACE = { x: 1.6, y: 1.6, width: 1, height: 0.4, arm: 0.4 };
export const FOOTER = { x: 1.6, y: 0.22, width: 1.1, height: 0.17 };

/** A tank that is `share` full around its boxes and pendulum. */
export async function filled(share, { tank = SMALL, boxes = [], face, ...options } = {}) {
  const fluid = await createFluid({ ...tank, ...options });
  for (const [n, box] of boxes.entries()) fluid.setSolid(`${n}`, box);
  if (face) fluid.hang(face);
  fluid.setCount(Math.round(share * fluid.capacity));
  return fluid;
}

/** The box of a fluid's pendulum, now. */
export function boxOf(fluid, { width, height, arm } = FACE) {
  const { x, y, angle } = fluid.pendulum;
  return { x: x + arm * Math.sin(angle), y: y - arm * Math.cos(angle), width, height, angle };
}

/** How far inside a box a point is; negative outside. */
export function depthIn({ x, y, width, height, angle = 0 }, px, py) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return Math.min(
    width / 2 - Math.abs(cos * (px - x) + sin * (py - y)),
    height / 2 - Math.abs(cos * (py - y) - sin * (px - x)),
  );
}

/** Every particle is there, finite, in the tank, outside the boxes and slower than `fastest`. */
export function assertWhole(fluid, count, boxes = [], fastest = 60) {
  const { width, height } = fluid;
  const { x, y, vx, vy } = fluid.particles();
  assert.equal(x.length, count);
  for (let p = 0; p < count; p++) {
    if (!(x[p] >= 0 && x[p] <= width && y[p] >= 0 && y[p] <= height))
      assert.fail(`(${x[p]}, ${y[p]}) is outside the tank`);
    if (!(vx[p] ** 2 + vy[p] ** 2 < fastest ** 2)) assert.fail(`a particle moves at (${vx[p]}, ${vy[p]})`);
  }
  for (const box of boxes) {
    const reach = Math.hypot(box.width, box.height) / 2;
    for (let p = 0; p < count; p++) {
      if (Math.abs(x[p] - box.x) < reach && depthIn(box, x[p], y[p]) > 1e-4)
        assert.fail(`(${x[p]}, ${y[p]}) is in a solid`);
    }
  }
}

export function assertBelow(value, limit, what = 'the value') {
  assert.ok(value <= limit, `${what} is ${value}, above ${limit}`);
}

export function assertNear(value, right, within, what = 'the value') {
  assert.ok(Math.abs(value - right) <= within, `${what} is ${value}, not within ${within} of ${right}`);
}

export const assertStill = (fluid) => assertBelow(fluid.measure().speed, 0.01, 'the rms speed');
