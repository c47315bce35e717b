// The face on its pin. However it is thrown about, it ends plumb, whole and within reach: the pin gives way ahead of
// it, and a face that sticks all the same is carried to its place.
import { clamp, wrapped } from '../../lib/numbers.js';
import { STEP } from './pace.js';
import { Room } from './placement.js';

/** @import { Layout, Point } from './geometry.js' */
/** @import { Water } from './water.js' */
/** @typedef {Point & { angle: number, scale: number }} Pose The pin, the face's angle and the share of its size that it has. */

/** Each hour the pin moves on round a circle of this many pixels, against burn-in, by an angle that never repeats. */
const SHIFT_RADIUS = 3;
const GOLDEN_ANGLE = 2.39996;
/** The pin makes room for the face as it will be this many radians nearer to plumb. */
const LEAD = 0.35;
/** Radians and pixels within which the face is in its place. */
const PLUMB = 0.004;
const IN_PLACE = 0.75;
/** A free face swings through plumb within this many steps. */
const PATIENCE = 180;
/** Seconds in which a carried face closes all but 1/e of the way, and its top speeds in radians and sides a second. */
const CARRY_TIME = 0.25;
const CARRY_SPIN = 2;
const CARRY_SPEED = 0.5;

/**
 * How far a carried face goes in a step.
 * @param {number} way that it has left
 * @param {number} most speed
 */
const stride = (way, most) => STEP * clamp(way / CARRY_TIME, -most, most);

export class Hanger {
  /** Where it belongs, plumb. @type {Pose} */
  rest = { x: 0, y: 0, angle: 0, scale: 1 };
  /** Where it would belong with gravity straight down. @type {Pose} */
  upright = this.rest;
  /** The visitor's choice of place, in shares of the element from its top left. @type {Point | null} */
  chosen = null;

  /** @type {{ layout: Layout, room: Room } | undefined} */
  #space;
  /** Where a drag has the pin. @type {Point | undefined} */
  #held;
  #shifts = 0;
  /** Where the pin is heading, and the face's angle for which that has room. @type {Point} */
  #aim = this.rest;
  #aimedAt = NaN;
  /** The side of plumb that the face is on, and for how many steps it has been out of place there. */
  #side = 0;
  #stepsAstray = 0;
  /** The face's pose while it is carried. @type {Pose | undefined} */
  #carried;
  /** @type {Pose} */
  #pose = { ...this.rest };

  /**
   * @param {Layout} layout
   * @param {number} channel the gap to leave around the face
   */
  arrange(layout, channel) {
    this.#space = { layout, room: new Room(layout, channel) };
    this.#findRest();
  }

  /** @param {number} angle of gravity */
  turn(angle) {
    this.#findRest(angle);
  }

  /** @param {Point | null} place */
  choose(place) {
    this.chosen = place;
    this.#shifts = 0;
    this.#findRest();
  }

  /** @param {Point} point */
  drag(point) {
    this.#held = point;
    this.#shifts = 0;
    this.#findRest();
  }

  /** Ends a drag, and makes its place the chosen one. */
  drop() {
    this.#held = undefined;
    if (!this.#space) return;
    const { width, height } = this.#space.layout;
    this.choose({ x: this.rest.x / width, y: 1 - this.rest.y / height });
  }

  shift() {
    this.#shifts++;
    this.#findRest();
  }

  /**
   * Puts the pin in its place at once.
   * @param {Water} water
   * @param {'plumb' | 'swinging'} how the face is left
   */
  hang(water, how) {
    this.#hangAt(water, { ...this.rest, angle: how === 'plumb' ? this.rest.angle : undefined });
  }

  /**
   * Gives the face its scale at once, where it is.
   * @param {Water} water
   */
  resize(water) {
    this.#hangAt(water, { ...this.pose(water, 0), angle: undefined });
  }

  /**
   * The pose a moment before the last step ended, in one reused object.
   * @param {Water | undefined} water
   * @param {number} lag seconds
   */
  pose(water, lag) {
    const pose = this.#pose;
    if (water?.readPose(lag, pose)) pose.scale = this.rest.scale;
    else Object.assign(pose, this.rest);
    return pose;
  }

  /**
   * Whether the face may go to sleep where it is.
   * @param {Water} water
   */
  isSettled(water) {
    return !!this.#held || this.#isInPlace(this.pose(water, 0));
  }

  /**
   * Tells the solver where the pin is wanted. Call before each step.
   * @param {Water} water
   */
  steer(water) {
    if (!this.#space || !water.hasFace || this.#carried) return;
    const { room } = this.#space;
    if (this.#held) return water.pull(room.inReach(this.#held));
    const pose = this.pose(water, 0);
    water.pull(this.#giveWay(pose, room));
    if (this.#isStuck(pose)) this.pickUp(water);
  }

  /**
   * Takes the face out of the solver's hands until the next change, unless it is settled.
   * @param {Water} water
   */
  pickUp(water) {
    if (!this.isSettled(water)) this.#carried ??= { ...this.pose(water, 0) };
  }

  /**
   * Takes a face that has been picked up a little toward its place, through whatever held it, and keeps it there.
   * Call after each step.
   * @param {Water} water
   */
  carry(water) {
    const { rest } = this;
    const pose = this.#carried;
    if (!pose || !this.#space) return;
    const { width, height } = this.#space.layout;
    const speed = CARRY_SPEED * Math.min(width, height);
    pose.x += stride(rest.x - pose.x, speed);
    pose.y += stride(rest.y - pose.y, speed);
    pose.angle += stride(wrapped(rest.angle - pose.angle), CARRY_SPIN);
    this.#hangAt(water, pose);
  }

  #findRest(gravity = this.rest.angle) {
    if (gravity === this.rest.angle) this.upright = this.#restAt(0);
    this.rest = this.#restAt(gravity);
    this.#aimedAt = NaN;
    this.#stepsAstray = 0;
    this.#carried = undefined;
  }

  /**
   * @param {number} angle of gravity
   * @returns {Pose}
   */
  #restAt(angle) {
    if (!this.#space) return { ...this.rest, angle };
    const { layout, room } = this.#space;
    const { x, y } = this.chosen ?? layout.home;
    const scale = room.scaleFor(angle);
    const place = room.placeFor(this.#held ?? { x: x * layout.width, y: (1 - y) * layout.height }, angle, scale);
    if (!this.#shifts) return { x: place.x, y: place.y, angle, scale };
    // Toward the middle, so that an edge does not undo the shift.
    const turn = this.#shifts * GOLDEN_ANGLE;
    place.x += SHIFT_RADIUS * (1 - Math.cos(turn)) * (x > 0.5 ? -1 : 1);
    place.y += SHIFT_RADIUS * Math.sin(turn);
    return { ...room.placeFor(place, angle, scale), angle, scale };
  }

  /**
   * The nearest place to its own from which the face can fall a little further toward plumb.
   * @param {Pose} pose
   * @param {Room} room
   */
  #giveWay(pose, room) {
    const off = wrapped(pose.angle - this.rest.angle);
    const angle = this.rest.angle + (off - clamp(off, -LEAD, LEAD));
    if (angle !== this.#aimedAt) this.#aim = room.placeFor(this.rest, angle, this.rest.scale);
    this.#aimedAt = angle;
    return this.#aim;
  }

  /** @param {Pose} pose */
  #isInPlace(pose) {
    const { rest } = this;
    return (
      Math.abs(wrapped(pose.angle - rest.angle)) < PLUMB && Math.hypot(pose.x - rest.x, pose.y - rest.y) < IN_PLACE
    );
  }

  /** @param {Pose} pose */
  #isStuck(pose) {
    const side = Math.sign(wrapped(pose.angle - this.rest.angle));
    if (side !== this.#side || this.#isInPlace(pose)) this.#stepsAstray = 0;
    this.#side = side;
    return ++this.#stepsAstray > PATIENCE;
  }

  /**
   * @param {Water} water
   * @param {Point & { angle?: number, scale: number }} pose
   */
  #hangAt(water, pose) {
    if (this.#space) water.hang(this.#space.layout.face, pose);
  }
}
