// The page's solids and the numerals. Resting water does not hear of those that move out of its reach.
import { coverOf, sameSolid } from './geometry.js';

/** @import { Solid } from './geometry.js' */

export class Obstacles {
  /** As the water has them. @type {Solid[]} */
  placed = [];
  /** As they are. @type {Solid[]} */
  latest = this.placed;

  /**
   * @param {Solid[]} solids as they are now
   * @returns {boolean} whether any has moved since the last call
   */
  note(solids) {
    const moved = differing(solids, this.latest).length > 0;
    this.latest = solids;
    return moved;
  }

  /** Upright boxes over each that has moved since it was placed, both where it was and where it is. */
  get changes() {
    return differing(this.latest, this.placed).flatMap(coverOf);
  }

  /**
   * Takes the latest as placed.
   * @returns {boolean} whether any had moved
   */
  catchUp() {
    if (this.latest === this.placed || differing(this.latest, this.placed).length === 0) return false;
    this.placed = this.latest;
    return true;
  }
}

/**
 * The solids of either list that the other does not have.
 * @param {Solid[]} some
 * @param {Solid[]} others
 */
const differing = (some, others) => [...missing(some, others), ...missing(others, some)];

/**
 * @param {Solid[]} solids
 * @param {Solid[]} against
 */
const missing = (solids, against) => solids.filter((solid) => !against.some((other) => sameSolid(solid, other)));
