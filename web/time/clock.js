/** The instant that one clock is at: the real time, or a replay that `at` and `speed` make of it. */
import { Zone } from './zone.js';

/** @import { Values } from '../settings/table.js' */

/** A fast clock stops here, where four-digit years end. */
const LAST_INSTANT = Date.UTC(9999, 11, 28);

export class Clock {
  /** @type {Values['at']} */
  #at = null;
  #speed = 1;
  /** @type {{ real: number, instant: number } | null} where a replay was last read; it starts at its first reading */
  #replay = null;

  /**
   * @param {Values} values
   * @param {() => number} now the real time
   */
  constructor(values, now) {
    this.now = now;
    this.zone = new Zone(values.zone);
    this.follow(values);
  }

  get isLive() {
    return !this.#at && this.#speed === 1;
  }

  instant() {
    const real = this.now();
    if (this.isLive) return real;
    this.#replay ??= { real, instant: this.#at ? this.zone.locate(this.#at, real) : real };
    const replay = this.#replay;
    // A system clock that is set back does not rewind a replay.
    replay.instant = Math.min(LAST_INSTANT, replay.instant + Math.max(0, real - replay.real) * this.#speed);
    replay.real = real;
    return replay.instant;
  }

  /**
   * @param {Values} values
   * @returns {boolean} whether the instant has jumped
   */
  follow({ zone, at, speed }) {
    // What has passed so far did so at the old speed.
    if (this.#replay) this.instant();
    const hasNewZone = zone !== this.zone.id;
    const hasNewStart = at !== this.#at || (hasNewZone && at !== null && at.offset === undefined);
    if (hasNewZone) this.zone = new Zone(zone);
    this.#at = at;
    this.#speed = speed;
    const hasJumped = hasNewStart || (this.isLive && this.#replay !== null);
    if (hasJumped) this.#replay = null;
    return hasJumped;
  }
}
