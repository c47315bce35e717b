// The boat. While the water moves it is a floating body of the solver's. Once the water is still it is taken out, and
// sails from wherever it ended to an open berth, where it follows the level down at no cost. So it is never left
// trapped, capsized or in the water's way.
import { wrapped } from '../../lib/numbers.js';
import { boatOutline } from '../../view/scene/hull.js';
import { findBerth } from './berth.js';

/** @import { Point } from './geometry.js' */
/** @import { Water } from './water.js' */
/** @typedef {Point & { angle: number, length: number }} BoatPose */

export const BOAT = 'boat';
/** Its length as a share of the side of a square of the tank's area, and its first place as a share of the width. */
const LENGTH = 0.15;
const HOME = 0.2;
/** Its length goes in steps of this many pixels, so that few frames of a resize paint it anew. */
const LENGTH_STEP = 6;
/**
 * Where a narrow gap has shortened it, it is drawn up to this many times as long as its body. Its waterline then just
 * fills the gap, and its raised ends reach over what is beside it.
 */
const OVERHANG = 1.55;
const DENSITY = 0.4;
/** Of the square of its length. */
const HULL_AREA = 0.08;
/** Its centre of mass lies this share of its length below its origin, so that it rights itself. */
const BALLAST = 0.08;
/** Seconds in which it closes all but 1/e of the way to its berth. */
const SAIL_TIME = 0.45;
/** Pixels, or hundredths of a radian, within which it is there. */
const MOORED = 1;

export class Boat {
  /** Its length is 0 while there is no room for it. @type {BoatPose} */
  pose = { x: 0, y: 0, angle: 0, length: 0 };
  /** The same as it is drawn, at the last `follow`. @type {BoatPose} */
  picture = { ...this.pose };
  /** Whether the solver has it. */
  afloat = false;
  /** @type {BoatPose} */
  #berth = { ...this.pose };
  /** On open water. */
  #fullLength = 0;
  /** The tank that it was last charted in. @type {import('./geometry.js').Size | undefined} */
  #size;

  /** Whether it lies at its berth. */
  get isMoored() {
    const { pose } = this;
    const berth = this.#berth;
    const way = Math.hypot(pose.x - berth.x, pose.y - berth.y, pose.length - berth.length);
    return !this.afloat && way + 100 * Math.abs(wrapped(pose.angle - berth.angle)) < MOORED;
  }

  /**
   * Finds its berth. In a tank of another size it is put there at once.
   * @param {Parameters<typeof findBerth>[1]} tank
   */
  chart(tank) {
    const { width, height } = tank.size;
    const before = this.#size;
    const x = before ? (this.pose.x * width) / before.width : HOME * width;
    const length = LENGTH_STEP * Math.round((LENGTH * Math.sqrt(width * height)) / LENGTH_STEP);
    this.#size = { width, height };
    this.#fullLength = length;
    this.#berth = findBerth({ x, y: this.pose.y, length }, tank);
    if (before?.width !== width || before.height !== height) this.sail(Infinity);
  }

  /**
   * Takes a boat that is out of the solver toward its berth.
   * @param {number} seconds Infinity puts it there
   */
  sail(seconds) {
    const { pose } = this;
    const berth = this.#berth;
    const share = 1 - Math.exp(-seconds / SAIL_TIME);
    pose.x += share * (berth.x - pose.x);
    pose.y += share * (berth.y - pose.y);
    pose.angle += share * wrapped(berth.angle - pose.angle);
    pose.length += share * (berth.length - pose.length);
  }

  /**
   * Hands it to the solver.
   * @param {Water} water
   */
  launch(water) {
    const { x, y, angle, length } = this.pose;
    if (this.afloat || length < 1) return;
    water.addBody(BOAT, { x, y, angle, outline: boatOutline(length), density: DENSITY, ballast: BALLAST * length });
    this.afloat = true;
  }

  /**
   * Takes it out of the solver.
   * @param {Water} water
   * @param {boolean} forRest whether the water is about to sleep, so that the hollow must be filled for it
   */
  haulOut(water, forRest) {
    if (!this.afloat) return;
    this.follow(water, 0);
    water.removeBody(BOAT, forRest ? HULL_AREA * this.pose.length ** 2 : 0);
    this.afloat = false;
    this.#berth.x = NaN; // not yet charted
  }

  /**
   * Reads its pose from the solver, if it is there, and brings its picture up to that.
   * @param {Water} water
   * @param {number} lag seconds before the last step
   */
  follow(water, lag) {
    const { pose, picture } = this;
    if (this.afloat) water.readBody(BOAT, lag, pose);
    picture.x = pose.x;
    picture.y = pose.y;
    picture.angle = pose.angle;
    picture.length = Math.min(this.#fullLength, OVERHANG * pose.length);
  }
}
