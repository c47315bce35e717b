/** Steps and draws both tanks, away from the page's thread: however long a step takes, the controls go on working. */
import { inspect } from '../solver/inspect.js';
import { createFluidOnOneThread } from '../solver/loader.js';
import { paint } from './painter.js';
import { bodyAt } from './solids.js';
import { Trial } from './trial.js';

/**
 * @typedef {object} Order
 * @property {import('./setup.js').Setup} setup
 * @property {boolean} restart
 * @property {number} steps the most to take
 * @property {import('./trial.js').Stir | null} stir
 * @property {{ x: number, y: number } | null} press where the pointer has gone down since the last order
 * @property {boolean} dragging whether it is still down
 * @property {import('./painter.js').View} view
 */

/** @typedef {ReturnType<typeof report>} Report */

/**
 * @typedef {object} Frame
 * @property {boolean} restarted
 * @property {number} steps how many were taken
 * @property {number} time
 * @property {import('./setup.js').Methods} defaults
 * @property {Report[]} tanks
 */

/** Milliseconds of stepping after which a frame is shown as it is. */
const PATIENCE = 30;

/** @type {Trial[]} */
let trials = [];

/** @param {Trial} trial @param {Partial<import('./setup.js').Methods>} methods @param {Order} order */
function report(trial, methods, { setup, view, stir }) {
  const { fluid, defaults } = trial;
  const fields = inspect(fluid);
  const { energy, angularMomentum } = fluid.measure();
  return {
    picture: paint(trial, fields, setup, { ...defaults, ...methods }, view, stir),
    energy,
    momentum: angularMomentum,
    volume: fields.volume,
    residuals: fields.residuals,
    timings: fluid.timings(),
  };
}

/** @param {Order} order @returns {Promise<Frame>} */
async function carryOut(order) {
  const { setup, restart, stir, press } = order;
  const methods = [setup.a, setup.b];
  if (restart) {
    for (const trial of trials) trial.fluid.dispose();
    trials = await Promise.all(methods.map((chosen) => Trial.start(createFluidOnOneThread, setup, chosen)));
  }
  for (const [n, trial] of trials.entries()) trial.choose(methods[n]);
  if (press) for (const trial of trials) trial.hold(bodyAt(trial, press), press);

  const deadline = performance.now() + PATIENCE;
  let steps = 0;
  do {
    if (stir) for (const trial of trials) trial.push(stir);
    if (!order.steps) break;
    // The first to step finds the caches cold, so they take turns.
    for (const trial of trials[0].steps % 2 ? trials : trials.toReversed()) trial.step();
  } while (++steps < order.steps && performance.now() < deadline);
  if (!order.dragging) for (const trial of trials) trial.hold(undefined);

  const [{ time, defaults }] = trials;
  const tanks = trials.map((trial, n) => report(trial, methods[n], order));
  return { restarted: restart, steps, time, defaults, tanks };
}

self.onmessage = ({ data }) =>
  carryOut(data).then(
    (frame) => postMessage(frame, { transfer: frame.tanks.map((tank) => tank.picture) }),
    reportError,
  );
