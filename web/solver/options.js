// A fluid's options: `clep_options`, with its methods as words.
import { choice, integer, object } from './arguments.js';
import {
  CLEP_MAX_THREADS,
  ClepAdvection,
  ClepDrift,
  ClepKernel,
  ClepPressure,
  ClepTransfer,
} from './generated/layout.js';

/** @import { ClepOptions } from './generated/layout.js' */

/** The values of each option that chooses a method, the default first. */
export const METHODS = /** @type {const} */ ({
  transfer: ClepTransfer,
  kernel: ClepKernel,
  pressure: ClepPressure,
  advection: ClepAdvection,
  drift: ClepDrift.map((name) => (name === 'no-drift-correction' ? 'none' : name)),
});

/**
 * @typedef {object} Options
 * @property {number} cellSize the side of a grid cell, in metres
 * @property {number} drag 1/s: the friction of a thin tank's glass; 0 gives ideal water
 * @property {number} viscosity m²/s, kinematic
 * @property {number} flipRatio the share of its own velocity that a particle keeps over 1/60 s
 * @property {number} cfl the most cells that a particle crosses in one substep of advection
 * @property {number} tolerance the error that the pressure solve may leave, as a share of the water's rms speed
 * @property {number} overRelaxation of `sor`
 * @property {number} maxIterations of the pressure solve
 * @property {number} particlesPerCell at rest density
 * @property {(typeof METHODS.transfer)[number]} transfer
 * @property {(typeof METHODS.kernel)[number]} kernel
 * @property {(typeof METHODS.pressure)[number]} pressure
 * @property {(typeof METHODS.advection)[number]} advection
 * @property {(typeof METHODS.drift)[number]} drift
 * @property {boolean} profile whether to time each phase of a step, for `timings()`
 * @property {number} threads how many a step runs on; fixed when the fluid is made
 */

/** @typedef {keyof ReturnType<ClepOptions['read']>} Field */

/** @type {Partial<Record<Field, readonly string[]>>} */
const CHOICES = METHODS;

/**
 * How many threads the options ask for, if they say.
 * @param {Partial<Options>} options
 */
export function threadsOf(options) {
  const { threads } = object(options, 'options');
  if (threads === undefined) return undefined;
  if (integer(threads, 'threads') >= 1 && threads <= CLEP_MAX_THREADS) return threads;
  throw new RangeError(`threads must be from 1 to ${CLEP_MAX_THREADS}`);
}

/**
 * Writes the options that are given over those in the struct.
 * @param {ClepOptions} struct
 * @param {Partial<Options>} options
 */
export function writeOptions(struct, options) {
  const { profile, threads: _, ...given } = object(options, 'options');
  if (profile !== undefined && typeof profile !== 'boolean') throw new TypeError('profile must be true or false');
  const fields = struct.read();
  for (const name of /** @type {Field[]} */ (Object.keys(given))) {
    const value = given[name];
    if (value === undefined) continue;
    if (!Object.keys(fields).includes(name)) throw new TypeError(`${name} is not an option`);
    const choices = CHOICES[name];
    struct[name] = choices ? choice(value, name, choices) : /** @type {number} */ (value);
  }
}

/**
 * @param {ClepOptions} struct
 * @returns {Omit<Options, 'profile' | 'threads'>}
 */
export const readOptions = (struct) => ({
  ...struct.read(),
  transfer: METHODS.transfer[struct.transfer],
  kernel: METHODS.kernel[struct.kernel],
  pressure: METHODS.pressure[struct.pressure],
  advection: METHODS.advection[struct.advection],
  drift: METHODS.drift[struct.drift],
});
