/** The stretch of time over which the tank drains: a calendar day, or one day's span. */
import { DAY, floorTo } from './units.js';

/** @typedef {{ start: number, end: number }} Period instants */

/**
 * The period that holds an instant, or else the next to come. Its ends are found in wall time, so a day on which
 * the clocks change is as long as it really is.
 * @param {import('./zone.js').Zone} zone
 * @param {import('../settings/moments.js').Span | null} span null for the whole day
 * @param {number} instant
 * @returns {Period}
 */
export function periodAt(zone, span, instant) {
  for (let day = floorTo(zone.wall(instant), DAY) - DAY; ; day += DAY) {
    const start = zone.instant(day + (span?.start ?? 0));
    const end = zone.instant(day + (span?.end ?? DAY));
    if (instant < end && start < end) return { start, end };
  }
}
