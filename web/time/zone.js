/**
 * Conversions between instants and a zone's wall time. A wall time is written as the instant at which UTC would
 * show it, so that plain arithmetic finds its hour and its day.
 */
import { DAY, floorTo, MINUTE, SECOND } from './units.js';

/**
 * @param {import('../settings/zone.js').ZoneId} id
 * @returns {(instant: number) => number} milliseconds east of UTC
 */
function offsetsOf(id) {
  if (typeof id === 'number') return () => id;
  // Date follows the system's zone when it changes; a formatter keeps the zone that it was made in.
  if (id === 'local') return (instant) => 0 - new Date(instant).getTimezoneOffset() * MINUTE;
  const format = new Intl.DateTimeFormat('en', { timeZone: id, timeZoneName: 'longOffset' });
  return (instant) => {
    const [, sign, hours = 0, minutes = 0, seconds = 0] =
      /([-+−])(\d\d):(\d\d):?(\d\d)?/.exec(format.format(instant)) ?? [];
    const size = (+hours * 60 + +minutes) * MINUTE + +seconds * SECOND;
    return sign === '+' ? size : 0 - size;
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
}
