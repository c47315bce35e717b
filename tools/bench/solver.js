// The sections that time the solver alone. They run unchanged under Node and in Chromium.
/** @import { Figure } from '../figures.js' */
/** @import { Workload } from '../yardstick/workloads.js' */
/** @import { Bench, Section } from './tanks.js' */
import { OTHERS, SCENES, STANDARD } from '../yardstick/workloads.js';
import { calls } from './calls.js';
import { race } from './race.js';
import { bodies, fling, memory, methods, scale, sparse, threads } from './scaling.js';

/**
 * @param {Record<string, Workload>} workloads
 * @param {(peer: string) => boolean} runs whether a peer takes part
 * @param {number} [share] of the usual time
 * @returns {Section}
 */
const races = (workloads, runs, share = 1) =>
  async function* (bench) {
    const peers = Object.fromEntries(Object.entries(bench.peers).filter(([name]) => runs(name)));
    for (const [title, workload] of Object.entries(workloads)) {
      if (title.includes(bench.only)) yield* race({ ...bench, peers, seconds: share * bench.seconds }, title, workload);
    }
  };

const AGAINST_LIQUIDFUN = { 'dam break': STANDARD['dam break'], '32 floating': SCENES['32 floating'] };

/** @type {Record<string, Section>} */
export const SOLVER_SECTIONS = {
  speed: races(STANDARD, (peer) => peer !== 'liquidfun'),
  scenes: races(SCENES, (peer) => peer === 'baseline'),
  others: races(OTHERS, (peer) => peer === 'baseline'),
  liquidfun: races(AGAINST_LIQUIDFUN, (peer) => peer === 'liquidfun', 1 / 4),
  bodies,
  scale,
  threads,
  sparse,
  fling,
  memory,
  methods,
  calls,
};

/**
 * @typedef {object} Plan what to run, in a form that can be sent to a page
 * @property {string} section
 * @property {Record<string, string>} modules the URL of each peer's module by its name
 * @property {number} seconds
 * @property {string} only
 */

/** @param {Plan} plan @param {(figure: Figure) => unknown} report */
export async function runSection({ section, modules, seconds, only }, report) {
  const { createFluid, outline } = await import(new URL('../../dist/solver.js', import.meta.url).href);
  /** @type {Bench['peers']} */
  const peers = {};
  for (const [name, url] of Object.entries(modules)) peers[name] = (await import(url)).createFluid;
  for await (const figure of SOLVER_SECTIONS[section]({ createFluid, outline, peers, seconds, only }))
    await report(figure);
}
