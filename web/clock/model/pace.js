/** Seconds in every step of the solver, whatever the display's rate. */
export const STEP = 1 / 60;
/** Frame times jitter; a step or a frame this nearly due counts as on time. */
const SLACK = 0.002;
/** Steps that a frame may always take, which keeps the pace down to 30 Hz. */
const SURE_STEPS = 2;
/** Further steps are taken, up to this many in all, while they fit in `SPARE` seconds. */
const MOST_STEPS = 6;
const SPARE = 0.004;

/**
 * Turns frame times into fixed steps. The simulation runs up to a step ahead of the display,
 * which shows it `lag` seconds back. Time that a frame cannot afford is dropped, never owed.
 */
export class Pace {
  /** Upper limit on frames a second. */
  fps = Infinity;
  /** Seconds of work in a step, as last measured. */
  stepCost = 0;
  #last = NaN;
  #nextFrame = -Infinity;
  #ahead = 0;

  get lag() {
    return Math.max(0, this.#ahead);
  }

  /** Forgets the time since the last frame: the next one takes one step. */
  restart() {
    this.#last = NaN;
    this.#nextFrame = -Infinity;
    this.#ahead = 0;
  }

  /**
   * Whether `fps` allows a frame now.
   * @param {number} now seconds
   */
  admits(now) {
    if (now < this.#nextFrame - SLACK) return false;
    const interval = 1 / this.fps;
    this.#nextFrame = (now - this.#nextFrame < interval ? this.#nextFrame : now) + interval;
    return true;
  }

  /**
   * The number of steps that bring the water up to a frame.
   * @param {number} now seconds
   */
  stepsUntil(now) {
    this.#ahead -= Number.isNaN(this.#last) ? STEP : Math.max(0, now - this.#last);
    this.#last = now;
    const due = Math.max(0, Math.ceil((-this.#ahead - SLACK) / STEP));
    const steps = due <= SURE_STEPS ? due : Math.min(due, this.#mostSteps());
    this.#ahead = Math.max(this.#ahead + steps * STEP, -STEP / 2);
    return steps;
  }

  #mostSteps() {
    const affordable = Math.min(MOST_STEPS, Math.floor(SPARE / this.stepCost));
    return Math.max(SURE_STEPS, Math.ceil(1 / STEP / this.fps), affordable);
  }
}
