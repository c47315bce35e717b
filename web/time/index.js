/** What time it is for one clock, and how much water that leaves. All of it is derived from the wall clock. */
import { emit, listen } from '../lib/dom.js';
import { floorTo, HOUR, MINUTE, SECOND } from '../settings/units.js';
import { Clock } from './clock.js';
import { Day } from './day.js';
import { countdownMarks } from './marks.js';
import { periodAt } from './period.js';
import { clockDigits, timerDigits, timerLine, timerNews } from './texts.js';
import { Timer } from './timer.js';

/** @import { Settings } from '../settings/index.js' */
/** @import { Mark } from './marks.js' */
/** @import { Status } from './timer.js' */

/**
 * @typedef {object} Lines
 * @property {string} date
 * @property {string} calendar the lunar date and the solar term, with `calendar=chinese`
 * @property {string} zone
 * @property {string} left how much of the day or the span is left, or what a timer is doing
 * @property {string} note marks a time that is not live
 */

/** @typedef {import('./texts.js').Digits & Lines} FaceText */

/**
 * @typedef {object} Reading
 * @property {number} instant
 * @property {number} wall the zone's time, as the instant at which UTC would show it
 * @property {number} speed clock seconds to a real second
 * @property {boolean} live whether this is the real time
 * @property {number} share of the water that is left, from 1 to 0
 * @property {number} rate the share that drains in a real second; negative while the tank fills
 * @property {boolean} filling whether this is a break, through which `share` rises
 * @property {boolean} ended whether a timer, or a span between two dates, has run out
 * @property {boolean} night whether this is within the `night` range
 * @property {number} second a counter that goes up whenever `text` is replaced
 * @property {number} wait real milliseconds until it is worth reading again, at most a second
 * @property {FaceText} text
 * @property {Mark[]} marks replaced whenever they differ
 * @property {import('./texts.js').TimerNews | null} timer
 */

/** The settings that a reading depends on, besides the timer. */
const SETTINGS_USED = ['zone', 'at', 'speed', 'hours', 'lang', 'span', 'seconds', 'calendar', 'night'];

/** Real milliseconds between readings of a clock whose seconds pass faster than this. */
const SHORTEST_WAIT = 250;

/** How long the day takes when it is played. */
const PLAYED_IN = MINUTE;

/** @param {Status} status */
const isBreak = ({ kind }) => kind === 'break' || kind === 'longBreak';

/**
 * Events: `change` when a reading has jumped. From inside `read`: `text` when the text has been replaced, and the
 * crossings `hour`, `midnight`, `refill`, `phase` and `timerend`, whose `detail.late` is the real milliseconds since.
 */
export class Time extends EventTarget {
  #settings;
  #clock;
  #reading = /** @type {Reading} */ ({ second: 0 });
  /** @type {Day | undefined} */
  #day;
  /** @type {{ since: number, start: number, speed: number } | null} the day that is being played */
  #played = null;
  /** The last instant read; NaN where no crossing can lie between it and the next. */
  #previous = NaN;
  /** The whole seconds, of the clock and left on any timer, for which the text was made; NaN once it is out of date. */
  #written = { second: NaN, left: NaN };
  /** @type {{ key: string, marks: Mark[], line: string }} what holds for a timer's phase */
  #phase = { key: '', marks: [], line: '' };

  /**
   * @param {Settings} settings
   * @param {() => number} now the real time
   */
  constructor(settings, now) {
    super();
    this.#settings = settings;
    this.#clock = new Clock(settings.values, now);
    this.timer = new Timer(settings, this.#clock, () => this.#changed());
    this.timer.follow();
    listen(settings, 'update', () => {
      if (this.#clock.follow(settings.values)) this.#previous = NaN;
      this.timer.follow();
    });
    listen(settings, 'change', ({ detail }) => {
      if (!SETTINGS_USED.includes(detail)) return;
      this.#day = undefined;
      this.#changed();
    });
  }

  get isPlayingDay() {
    return this.#played !== null;
  }

  /** Shows today from its first instant to its last in a minute, and then the time again. A timer runs on unseen. */
  playDay() {
    const clock = this.#clock;
    const { start, end } = periodAt(clock.zone, null, clock.instant());
    this.#play({ since: clock.now(), start, speed: (end - start) / PLAYED_IN });
  }

  stopDay() {
    this.#play(null);
  }

  /**
   * The time now. Cheap enough for every frame: text is made once a second, and marks once a day.
   * @returns {Reading} one reused object
   */
  read() {
    const status = this.timer.status;
    const shown = this.#readClock() ? null : status;
    const reading = this.#reading;
    const { instant } = reading;
    const day = this.#dayAt(instant);
    reading.wall = instant + day.offset;
    reading.night = day.isNight(instant);
    if (shown) this.#readTimer(shown);
    else this.#readPeriod(day);

    const toNextDigit =
      shown?.state === 'running' ? shown.left % SECOND || SECOND : floorTo(instant, SECOND) + SECOND - instant;
    const isTooFast = SECOND / reading.speed < SHORTEST_WAIT;
    reading.wait = isTooFast ? SHORTEST_WAIT : Math.min(SECOND, toNextDigit / reading.speed);

    const written = this.#written;
    const second = Math.floor(instant / SECOND);
    const left = status ? Math.ceil(status.left / SECOND) : -1;
    if (second !== written.second || left !== written.left) {
      written.second = second;
      written.left = left;
      reading.second++;
      reading.text = this.#write(day, shown);
      reading.timer = status && timerNews(status, this.#settings);
      emit(this, 'text');
    }
    this.#tellCrossings(day, status);
    return reading;
  }

  /** @returns {boolean} whether the day is being played */
  #readClock() {
    const clock = this.#clock;
    const passed = clock.now() - (this.#played?.since ?? 0);
    if (this.#played && (passed < 0 || passed >= PLAYED_IN)) this.stopDay();
    const played = this.#played;
    const reading = this.#reading;
    reading.instant = played ? played.start + passed * played.speed : clock.instant();
    reading.speed = played?.speed ?? this.#settings.values.speed;
    reading.live = !played && clock.isLive;
    return played !== null;
  }

  /** @param {number} instant */
  #dayAt(instant) {
    const { zone } = this.#clock;
    if (!this.#day?.holds(instant, zone.offset(instant))) {
      const ranges = this.#played ? { span: null, night: null } : this.#settings.values;
      this.#day = new Day(zone, instant, this.#settings, ranges);
      this.#written.second = NaN;
    }
    return this.#day;
  }

  /** @param {Day} day */
  #readPeriod(day) {
    const reading = this.#reading;
    const { start, end } = day.period;
    reading.share = day.shareAt(reading.instant);
    reading.rate = reading.share > 0 ? (SECOND * reading.speed) / (end - start) : 0;
    reading.filling = false;
    reading.ended = reading.instant >= end;
    reading.marks = day.marks;
  }

  /** @param {Status} status */
  #readTimer(status) {
    const reading = this.#reading;
    const { left, length, state, kind, round } = status;
    const isFilling = isBreak(status);
    const key = `${kind} ${round} ${state}`;
    if (key !== this.#phase.key) {
      const marks = countdownMarks(length, isFilling, this.#settings.words);
      this.#phase = { key, marks, line: timerLine(status, this.#clock.zone, this.#settings) };
      this.#written.second = NaN;
    }
    const shareLeft = Math.min(1, left / length);
    const pace = (SECOND * reading.speed) / length;
    reading.share = isFilling ? 1 - shareLeft : shareLeft;
    reading.rate = state === 'running' ? (isFilling ? -pace : pace) : 0;
    reading.filling = isFilling;
    reading.ended = state === 'ended';
    reading.marks = this.#phase.marks;
  }

  /**
   * @param {Day} day
   * @param {Status | null} status of the timer that is shown
   * @returns {FaceText}
   */
  #write(day, status) {
    const settings = this.#settings;
    const { live, speed, share, wall, night } = this.#reading;
    const note = live ? '' : settings.words.notLive + (speed === 1 ? '' : ` · ${speed}×`);
    // Someone who wakes in the night would take an alarm's countdown for the time of day.
    const countsDown = status && !(night && status.plan.kind === 'until');
    const digits = countsDown
      ? timerDigits(status, settings)
      : clockDigits(floorTo(wall, SECOND), day.offset, settings);
    return { ...digits, ...day.text, left: status ? this.#phase.line : day.spanLine(share), note };
  }

  /**
   * @param {Day} day
   * @param {Status | null} status
   */
  #tellCrossings(day, status) {
    const { instant, wall } = this.#reading;
    const previous = this.#previous;
    this.#previous = this.#played ? NaN : instant;
    this.#tell('midnight', day.start, previous, instant);
    if (!status) this.#tell('refill', day.period.start, previous, instant);
    this.#tell('hour', floorTo(wall, HOUR) - day.offset, previous, instant);
    const end = this.timer.crossing();
    if (end) emit(this, end.type, { late: end.late });
  }

  /**
   * Tells of a crossing, if it lies between two readings.
   * @param {string} type
   * @param {number} when
   * @param {number} previous
   * @param {number} instant
   */
  #tell(type, when, previous, instant) {
    if (previous < when && when <= instant) emit(this, type, { late: (instant - when) / (this.#reading.speed || 1) });
  }

  /** @param {{ since: number, start: number, speed: number } | null} played */
  #play(played) {
    this.#played = played;
    this.#previous = NaN;
    this.#day = undefined;
    this.#changed();
  }

  #changed() {
    this.#written.second = NaN;
    this.#phase.key = '';
    emit(this, 'change');
  }
}

/**
 * @param {Settings} settings
 * @param {() => number} [now] the real time
 */
export const createTime = (settings, now = () => Date.now()) => new Time(settings, now);
