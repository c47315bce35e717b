// Our solver, with its default options, against the others on one workload.
/** @import { Figure } from '../figures.js' */
/** @import { Peer } from '../yardstick/peer.js' */
/** @import { Bench } from './solver.js' */
/** @import { Workload } from '../yardstick/workloads.js' */
import { brief } from '../figures.js';
import { mean, median, quantile } from '../statistics.js';
import { stage, tankOf } from '../yardstick/workloads.js';
import { alternate } from './timing.js';

const TIMES_THE_BASELINE = 20;

/**
 * A time counts only for real water: all there, out of the box, and, until chaos sets in, where the baseline's is.
 * @param {Peer} ours @param {number} count @param {Peer | undefined} baseline @param {Workload} workload @param {number} t
 */
function checkWater(ours, count, baseline, { width, height, rows, solid }, t) {
  const { x, y } = ours.particles();
  if (x.length !== count) throw new Error('the particle count changed');
  if (!x.every((_, p) => x[p] >= 0 && x[p] <= width && y[p] >= 0 && y[p] <= height))
    throw new Error('a particle left the tank');
  const box = solid?.(width, height, t);
  if (box) {
    const core = Math.min(box.width, box.height) / 2 - height / rows;
    if (x.some((_, p) => Math.hypot(x[p] - box.x, y[p] - box.y) < core))
      throw new Error('a particle is inside the box');
  } else if (baseline && t <= 0.75 && Math.abs(mean(x) - mean(baseline.particles().x)) > 0.05 * width) {
    throw new Error('the water does not move as the baseline does');
  }
}

/** @param {Peer} fluid @param {number[]} times */
const describe = ({ count, memoryBytes }, times) =>
  [
    `${brief(count)} particles`,
    `median ${brief(median(times))} ms`,
    `99th percentile ${brief(quantile(times, 0.99))} ms`,
  ]
    .concat(memoryBytes ? `${brief(memoryBytes / 1e6)} MB` : [])
    .join(', ');

/** @param {Bench} bench @param {string} title @param {Workload} workload @returns {AsyncGenerator<Figure>} */
export async function* race({ createFluid, peers, seconds }, title, workload) {
  const tank = tankOf(workload);
  const ours = await createFluid(tank);
  // Reading the clock between phases costs a little, so the phases are timed on a twin.
  const twin = await createFluid({ ...tank, profile: true });
  const names = Object.keys(peers);
  const others = await Promise.all(names.map((name) => peers[name](tank)));
  const fluids = [ours, twin, ...others];
  const runners = fluids.map((fluid) => stage(fluid, workload));
  const count = ours.count;
  const [times, , ...otherTimes] = alternate(runners, seconds, (t) => {
    if (t === 0) twin.timings();
    checkWater(ours, count, others[names.indexOf('baseline')], workload, t);
  });

  yield { what: `${title}: step`, value: mean(times), unit: 'ms', note: describe(ours, times) };
  for (const [phase, ms] of Object.entries(twin.timings()))
    yield { what: `    ${phase}`, value: ms / times.length, unit: 'ms' };
  for (const [index, name] of names.entries()) {
    const ms = mean(otherTimes[index]);
    yield {
      what: `  speed against ${name}`,
      // Having fewer particles earns no credit.
      value: (Math.min(1, count / others[index].count) * ms) / mean(times),
      unit: 'x',
      atLeast: name === 'baseline' ? TIMES_THE_BASELINE : undefined,
      note: `mean ${brief(ms)} ms, ${describe(others[index], otherTimes[index])}`,
    };
  }
  for (const fluid of fluids) fluid.dispose();
}
