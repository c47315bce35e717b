/** What the plots show: the frames of one run, as columns of numbers. */

/** @import { Frame } from './lab-worker.js' */
/** @typedef {[x: number[], a: (number | null)[], b: (number | null)[]]} Columns */

/** Simulated seconds that are kept. */
const WINDOW = 30;
/** Steps over which the times are averaged, since a browser's clock is coarser than a phase. */
const TIMING_MEMORY = 30;
/** Milliseconds: how far the clocks of some browsers jump. */
const COARSEST_TICK = 1;
/** 1/s: where an exact zero goes on a logarithmic scale. */
const LEAST_RESIDUAL = 1e-9;

export class History {
  /** @type {{ time: number, tanks: { energy: number, volume: number, momentum: number }[] }[]} */
  #samples = [];
  #firstVolumes;
  /** @type {Float32Array[]} */
  #residuals = [];
  /** @type {number[][]} */
  #times = [[], []];
  /** @type {number[][]} */
  #lastTimes = [[], []];
  #steps = 0;

  /** @param {Frame} first */
  constructor(first) {
    this.#firstVolumes = first.tanks.map((tank) => tank.volume);
  }

  /** @param {Frame} frame */
  add({ time, restarted, tanks, ...frame }) {
    const steps = frame.steps + +restarted; // a run begins with a step of its own
    if (!steps) return;
    const sampled = tanks.map(({ energy, momentum, volume }, n) => ({
      energy,
      momentum,
      volume: (100 * volume) / this.#firstVolumes[n],
    }));
    this.#samples.push({ time, tanks: sampled });
    while (this.#samples[0].time < time - WINDOW) this.#samples.shift();
    this.#residuals = tanks.map((tank) => tank.residuals);

    this.#addTimes(
      tanks.map(({ timings }) => Object.values(timings)),
      steps,
    );
  }

  /** @param {number[][]} spent by tank and phase @param {number} steps */
  #addTimes(spent, steps) {
    const kept = Math.exp(-steps / TIMING_MEMORY);
    this.#steps = this.#steps * kept + steps;
    this.#times = spent.map((phases, n) =>
      phases.map((time, phase) => {
        // A leap that lasts one frame is the system running something else. A slow method counts from its second.
        const believed = Math.min(time, COARSEST_TICK + 3 * steps * (this.#lastTimes[n][phase] ?? time));
        return (this.#times[n][phase] ?? 0) * kept + believed;
      }),
    );
    this.#lastTimes = spent.map((phases) => phases.map((time) => time / steps));
  }

  /** @param {import('./tour.js').PlotName} plot @returns {Columns} */
  columns(plot) {
    if (plot === 'residual' || plot === 'phases') {
      const [a, b] =
        plot === 'residual'
          ? this.#residuals.map((all) => Array.from(all, (residual) => Math.max(residual, LEAST_RESIDUAL)))
          : this.#times.map((all) => all.map((spent) => spent / this.#steps));
      const x = [...(a.length > b.length ? a : b).keys()];
      return [x, x.map((n) => a[n] ?? null), x.map((n) => b[n] ?? null)];
    }
    const column = (/** @type {number} */ n) => this.#samples.map(({ tanks }) => tanks[n][plot]);
    return [this.#samples.map(({ time }) => time), column(0), column(1)];
  }
}
