// What a visitor does to the model.
import { INK } from './ink.js';

/** @import { Point } from './geometry.js' */
/** @import { Model } from './model.js' */

/**
 * @param {Model} model
 * @param {Point} point
 */
export function dragPin(model, point) {
  model.hanger.drag(point);
  answerPin(model);
}

/**
 * @param {Model} model
 * @returns {Point | null} the place to remember
 */
export function dropPin(model) {
  model.hanger.drop();
  answerPin(model);
  return model.hanger.chosen;
}

/** @param {Model} model */
export function resetPin(model) {
  model.hanger.choose(null);
  answerPin(model);
}

/**
 * Turns gravity. A level drawn with no solver cannot turn.
 * @param {Model} model
 * @param {number} angle
 */
export function turn(model, angle) {
  const { water, hanger } = model;
  if (!water || angle === model.gravity) return;
  const { scale } = hanger.rest;
  water.turn(angle);
  hanger.turn(angle);
  if (scale !== hanger.rest.scale) hanger.resize(water);
  // The gauge is that of an upright tank, and so still holds.
  model.hold(model.share);
  answer(model);
}

/**
 * Drags the water along a pointer's stroke.
 * @param {Model} model
 * @param {Point} from
 * @param {Point} to
 * @param {number} seconds
 */
export function stir(model, from, to, seconds) {
  const { paused, inky } = model.conditions;
  if (paused) return;
  model.wake();
  if (inky) model.ink.letOut(model.now());
  model.water?.stir(from, to, seconds, inky ? INK : undefined);
}

/**
 * @param {Model} model
 * @param {Point} acceleration of the device, in metres a second squared
 */
export function shake(model, acceleration) {
  if (model.conditions.paused) return;
  model.wake();
  model.water?.shake(acceleration);
}

/**
 * @param {Model} model
 * @param {string} id of a float, or of the boat
 * @param {Point} point where the hand takes hold of it, or has taken it since
 */
export function dragBody(model, id, point) {
  if (!model.water || model.conditions.paused) return;
  model.wake();
  model.water.dragBody(id, point);
}

/** @param {Model} model */
export function dropBody(model) {
  model.water?.letGo();
  if (!model.conditions.paused) model.wake();
}

/** @param {Model} model whose pin has a new place */
function answerPin(model) {
  model.regauge();
  answer(model);
}

/**
 * The water answers a touch unless it is paused, even under reduced motion.
 * @param {Model} model
 */
function answer(model) {
  if (model.conditions.paused) model.layStill();
  else model.wake();
}
