/** The timer. It keeps what was left at one real instant, so it needs no ticks and survives a reload. */
import { asRecord, recall, store } from '../settings/storage.js';
import { DAY, MINUTE } from './units.js';

/** A stored timer that nobody has touched for this long is dropped. It is well above the longest countdown. */
const KEPT_FOR = 30 * DAY;

/** Whether this page was reloaded or returned to, rather than opened anew. */
const isRevisit = () =>
  performance
    .getEntriesByType('navigation')
    .some((entry) => /** @type {PerformanceNavigationTiming} */ (entry).type !== 'navigate');

export class Countdown {
  /** Milliseconds from full to empty; 0 when no timer is set. */
  length = 0;
  running = false;

  #settings;
  #now;
  #onChange;
  #left = 0;
  #since = 0;
  #speed = 1;
  /** @type {string | null} */
  #followedKey = null;
  /** The lengths that have been set since the page opened. Setting one again starts it anew. */
  #seen = new Set();

  /**
   * @param {import('../settings/index.js').Settings} settings
   * @param {() => number} now the real time
   * @param {() => void} onChange
   */
  constructor(settings, now, onChange) {
    this.#settings = settings;
    this.#now = now;
    this.#onChange = onChange;
    // A timer that the visitor chose is over once it has ended, unless that was just now: unseen, or before a reload.
    settings.isPending = (length) => {
      const [left, running] = this.#recall(length);
      return left > 0 || (left > -MINUTE && (running || isRevisit()));
    };
  }

  /** Clock milliseconds until the end; negative once a running timer is past it. */
  get left() {
    const passed = this.#now() - this.#since;
    this.#since += passed;
    // A system clock that is set back gives no time back, now or after a reload.
    if (passed < 0) this.#store();
    else if (this.running) this.#left -= passed * this.#speed;
    return this.#left;
  }

  get state() {
    return this.left <= 0 ? 'ended' : this.running ? 'running' : 'paused';
  }

  /** Runs on from a pause, or from full after the end. */
  start() {
    this.#set(this.left > 0 ? this.left : this.length, true);
  }

  pause() {
    if (this.left > 0) this.#set(this.left, false);
  }

  /** Fills the tank and waits. */
  reset() {
    this.#set(this.length, false);
  }

  /** Stops at the end. */
  finish() {
    this.#set(0, false);
  }

  /** Follows `timer`, `speed` and `remember`. A new timer resumes where it was stored, or else starts. */
  follow() {
    const { timer, speed } = this.#settings.values;
    const { left } = this;
    this.#speed = speed;
    if (this.length === (timer ?? 0) && this.#followedKey === this.#settings.key) return;
    this.#followedKey = this.#settings.key;
    const same = this.length === timer;
    this.length = timer ?? 0;
    if (!this.#resume()) this.#set(same ? left : this.length, !same || this.running);
  }

  /** A timer at another speed is not real time, and is neither stored nor resumed. */
  get #key() {
    return this.#speed === 1 && this.length ? this.#settings.key : null;
  }

  /**
   * @param {number} length
   * @returns {[number, boolean]} what a stored timer has left now, negative after its end and NaN if there is none, and
   *   whether it runs
   */
  #recall(length) {
    const { left, since, running } = asRecord(recall(this.#settings.key, 'timers')[length]);
    if (typeof left !== 'number' || typeof since !== 'number' || left < 0 || left > length) return [NaN, false];
    return [left - (running === true || !left ? Math.max(0, this.#now() - since) : 0), running === true];
  }

  #resume() {
    if (!this.#key || this.#seen.has(this.length)) return false;
    this.#seen.add(this.length);
    const [left, running] = this.#recall(this.length);
    // The link of a timer that has ended, opened anew, starts it anew.
    if (!(left > 0 || (left <= 0 && (this.#settings.isChosen('timer') || isRevisit())))) return false;
    this.#left = left;
    // An end that passed long before the page came back is not sounded.
    this.running = running && left > -MINUTE;
    return true;
  }

  /**
   * @param {number} left
   * @param {boolean} running
   */
  #set(left, running) {
    this.#left = left;
    this.#since = this.#now();
    this.running = running && this.length > 0;
    this.#store();
    this.#onChange();
  }

  #store() {
    const timers = recall(this.#key, 'timers');
    for (const length in timers) {
      if (!(Number(asRecord(timers[length]).since) > this.#since - KEPT_FOR)) timers[length] = undefined;
    }
    timers[this.length] = { left: Math.max(0, this.#left), since: this.#since, running: this.running };
    store(this.#key, 'timers', timers);
  }
}
