// Water that is squeezed out from between two surfaces stays on its own side of both.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { spread } from '../../tools/soak/watch.js';
import { run } from '../../tools/yardstick/pool.js';
import { lean } from '../../tools/yardstick/workloads.js';
import { createFluid } from './water.js';

const CELL = 0.04;
const THICKNESSES = [0.01, 0.04, 0.16];

const rectangle = (x, y) => [-x, -y, x, -y, x, y, -x, y];
/** A closed box whose hole reaches so far from its centre. */
const hull = ({ x, y, wall }) => [rectangle(x + wall, y + wall), rectangle(x, y)];

function countInside(fluid, id, hole) {
  const pose = fluid.solid(id);
  const [cos, sin] = [Math.cos(pose.angle), Math.sin(pose.angle)];
  const { x, y } = fluid.particles();
  const isInside = (dx, dy) =>
    Math.abs(dx * cos + dy * sin) < hole.x + hole.wall / 2 && Math.abs(dy * cos - dx * sin) < hole.y + hole.wall / 2;
  return x.filter((_, p) => isInside(x[p] - pose.x, y[p] - pose.y)).length;
}

/** A gap that closes at 0.6 m/s, and the speed that a solid is told of: none, if it is only set down anew each frame. */
function closing(t, told) {
  const gap = Math.max(0, 0.3 - 0.6 * t);
  return { gap, speed: told && gap > 0.001 ? 0.6 : 0 };
}

for (const told of [true, false]) {
  const how = told ? 'driven' : 'set down frame by frame';

  test(`a hull that is ${how} to the floor stays dry`, async () => {
    for (const [n, wall] of [0.01, 0.01, 0.01, ...THICKNESSES].entries()) {
      const fluid = await createFluid({ width: 3, height: 1.2, cellSize: CELL });
      fluid.addWater({ x: 0, y: 0, width: 3, height: 0.18 + 0.01 * n });
      const hole = { x: 0.44 + 0.05 * n, y: 0.2, wall };
      run(fluid, 1, (t) => {
        const { gap, speed } = closing(t, told);
        fluid.setSolid('hull', { x: 1.539 + 0.013 * n, y: gap + hole.y + wall, vy: -speed, outline: hull(hole) });
      });
      assert.equal(countInside(fluid, 'hull', hole), 0, `with walls of ${wall}`);
    }
  });

  test(`a block that is ${how} against a dam presses no water through it`, async () => {
    for (const wall of THICKNESSES) {
      const fluid = await createFluid({ width: 3, height: 2, cellSize: CELL });
      const face = 2.02;
      fluid.setSolid('dam', { x: face + wall / 2, y: 1, width: wall, height: 3 });
      fluid.addWater({ x: 0, y: 0, width: face, height: 1.2 });
      fluid.addWater({ x: face + wall, y: 0, width: 1, height: 1 });
      const behind = () => fluid.particles().x.filter((x) => x > face + wall / 2).length;
      const before = behind();
      run(fluid, 1, (t) => {
        const { gap, speed } = closing(t, told);
        fluid.setSolid('block', { x: face - 0.2 - gap, y: 0.5, width: 0.4, height: 1, vx: speed });
      });
      assert.equal(behind(), before, `with a dam of ${wall}`);
    }
  });
}

test('closed hulls keep what they hold while they are flung against each other and the walls', async () => {
  for (let trial = 0; trial < 6; trial++) {
    const fluid = await createFluid({ width: 2.4, height: 1.6, cellSize: CELL });
    const holes = [0.3, 0.9, 2.5, 20].map((density, n) => {
      const draw = 4 * trial + n;
      const hole = { x: 0.08 + 0.1 * spread(draw), y: 0.08 + 0.1 * spread(draw, 1), wall: n % 2 ? 0.04 : 0.07 };
      const pose = { x: 0.32 + 0.58 * n, y: 0.35 + 0.9 * spread(3 * draw), angle: draw };
      fluid.setSolid(`${n}`, { ...pose, outline: hull(hole), density });
      return hole;
    });
    fluid.addWater({ x: 0, y: 0, width: 2.4, height: 0.8 });
    const counts = () => holes.map((hole, n) => countInside(fluid, `${n}`, hole));
    const before = counts();
    const held = `${trial % 4}`;
    fluid.grab(held, fluid.solid(held).x, fluid.solid(held).y);
    run(fluid, 5, (t) => {
      const move = 100 * trial + Math.floor(2 * t);
      fluid.moveGrip(held, 2.4 * spread(move), 1.6 * spread(move, 1));
      lean(fluid, 2 * Math.PI * spread(10 * trial + Math.floor(t / 1.5)));
    });
    assert.deepEqual(counts(), before, `in trial ${trial}`);
  }
});
