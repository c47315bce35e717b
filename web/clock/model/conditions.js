// What the settings and the page allow the model.

/**
 * @typedef {object} Conditions
 * @property {boolean} inSight
 * @property {boolean} paused
 * @property {boolean} reduced whether only a touch may set anything moving: under reduced motion, and at night
 * @property {number} fill
 * @property {'auto' | keyof typeof import('./quality.js').BUDGETS} quality
 * @property {'auto' | 'alive' | 'still'} rest
 * @property {boolean} boat
 * @property {boolean} inky whether a touch lets out ink
 * @property {boolean} sky whether there is one for a pour to fall from
 */

/** Those of a model that has been told none. @type {Conditions} */
export const UNSEEN = {
  inSight: false,
  paused: false,
  reduced: false,
  fill: 1,
  quality: 'auto',
  rest: 'auto',
  boat: false,
  inky: false,
  sky: false,
};
