// How the step's time and memory change with the tank, its contents and the methods.
import { brief } from '../figures.js';
import { mean, median, quantile, sum } from '../statistics.js';
import { FACE, FRAME, pageTank, scatterBodies } from '../yardstick/workloads.js';
import { damBreak, FULL, rocked } from './tanks.js';
import { alternate } from './timing.js';

/** @import { Section } from './tanks.js' */

/**
 * The mean step of each tank.
 * @param {{ advance: (frame: number) => void }[]} tanks
 * @param {number} seconds
 */
function timeSteps(tanks, seconds) {
  const runners = tanks.map(({ advance }) => advance);
  return alternate(runners, seconds).map(mean);
}

/** @type {Section} */
export async function* scale(bench) {
  const tanks = [await damBreak(bench, FULL), await damBreak(bench, 10 * FULL)];
  const fluids = tanks.map(({ fluid }) => fluid);
  const solves = fluids.map(() => 0);
  const runners = tanks.map(({ fluid, advance }, index) => {
    return (/** @type {number} */ frame) => {
      advance(frame);
      if (frame >= 0) solves[index] += fluid.substeps;
    };
  });
  const times = alternate(runners, bench.seconds / 2);
  const costs = fluids.map((fluid, index) => (1e6 * sum(times[index])) / fluid.count / solves[index]);
  for (const [index, { count, memoryBytes }] of fluids.entries()) {
    const of = `${brief(count)} particles`;
    yield { of, what: 'Step, ms', value: mean(times[index]) };
    yield { of, what: 'Memory, MB', value: memoryBytes / 1e6 };
    yield { of, what: 'Time per particle and pressure solve, ns', value: costs[index] };
    yield { of, what: "That over the smaller tank's", value: costs[index] / costs[0], atMost: 1.5 };
  }
}

/** The least that two threads gain on so many particles. The longest run comes first, while a new browser is still busy. */
const ON_TWO_THREADS = [{ count: 800_000, atLeast: 1.6 }, { count: FULL, atLeast: 1.3 }, { count: FULL / 4 }];

/** @type {Section} */
export async function* threads(bench) {
  for (const { count, atLeast } of ON_TWO_THREADS) {
    const tanks = [await damBreak(bench, count), await damBreak(bench, count, { threads: 2 })];
    const [one, two] = timeSteps(tanks, bench.seconds);
    const of = `${brief(count)} particles`;
    yield { of, what: 'Step on two threads, ms', value: two };
    yield { of, what: 'Times as fast as on one', value: one / two, atLeast };
    // Amdahl's law, with all that two threads lose put down to work that is not shared.
    const unshared = Math.max(0, (2 * two) / one - 1);
    for (const cores of [4, 8])
      yield { of, what: `Estimate for ${cores} cores`, value: 1 / (unshared + (1 - unshared) / cores) };
    for (const { fluid } of tanks) fluid.dispose();
  }
}

/** @type {Section} */
export async function* sparse(bench) {
  const directions = Object.entries({ down: 0, right: 90, up: 180, left: 270, 'into a corner': 40 });
  const tanks = [await rocked(bench)];
  for (const [, degrees] of directions)
    tanks.push(await rocked(bench, { count: FULL / 20, down: (degrees * Math.PI) / 180 }));
  const [full, ...others] = timeSteps(tanks, bench.seconds);
  for (const [index, [name]] of directions.entries()) {
    yield { of: `gravity ${name}`, what: 'A tank 5% full over a full one', value: others[index] / full, atMost: 0.2 };
  }
}

/** @type {Section} */
export async function* fling({ createFluid, seconds }) {
  const fluid = await createFluid(pageTank());
  fluid.hang(FACE);
  fluid.setCount(FULL);
  let warmBytes = 0;
  /** Three times a second the pin is sent, in one frame, to a far point of the page. @param {number} frame */
  const advance = (frame) => {
    const leap = Math.floor(frame / 20);
    fluid.movePin(
      fluid.width * (0.5 + 0.45 * Math.sin(2.4 * leap)),
      fluid.height * (0.55 + 0.4 * Math.cos(1.7 * leap)),
    );
    fluid.step(FRAME);
  };
  const [times] = alternate([advance], 3 * seconds, () => {
    warmBytes ||= fluid.memoryBytes;
  });
  yield { what: '99th-percentile step over the median', value: quantile(times, 0.99) / median(times), atMost: 2.5 };
  yield { what: 'Memory, MB', value: fluid.memoryBytes / 1e6, atMost: 16 };
  yield { what: 'Its growth, bytes', value: fluid.memoryBytes - warmBytes, atMost: 0 };
}

/** The most that a step may take with so many floating bodies, in steps of the same tank with none. */
const WITH_BODIES = { 32: 1.5, 200: 3 };

/** @type {Section} */
export async function* bodies(bench) {
  const limits = Object.entries(WITH_BODIES);
  const tanks = [];
  for (const count of [0, ...limits.map(([count]) => Number(count))]) {
    const tank = await rocked(bench, { count: 0.75 * FULL });
    scatterBodies(tank.fluid, tank.fluid, count);
    for (let frame = -120; frame < 0; frame++) tank.advance(frame); // they fall in
    tanks.push(tank);
  }
  const [none, ...others] = timeSteps(tanks, bench.seconds);
  yield { of: 'no body', what: 'Step, ms', value: none };
  for (const [index, [count, atMost]] of limits.entries()) {
    yield { of: `${count} bodies`, what: 'Step, ms', value: others[index] };
    yield { of: `${count} bodies`, what: `That over the step with none`, value: others[index] / none, atMost };
  }
}

/** @type {Section} */
export async function* memory({ createFluid }) {
  for (const full of [FULL, 10 * FULL]) {
    const tank = pageTank(full);
    const made = await createFluid(tank);
    const grown = await createFluid({ ...tank, width: tank.width / 2, height: tank.height / 2 });
    for (let percent = 52; percent <= 100; percent += 2) {
      grown.resize((tank.width * percent) / 100, (tank.height * percent) / 100);
      grown.step(FRAME);
    }
    for (const fluid of [made, grown]) {
      fluid.setCount(full);
      fluid.step(FRAME);
    }
    const of = `${brief(full)} particles`;
    yield { of, what: 'Bytes a cell', value: made.memoryBytes / (made.cols * made.rows), atMost: 200 };
    yield { of, what: 'Grown by degrees, over made whole', value: grown.memoryBytes / made.memoryBytes, atMost: 1.5 };
  }
}

/** The most that each may take, in steps with the defaults. */
const METHODS = [
  { options: { transfer: 'apic' }, atMost: 2 },
  { options: { transfer: 'narrow-band' }, atMost: 1.3 },
  { options: { kernel: 'quadratic' }, atMost: 3 },
];

/** @type {Section} */
export async function* methods(bench) {
  const tanks = await Promise.all([{ options: {} }, ...METHODS].map(({ options }) => damBreak(bench, FULL, options)));
  const [usual, ...others] = timeSteps(tanks, bench.seconds / 2);
  for (const [index, { options, atMost }] of METHODS.entries()) {
    yield { what: `\`${Object.entries(options)[0].join(': ')}\`, in steps`, value: others[index] / usual, atMost };
  }
}
