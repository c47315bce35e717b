/**
 * Conversions between instants and a zone's wall time. A wall time is written as the instant at which UTC would
 * show it, so that plain arithmetic finds its hour and its day.
 */
import { DAY, floorTo, MINUTE } from '../settings/units.js';

/** @type {Intl.DateTimeFormatOptions} */
const WALL_TIME = {
  year: 'numeric',
  month: 'numeric',
  day: 'numeric',
  hour: 'numeric',
  minute: 'numeric',
  second: 'numeric',
  hourCycle: 'h23',
};

/**
 * @param {import('../settings/zone.js').ZoneId} id
 * @returns {(instant: number) => number} milliseconds east of UTC
 */
function offsetsOf(id) {
  if (typeof id === 'number') return () => id;
  // Date follows the system's zone when it changes; a formatter keeps the zone that it was made in.
  if (id === 'local') {
    const date = new Date();
    return (instant) => {
      date.setTime(instant);
      return 0 - date.getTimezoneOffset() * MINUTE;
    };
  }
  const format = new Intl.DateTimeFormat('en', { timeZone: id, ...WALL_TIME });
  return (instant) => {
    const parts = Object.fromEntries(format.formatToParts(instant).map(({ type, value }) => [type, Number(value)]));
    return Date.UTC(parts.year, parts.month - 1, parts.day, parts.hour, parts.minute, parts.second) - instant;
  };
}

export class Zone {
  #lookUp;
  #minute = NaN;
  #offset = 0;

  /** @param {import('../settings/zone.js').ZoneId} id */
  constructor(id) {
    this.id = id;
    this.#lookUp = offsetsOf(id);
  }

  /**
   * Milliseconds east of UTC. Clocks change on a whole minute, so one look-up serves for a minute, but the
   * system's zone can be changed at any moment.
   * @param {number} instant
   */
  offset(instant) {
    const minute = floorTo(instant, MINUTE);
    if (minute !== this.#minute || this.id === 'local') {
      this.#minute = minute;
      this.#offset = this.#lookUp(minute);
    }
    return this.#offset;
  }

  /** @param {number} instant */
  wall(instant) {
    return instant + this.offset(instant);
  }

  /**
   * The first instant at which the zone's clocks show a wall time, or, if they skip it, the instant of the skip.
   * @param {number} wall
   */
  instant(wall) {
    const byOldOffset = wall - this.offset(wall - DAY);
    if (this.wall(byOldOffset) === wall) return byOldOffset;
    let instant = wall - this.offset(wall + DAY);
    while (this.wall(instant) < wall) instant = floorTo(instant, MINUTE) + MINUTE;
    return instant;
  }

  /**
   * The instant of a moment, which is in this zone unless it has an offset of its own.
   * @param {import('../settings/moments.js').Moment} moment
   * @param {number} now whose day a moment without a date is in
   */
  locate({ day, time, offset }, now) {
    const zone = offset === undefined ? this : new Zone(offset);
    return zone.instant((day ?? floorTo(zone.wall(now), DAY)) + time);
  }
}
