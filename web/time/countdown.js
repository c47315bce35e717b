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
  }

  /** Clock milliseconds until the end; negative once a running timer is past it. */
  get left() {
    return this.#left - (this.running ? Math.max(0, this.#now() - this.#since) * this.#speed : 0);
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
    if (speed !== this.#speed) {
      this.#left = this.left;
      this.#since = this.#now();
      this.#speed = speed;
    }
    if (this.length === (timer ?? 0) && this.#followedKey === this.#settings.key) return;
    this.#followedKey = this.#settings.key;
    const [left, running] = this.length === timer ? [this.left, this.running] : [timer ?? 0, true];
    this.length = timer ?? 0;
    if (!this.#resume()) this.#set(left, running);
  }

  /** A timer at another speed is not real time, and is neither stored nor resumed. */
  get #key() {
    return this.#speed === 1 && this.length ? this.#settings.key : null;
  }

  #resume() {
    if (!this.#key || this.#seen.has(this.length)) return false;
    this.#seen.add(this.length);
    const { left, since, running } = asRecord(recall(this.#key, 'timers')[this.length]);
    if (typeof left !== 'number' || typeof since !== 'number' || !(left >= 0 && left <= this.length)) return false;
    if (since > this.#now() + MINUTE) return false;
    this.#left = left;
    this.#since = since;
    this.running = running === true;
    if (this.left > 0) return true;
    // An end that passed long before the page came back is not sounded. A timer link opened anew starts anew.
    if (this.left < -MINUTE) {
      this.running = false;
      this.#left = 0;
    }
    return this.#settings.isChosen('timer') || isRevisit();
  }

  /**
   * @param {number} left
   * @param {boolean} running
   */
  #set(left, running) {
    this.#left = left;
    this.#since = this.#now();
    this.running = running && this.length > 0;
    const stale = Object.entries(recall(this.#key, 'timers'))
      .filter(([, state]) => !(Number(asRecord(state).since) > this.#since - KEPT_FOR))
      .map(([length]) => [length, undefined]);
    store(this.#key, 'timers', { ...Object.fromEntries(stale), [this.length]: { left, since: this.#since, running } });
    this.#onChange();
  }
}
