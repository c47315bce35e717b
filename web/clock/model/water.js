import { clamp, wrapped } from '../../lib/numbers.js';
import { STEP } from './pace.js';
import { greatestHeight, totalHeight } from './surface.js';
import { PARTICLES_PER_CELL } from './tank.js';

/** @import { Box, Face, Point, Solid } from './geometry.js' */
/** @import { Tank } from './tank.js' */

/** @typedef {Point & { angle?: number, width?: number, height?: number, radius?: number, outline?: number[][] }} Body A shape in its place. */

const GRAVITY = 9.81;
/** Kilograms in a square metre of the solver's water. */
const DENSITY = 1000;
/** The disc that a pointer drags, in metres, and its top speed. */
const STIR_RADIUS = 0.22;
const STIR_SPEED = 5;
const MOST_DISCS = 4;
const DYE_RADIUS = 0.06;
const SPLASH_SPEED = 2.2;
/** Steps for which one reading of a shake acts, unless another comes. */
const SHAKE_STEPS = 4;

/**
 * Whether an error is the solver's `CLEP_NO_ROOM`, which only its text tells from the others.
 * @param {unknown} error
 */
const isNoRoom = (error) => error instanceof RangeError && error.message.includes('leaves no room');

/** The solver's tank, addressed in the element's pixels. It never asks for more water than there is room for. */
export class Water {
  /** Gravity's direction, anticlockwise from straight down. */
  angle = 0;
  /** The id of the body that is being dragged. @type {string | undefined} */
  inHand;
  #wanted = 0;
  #drag;
  #dragFactor = 1;
  #shakenSteps = 0;
  /** What the solver has of each solid, to tell a change. @type {(string | undefined)[]} */
  #solids = [];
  #before = { x: 0, y: 0, angle: 0 };

  /**
   * @param {import('../../solver/fluid.js').Fluid} fluid
   * @param {Tank} tank its present size
   */
  constructor(fluid, tank) {
    this.fluid = fluid;
    this.tank = tank;
    this.#drag = fluid.options.drag;
  }

  /**
   * Gives the solver a layout, and keeps the water. Call `hold` next: room may be made with some to spare.
   * @param {Tank} tank
   * @param {Solid[]} boxes
   */
  arrange(tank, boxes) {
    const { fluid, tank: old } = this;
    this.tank = tank;
    const solids = boxes.map((box) => this.#solidOf(box));
    const keys = solids.map((solid) => JSON.stringify(solid));
    const resized = tank.cellSize !== old.cellSize || tank.cols !== old.cols || tank.rows !== old.rows;
    const placed = this.#solids;
    placed.forEach((key, index) => {
      if (key && (resized || !keys[index])) fluid.removeSolid(`${index}`);
    });
    if (tank.cellSize !== old.cellSize) fluid.setOptions({ cellSize: tank.cellSize });
    if (resized) fluid.resize(tank.width, tank.height);
    solids.forEach((solid, index) => {
      if (!solid || (!resized && keys[index] === placed[index])) return;
      this.#place(() => fluid.setSolid(`${index}`, solid));
    });
    this.#solids = keys;
  }

  /**
   * A solid in metres. Of a plain box, only the part that is in the tank.
   * @param {Solid} box
   */
  #solidOf(box) {
    const { scaleX, scaleY, width, height, visibleRows, cellSize } = this.tank;
    if (box.outline || box.radius || box.angle) {
      const centre = { x: (box.left + box.right) / 2, y: (box.bottom + box.top) / 2 };
      return this.#inMetres({ ...box, ...centre, width: box.right - box.left, height: box.top - box.bottom });
    }
    const left = Math.max(box.left / scaleX, 0);
    const right = Math.min(box.right / scaleX, width);
    const bottom = Math.max(box.bottom / scaleY, 0);
    const top = box.top / scaleY > (visibleRows - 0.5) * cellSize ? height : box.top / scaleY;
    if (right <= left || top <= bottom) return undefined;
    return { x: (left + right) / 2, y: (bottom + top) / 2, width: right - left, height: top - bottom };
  }

  /** @param {Body} body */
  #inMetres({ x, y, angle, outline, width = 0, height = 0, radius = 0 }) {
    const { scaleX, scaleY } = this.tank;
    const pose = { x: x / scaleX, y: y / scaleY, angle };
    if (outline)
      return { ...pose, outline: outline.map((loop) => loop.map((value, n) => value / (n % 2 ? scaleY : scaleX))) };
    const size = { width: width / scaleX, height: height / scaleY };
    return { ...pose, ...size, radius: Math.min(radius / scaleX, size.width / 2, size.height / 2) };
  }

  /**
   * Places a solid. The solver refuses one for which the water leaves no room, and then ever more is taken out for it.
   * Any other refusal is thrown, and costs no water.
   * @param {() => void} place
   */
  #place(place) {
    const { fluid, tank } = this;
    for (let taken = PARTICLES_PER_CELL * tank.cols; ; taken *= 2) {
      try {
        return place();
      } catch (error) {
        if (!isNoRoom(error) || !fluid.count) throw error;
        fluid.setCount(Math.max(0, fluid.count - taken));
      }
    }
  }

  /**
   * Lets a floating body go, still.
   * @param {string} id
   * @param {Body & { density: number, ballast: number }} body its centre of mass is `ballast` below its origin
   */
  addBody(id, body) {
    if (id === this.inHand) this.letGo();
    const mass = { density: body.density, centerOfMass: { x: 0, y: -body.ballast / this.tank.scaleY } };
    this.#place(() => this.fluid.setSolid(id, { ...this.#inMetres(body), ...mass }));
  }

  /**
   * The area of water that weighs as much as the water's lift on a body.
   * @param {string} id
   */
  buoyancyOf(id) {
    const { fx = 0, fy = 0 } = this.fluid.solid(id) ?? {};
    const lift = fy * Math.cos(this.angle) - fx * Math.sin(this.angle);
    return (lift / (DENSITY * GRAVITY)) * this.tank.scaleX * this.tank.scaleY;
  }

  /**
   * Takes a body out, and fills its hollow from the surface.
   * @param {string} id
   * @param {number} area that it had, in square pixels
   */
  removeBody(id, area) {
    const { width, height, scaleX, scaleY } = this.tank;
    if (id === this.inHand) this.letGo();
    this.fluid.removeSolid(id);
    this.moveDownhill(area / (width * scaleX * height * scaleY));
  }

  /**
   * A body's pose a moment before the last step ended.
   * @param {string} id
   * @param {number} lag seconds
   * @param {Point & { angle: number }} pose filled in
   */
  readBody(id, lag, pose) {
    const body = this.fluid.solid(id);
    if (!body) return;
    pose.x = (body.x - lag * body.vx) * this.tank.scaleX;
    pose.y = (body.y - lag * body.vy) * this.tank.scaleY;
    pose.angle = body.angle - lag * body.spin;
  }

  /**
   * Takes hold of a body at a point, or moves the hand that has it.
   * @param {string} id
   * @param {Point} hand
   */
  dragBody(id, hand) {
    const x = hand.x / this.tank.scaleX;
    const y = hand.y / this.tank.scaleY;
    if (!this.fluid.solid(id)) return;
    if (id === this.inHand) this.fluid.moveGrip(id, x, y);
    else this.fluid.grab(id, x, y);
    this.inHand = id;
  }

  letGo() {
    if (this.inHand) this.fluid.release(this.inHand);
    this.inHand = undefined;
  }

  /**
   * Puts the face on a pin at once.
   * @param {Face} face
   * @param {Point & { scale: number, angle?: number }} pose with no angle, the face keeps its swing
   */
  hang(face, { x, y, scale, angle }) {
    const { fluid } = this;
    const { scaleX, scaleY } = this.tank;
    const body = {
      x: x / scaleX,
      y: y / scaleY,
      angle,
      width: (scale * face.width) / scaleX,
      height: (scale * face.height) / scaleY,
      arm: (scale * face.arm) / scaleY,
      radius: (scale * face.radius) / Math.max(scaleX, scaleY),
    };
    if (body.width && body.height) this.#place(() => fluid.hang(body));
    else fluid.unhang();
    this.#keepPose();
  }

  get hasFace() {
    return !!this.fluid.pendulum;
  }

  /**
   * Draws the face's pin toward a place, over the next steps.
   * @param {Point} pin
   */
  pull({ x, y }) {
    this.fluid.movePin(x / this.tank.scaleX, y / this.tank.scaleY);
  }

  /** @param {number} spin radians a second */
  swing(spin) {
    if (this.hasFace) this.fluid.swing(spin);
  }

  /** @param {number} angle */
  turn(angle) {
    this.angle = angle;
    this.#setGravity(0, 0);
  }

  /**
   * Accelerates the tank for the next few steps.
   * @param {Point} acceleration metres a second squared
   */
  shake({ x, y }) {
    this.#setGravity(x, y);
    this.#shakenSteps = SHAKE_STEPS;
  }

  /**
   * In a tank that accelerates, the water feels that much gravity the other way.
   * @param {number} x
   * @param {number} y
   */
  #setGravity(x, y) {
    this.fluid.setGravity(GRAVITY * Math.sin(this.angle) - x, -GRAVITY * Math.cos(this.angle) - y);
  }

  /** @param {number} factor of the solver's own drag */
  multiplyDrag(factor) {
    if (factor !== this.#dragFactor) this.fluid.setOptions({ drag: factor * this.#drag });
    this.#dragFactor = factor;
  }

  /** The particles that the tank should hold, as far as there is room. */
  get wanted() {
    // The capacity takes a pass over the grid whenever the face has moved.
    return this.#wanted <= this.fluid.count ? this.#wanted : Math.min(this.#wanted, this.fluid.capacity);
  }

  /**
   * @param {number} share of a full tank
   * @param {boolean} [pouring] whether a shortfall is left for the spout to make up
   */
  hold(share, pouring) {
    // Less a trifle, so that a rounding error cannot add a particle to a whole number.
    this.#wanted = Math.max(0, Math.ceil(share * this.tank.full - 1e-6));
    const { fluid, wanted } = this;
    const { count } = fluid;
    if (wanted < count || (wanted > count && !pouring)) fluid.setCount(wanted);
  }

  /** Takes all the water out. The next `hold` lays it flat and still. */
  empty() {
    this.fluid.setCount(0);
  }

  /** The height of the highest water along gravity, from the lower left corner. */
  get top() {
    return this.fluid.count ? greatestHeight(this.fluid, this.angle) * this.tank.scaleY : 0;
  }

  /**
   * Whether the highest water, along gravity, comes within a cell of any of these.
   * @param {Box[]} boxes
   */
  reaches(boxes) {
    const cos = Math.cos(this.angle);
    const sin = Math.sin(this.angle);
    const surface = this.top + this.tank.cellSize * this.tank.scaleY;
    return boxes.some(
      (box) => Math.min(box.bottom * cos, box.top * cos) - Math.max(box.left * sin, box.right * sin) < surface,
    );
  }

  /**
   * Moves some of the highest water to the lowest vacant places.
   * @param {number} share of the tank's area
   * @returns {number} the cells by which it fell, on average
   */
  moveDownhill(share) {
    const { fluid, tank, angle } = this;
    const { count } = fluid;
    const moved = Math.min(count, Math.ceil(share * PARTICLES_PER_CELL * tank.cols * tank.rows));
    if (!moved || count > fluid.capacity) return 0;
    const before = totalHeight(fluid, angle);
    fluid.setCount(count - moved);
    fluid.setCount(count);
    return (before - totalHeight(fluid, angle)) / moved / tank.cellSize;
  }

  /**
   * Drags the water along a pointer's stroke.
   * @param {Point} from
   * @param {Point} to
   * @param {number} seconds
   * @param {number} [dye] that the pointer lets out
   */
  stir(from, to, seconds, dye) {
    const { scaleX, scaleY } = this.tank;
    const dx = (to.x - from.x) / scaleX;
    const dy = (to.y - from.y) / scaleY;
    const length = Math.hypot(dx, dy);
    const time = Math.max(seconds, length / STIR_SPEED);
    const discs = clamp(Math.ceil(length / STIR_RADIUS), 1, MOST_DISCS);
    for (let disc = 0; disc < discs; disc++) {
      const x = to.x / scaleX - (dx * disc) / discs;
      const y = to.y / scaleY - (dy * disc) / discs;
      this.fluid.stir({ x, y, vx: dx / time, vy: dy / time, radius: STIR_RADIUS });
      if (dye) this.fluid.stir({ x, y, vx: dx / time, vy: dy / time, radius: DYE_RADIUS, dye });
    }
  }

  /**
   * Throws the water in a disc up against gravity.
   * @param {Point} centre
   * @param {number} radius
   */
  splash({ x, y }, radius) {
    const { scaleX, scaleY } = this.tank;
    const vx = -SPLASH_SPEED * Math.sin(this.angle);
    const vy = SPLASH_SPEED * Math.cos(this.angle);
    this.fluid.stir({ x: x / scaleX, y: y / scaleY, vx, vy, radius: radius / scaleX });
  }

  /** Starts a wave across the tank. @param {number} strength as a share of the speed of a wave in this depth */
  slosh(strength) {
    const { fluid, tank } = this;
    const depth = (fluid.count / PARTICLES_PER_CELL / tank.cols) * tank.cellSize;
    const vx = strength * Math.sqrt(GRAVITY * Math.min(depth, tank.width / 4));
    fluid.stir({ x: 0.4 * tank.width, y: depth, vx, vy: 0, radius: 0.35 * tank.width });
  }

  step() {
    this.#keepPose();
    this.fluid.step(STEP);
    if (this.#shakenSteps > 0 && --this.#shakenSteps === 0) this.#setGravity(0, 0);
  }

  #keepPose() {
    const now = this.fluid.pendulum;
    if (!now) return;
    this.#before.x = now.x;
    this.#before.y = now.y;
    this.#before.angle = now.angle;
  }

  /**
   * The face's pose a moment before the last step ended.
   * @param {number} lag seconds
   * @param {Point & { angle: number }} pose filled in
   * @returns {boolean} whether there is a face
   */
  readPose(lag, pose) {
    const now = this.fluid.pendulum;
    if (!now) return false;
    const before = this.#before;
    const back = lag / STEP;
    pose.x = (now.x + back * (before.x - now.x)) * this.tank.scaleX;
    pose.y = (now.y + back * (before.y - now.y)) * this.tank.scaleY;
    pose.angle = now.angle + back * wrapped(before.angle - now.angle);
    return true;
  }
}
