// What the clock's fluid does without: a choice of methods, water of any shape, and figures about its own work.
import { Fluid, writeRegion } from './fluid.js';
import { METHODS } from './methods.js';
import { object } from './module.js';

/** @import { Region } from './fluid.js' */
/** @import { Options } from './options.js' */

const PHASES = /** @type {const} */ (['sort', 'solids', 'scatter', 'grid', 'pressure', 'drift', 'advect', 'gather']);

export class FullFluid extends Fluid {
  #times = new Float64Array(PHASES.length);

  /** @param {import('./module.js').Module} module @param {ConstructorParameters<typeof Fluid>[1]} options */
  constructor(module, options) {
    module.methods = METHODS;
    super(module, options);
    this.setOptions({ profile: options.profile });
  }

  /** Changes any options. A new `cellSize` or `particlesPerCell` resamples the water. @override @param {Partial<Options>} options */
  setOptions(options) {
    super.setOptions(options);
    const { exports, handle } = this.module;
    if (options.profile !== undefined) exports.clep_use_host_clock(handle, +options.profile);
  }

  /**
   * Fills a rectangle whose lower left corner is `x`, `y`, or with `round` the ellipse in it, around any solid and water.
   * @param {Region & { round?: boolean }} water
   */
  addWater(water) {
    const { module } = this;
    writeRegion(module.doubles, object(water, 'water'));
    module.ints[14] = water.round ? 1 : 0;
    module.ask(module.exports.clep_add_water);
  }

  /** How many substeps, each with one pressure solve, the last step took. */
  get substeps() {
    return this.module.ask(this.module.exports.clep_get_profile)[PHASES.length];
  }

  /** How many iterations the last step's pressure solves took in all. */
  get iterations() {
    return this.module.ask(this.module.exports.clep_get_profile)[PHASES.length + 1];
  }

  /** Milliseconds in each phase since the last call. Needs the option `profile`. */
  timings() {
    const totals = this.module.ask(this.module.exports.clep_get_profile);
    const spent = PHASES.map((phase, n) => [phase, totals[n] - this.#times[n]]);
    this.#times.set(totals.subarray(0, PHASES.length));
    return /** @type {Record<(typeof PHASES)[number], number>} */ (Object.fromEntries(spent));
  }
}
