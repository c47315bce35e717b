import { inReach, restingPlace } from './layout.js';

/** @typedef {import('./layout.js').Point} Point @typedef {import('./layout.js').Layout} Layout */

/** Each hour the pin moves on round a circle of this many pixels, by an angle that never repeats. */
const SHIFT_RADIUS = 3;
const GOLDEN_ANGLE = 2.39996;

/** Where the pin is wanted: the visitor's choice, the hourly shift against burn-in, or a drag under way. */
export class Pin {
  #settings;
  #shifts = 0;
  /** @type {Point | undefined} */
  #held;

  /** @param {{ pin: Point | null }} settings which keep the choice */
  constructor(settings) {
    this.#settings = settings;
  }

  /** Where it belongs when the face hangs straight down. @param {Layout} layout */
  rest(layout) {
    const { x, y } = this.#settings.pin ?? layout.home;
    const turn = this.#shifts * GOLDEN_ANGLE;
    const chosen = restingPlace(layout, this.#held ?? { x: x * layout.width, y: (1 - y) * layout.height });
    // Toward the middle, so that an edge does not undo the shift.
    return restingPlace(layout, {
      x: chosen.x + SHIFT_RADIUS * (1 - Math.cos(turn)) * (x > 0.5 ? -1 : 1),
      y: chosen.y + SHIFT_RADIUS * Math.sin(turn),
    });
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
