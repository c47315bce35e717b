// One tank of free bodies and dyed water is thrown about, poured into, drained, reshaped and left to settle, over and over.
import { sum } from '../statistics.js';
import { run, stateOf } from '../yardstick/pool.js';
import { lean } from '../yardstick/workloads.js';
import { growth, memoryOf, spread, strays, Worst } from './watch.js';

/** @import { Fluid } from '../../web/solver/fluid.js' */

const TANK = { width: 3.6, height: 2.4, cellSize: 0.04 };
const DYES = [0, 0xff0000ff, 0x00ff0080, 0x0000ffff];
const DENSITIES = [0.02, 0.3, 0.6, 0.95, 2.5, 20, 0.5];
const SHAPES = [
  { radius: 0.12 },
  { width: 0.45, height: 0.14, radius: 0.03 },
  { outline: [[-0.2, -0.1, 0.2, -0.1, 0.2, 0.15, 0.18, 0.15, 0.18, -0.08, -0.18, -0.08, -0.18, 0.15, -0.2, 0.15]] },
  { outline: [0.15, 0.07].map((half) => [-half, -half, half, -half, half, half, -half, half]) },
];
const IDS = Array.from({ length: 12 }, (_, n) => `body ${n}`);

/**
 * Lets a new body go near the top, in place of an old one.
 * @param {Fluid} fluid
 * @param {number} n
 */
function drop(fluid, n) {
  const place = { x: (0.1 + 0.8 * spread(n)) * fluid.width, y: (0.6 + 0.3 * spread(n, 1)) * fluid.height, angle: n };
  fluid.setSolid(IDS[n % IDS.length], {
    ...place,
    ...SHAPES[n % SHAPES.length],
    density: DENSITIES[n % DENSITIES.length],
  });
}

/** How many particles have each dye. @param {Fluid} fluid */
function tally(fluid) {
  const { dye } = fluid.particles();
  return DYES.map((colour) => dye.filter((value) => value === colour).length);
}

/**
 * Pours for six seconds while a body is flung about and gravity turns. Returns how many particles were poured.
 * @param {Fluid} fluid
 * @param {number} round
 */
function trouble(fluid, round) {
  const id = IDS[(5 * round) % IDS.length];
  let poured = 0;
  drop(fluid, IDS.length + round);
  if (round % 3 === 0) fluid.resize(fluid.height, fluid.width);
  const { x, y } = stateOf(fluid, id);
  fluid.grab(id, x, y);
  run(fluid, 6, (t) => {
    const move = 100 * round + Math.floor(2 * t);
    lean(fluid, round % 2 ? 0 : 2 * Math.PI * spread(10 * round + Math.floor(t / 1.5)));
    fluid.moveGrip(id, spread(move) * fluid.width, spread(move, 1) * fluid.height);
    const tap = { x: spread(round) * fluid.width, y: 0.9 * fluid.height, width: 0.1, speed: 2, angle: Math.sin(round) };
    fluid.pour({ ...tap, count: 4, dye: DYES[round % DYES.length] });
    poured += 4;
  });
  fluid.release(id);
  lean(fluid, 0);
  return poured;
}

/**
 * @param {import('../yardstick/pool.js').CreateFluid} createFluid
 * @param {{ rounds: number }} length a round is 36 s
 * @returns {Promise<import('../figures.js').Figure[]>}
 */
export async function play(createFluid, { rounds }) {
  const fluid = await createFluid(TANK);
  fluid.addWater({ x: 0, y: 0, width: TANK.width, height: 0.4 * TANK.height });
  for (const n of IDS.keys()) drop(fluid, n);
  const usual = fluid.count;
  const worst = new Worst();
  let warm = memoryOf(fluid);
  for (let round = 1; round <= rounds; round++) {
    const expected = tally(fluid);
    expected[round % DYES.length] += trouble(fluid, round);
    const dye = sum(tally(fluid).map((count, n) => Math.abs(count - expected[n])));
    let count = sum(expected);
    run(fluid, 30, (t) => {
      const drain = { x: 0, y: 0, width: fluid.width, height: 2 * fluid.cellSize };
      if (t < 5 && count > usual) count -= fluid.removeWater(drain);
    });
    const poses = IDS.map((id) => stateOf(fluid, id));
    const errors = {
      dye,
      strays: strays(fluid, count),
      lost: poses.filter(({ x, y }) => !(x > 0 && x < fluid.width && y > 0 && y < fluid.height)).length,
      water: 1000 * fluid.measure().speed,
      bodies: 1000 * Math.max(...poses.map(({ vx, vy }) => Math.hypot(vx, vy))),
    };
    worst.add(errors, `round ${round}`);
    if (round === Math.ceil(rounds / 4)) warm = memoryOf(fluid);
  }
  return [
    { what: 'Particles lost, gained, outside the tank or not finite', ...worst.of.strays, atMost: 0 },
    { what: 'Particles whose dye changed', ...worst.of.dye, atMost: 0 },
    { what: 'Bodies outside the tank or not finite', ...worst.of.lost, atMost: 0 },
    // Thin cups go on rocking. These two limits leave room for that, and none for a heap that throws the water about.
    { what: 'Rms speed of the water 25 s after the drain, mm/s', ...worst.of.water, atMost: 120 },
    { what: 'Speed of the fastest body then, mm/s', ...worst.of.bodies, atMost: 600 },
    ...growth(warm, memoryOf(fluid)),
  ];
}
