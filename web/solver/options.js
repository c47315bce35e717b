// `clep_options` in src/clepsydra.h, field by field.
import { integer, number, object } from './module.js';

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
 * @property {'flip' | 'pic' | 'apic' | 'narrow-band'} transfer
 * @property {'linear' | 'quadratic' | 'cubic'} kernel
 * @property {'multigrid' | 'mic' | 'jacobi' | 'sor'} pressure
 * @property {'rk2' | 'euler' | 'rk3'} advection
 * @property {'projection' | 'separation' | 'reseed' | 'none'} drift
 * @property {boolean} profile whether to time each phase of a step, for `timings()`
 */

const REALS = ['cellSize', 'drag', 'viscosity', 'flipRatio', 'cfl', 'tolerance', 'overRelaxation'];
const INTEGERS = ['maxIterations', 'particlesPerCell'];

/** The options that take a word of 32 bits. @param {object} methods */
const wordsOf = (methods) => [...INTEGERS, ...Object.keys(methods)];

/** Writes options over those in the mailbox. @param {import('./module.js').Module} module @param {Partial<Options>} options */
export function writeOptions({ doubles, ints, methods }, options) {
  const words = wordsOf(methods);
  for (const [name, value] of Object.entries(object(options, 'options'))) {
    const choices = methods[name];
    const word = 2 * REALS.length + words.indexOf(name);
    if (value === undefined) continue;
    if (REALS.includes(name)) doubles[REALS.indexOf(name)] = number(value, name);
    else if (INTEGERS.includes(name)) ints[word] = integer(value, name);
    else if (words.includes(name) && choices) {
      if (!choices.includes(value)) throw new RangeError(`${name} must be one of ${choices.join(', ')}`);
      ints[word] = choices.indexOf(value);
    } else if (name !== 'profile') throw new TypeError(`${name} is not an option`);
    else if (typeof value !== 'boolean') throw new TypeError('profile must be true or false');
  }
}

/** Reads the options in the mailbox. @param {import('./module.js').Module} module */
export function readOptions({ doubles, ints, methods }) {
  const words = ints.subarray(2 * REALS.length);
  return /** @type {Omit<Options, 'profile'>} */ (
    Object.fromEntries([
      ...REALS.map((name, n) => [name, doubles[n]]),
      ...wordsOf(methods).map((name, n) => [name, methods[name]?.[words[n]] ?? words[n]]),
    ])
  );
}
