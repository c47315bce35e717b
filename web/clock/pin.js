import { inReach, restingPlace } from './layout.js';
import { clamp } from './level.js';
import { STEP } from './pace.js';
import { wrapped } from './tilt.js';

/** @typedef {import('./layout.js').Point} Point @typedef {import('./layout.js').Layout} Layout */

/** Each hour the pin moves on round a circle of this many pixels, by an angle that never repeats. */
const SHIFT_RADIUS = 3;
const GOLDEN_ANGLE = 2.39996;
/** The angle that room is made for leads the face's by at most this, and turns at this many radians a second. */
const LEAD = 0.3;
const LEAN_RATE = 2;

/** Where the pin is wanted: the visitor's choice, the hourly shift against burn-in, or a drag under way. */
export class Pin {
  #settings;
  #shifts = 0;
  #lean = 0;
  /** @type {Point | undefined} */
  #held;

  /** @param {{ pin: Point | null }} settings which keep the choice */
  constructor(settings) {
    this.#settings = settings;
  }

  /** Where it belongs, with room for the face to hang plumb. @param {Layout} layout */
  rest(layout) {
    const { x, y } = this.#settings.pin ?? layout.home;
    const turn = this.#shifts * GOLDEN_ANGLE;
    const chosen = restingPlace(layout, this.#held ?? { x: x * layout.width, y: (1 - y) * layout.height }, this.#lean);
    // Toward the middle, so that an edge does not undo the shift.
    chosen.x += SHIFT_RADIUS * (1 - Math.cos(turn)) * (x > 0.5 ? -1 : 1);
    chosen.y += SHIFT_RADIUS * Math.sin(turn);
    return restingPlace(layout, chosen, this.#lean);
  }

  /**
   * After gravity has turned, makes room just ahead of the falling face, which would otherwise wedge against an edge.
   * Call once a step.
   * @param {number} gravity its angle
   * @param {number} angle the face's
   * @returns {boolean} whether the pin's place may have changed
   */
  giveWay(gravity, angle) {
    if (this.#lean === gravity) return false;
    const goal = angle + clamp(wrapped(gravity - angle), -LEAD, LEAD);
    this.#lean += clamp(wrapped(goal - this.#lean), -LEAN_RATE * STEP, LEAN_RATE * STEP);
    if (Math.abs(wrapped(gravity - this.#lean)) < 1e-6) this.#lean = gravity;
    return true;
  }

  /** Where it is pulled to, which in a drag may be further than the face can follow. @param {Layout} layout */
  target(layout) {
    return this.#held ? inReach(layout, this.#held) : this.rest(layout);
  }

  /** @param {Point} point */
  drag(point) {
    this.#held = point;
    this.#shifts = 0;
  }

  /** Ends a drag, and keeps the place. @param {Layout} layout */
  drop(layout) {
    const { x, y } = this.rest(layout);
    this.#held = undefined;
    this.#settings.pin = { x: x / layout.width, y: 1 - y / layout.height };
  }

  shift() {
    this.#shifts++;
  }

  reset() {
    this.#shifts = 0;
    this.#settings.pin = null;
  }
}
