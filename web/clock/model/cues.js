// The motions with which the clock marks a moment by itself.

/** @import { Solid } from './geometry.js' */
/** @import { Model } from './model.js' */

/** The wave that the page opens with and the one on the hour, and the face's swing then, in radians a second. */
const OPENING_SLOSH = 0.3;
const CHIME_SLOSH = 0.15;
const CHIME_SPIN = 1.1;
/** At the end of a timer the face swings like a bell. */
const BELL_SPIN = 3;

/**
 * Starts the wave that a new clock opens with.
 * @param {Model} model
 */
export function open(model) {
  model.revision++;
  if (model.activity.name === 'moving') model.water?.slosh(OPENING_SLOSH);
}

/**
 * Marks the hour.
 * @param {Model} model
 */
export function chime(model) {
  if (model.conditions.paused) return;
  model.hanger.shift();
  model.disturb();
  if (model.conditions.reduced) return;
  model.water?.swing(CHIME_SPIN);
  model.water?.slosh(CHIME_SLOSH);
}

/**
 * @param {Model} model
 * @param {Solid[]} numerals new ones, around which the water leaps
 */
export function splash(model, numerals) {
  if (!model.animated || !model.stepping) return;
  const level = model.gauge?.level(model.share) ?? 0;
  for (const { left, right, bottom, top } of numerals) {
    if (bottom < level) model.water?.splash({ x: (left + right) / 2, y: Math.min(level, top) }, right - left);
  }
}

/**
 * Marks the end of a timer.
 * @param {Model} model
 */
export function ring(model) {
  if (!model.animated) return;
  model.wake();
  model.water?.swing(BELL_SPIN);
}
