/** What the tanks are asked to run and show. */

/** @import { OUTLINES } from '../solver/inspect.js' */
/** @import { SCENES } from './scenes.js' */

/**
 * What each tank has for itself.
 * @typedef {Omit<import('../solver/options.js').Options, 'cellSize' | 'profile' | 'threads'> &
 *   { outline: (typeof OUTLINES)[number] }} Methods
 */

/**
 * What a stop of the tour sets up.
 * @typedef {object} Setup
 * @property {keyof typeof SCENES} scene
 * @property {number} grid cells across a tank
 * @property {'none' | 'cells' | 'pressure' | 'divergence' | 'density'} field
 * @property {boolean} particles
 * @property {boolean} velocities
 * @property {boolean} surface
 * @property {Partial<Methods>} a
 * @property {Partial<Methods>} b
 */

export const TANKS = /** @type {const} */ (['a', 'b']);

/** @typedef {(typeof TANKS)[number]} Tank */
