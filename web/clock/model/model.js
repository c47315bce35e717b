// What is in the tank, and whether it may move. It touches no DOM and keeps no timer. gestures.js and cues.js act on it.

import { Boat } from './boat.js';
import { UNSEEN } from './conditions.js';
import { Flotilla } from './flotilla.js';
import { createGauge } from './gauge.js';
import { areaOf, coverOf, faceBox, overlap } from './geometry.js';
import { Hanger } from './hanger.js';
import { Ink } from './ink.js';
import { Obstacles } from './obstacles.js';
import { Pour } from './pour.js';
import { AutoQuality, BUDGETS } from './quality.js';
import { Settling } from './settling.js';
import { channelWidth, tankFor } from './tank.js';
import { Water } from './water.js';

/** @import { Conditions } from './conditions.js' */
/** @import { Box, Layout, Point, Size, Solid } from './geometry.js' */

/**
 * - `hidden`: nobody can see the clock. Nothing is stepped or drawn, and what was under way waits.
 * - `fallback`: there is no solver, yet or for good. The model still knows the level and the face's place.
 * - `resting`: the water is still, or paused. Only its level follows the time.
 * - `moving`: the solver steps until the water and the face are at rest.
 * - `pouring`: as `moving`, while a spout makes up the water that is missing.
 * @typedef {'hidden' | 'fallback' | 'resting' | 'moving' | 'pouring'} State
 */

/**
 * What the water does whenever it is in sight and not paused.
 * @typedef {{ name: 'resting' } | { name: 'moving', settling: Settling } | { name: 'pouring', pour: Pour }} Activity
 */

/** Real seconds for which `rest=auto` stays alive. */
const ATTENTION = 120;
/** Pixels by which still water may sink from under what floats on it. */
const STRANDED = 2;

export class Model {
  /** Goes up whenever the picture changes by more than its level. */
  revision = 0;
  /** Of the time that is left. */
  share = 0;
  hanger = new Hanger();
  flotilla = new Flotilla();
  obstacles = new Obstacles();
  ink = new Ink();
  conditions = UNSEEN;
  /** @type {Layout | undefined} */
  layout;
  /** @type {import('./gauge.js').Gauge | undefined} */
  gauge;
  /** @type {Water | undefined} */
  water;
  /** @type {Boat | undefined} */
  boat;
  /** Only the model changes it. @type {Activity} */
  activity = { name: 'resting' };

  #quality = new AutoQuality();
  #attendedAt = 0;
  #heldAt = 0;
  /** The level at which the solver last moved the floats. */
  #steppedLevel = 0;
  /** What the hanger and the water were last arranged for, to tell a change. @type {{ room?: unknown, shape?: unknown }} */
  #arranged = {};

  /** @param {() => number} now real seconds */
  constructor(now) {
    this.now = now;
  }

  /** @returns {State} */
  get state() {
    if (!this.conditions.inSight) return 'hidden';
    if (!this.water) return 'fallback';
    return this.conditions.paused ? 'resting' : this.activity.name;
  }

  /** Whether the solver has steps to take. */
  get stepping() {
    return this.state === 'moving' || this.state === 'pouring';
  }

  /** Whether anything may move by itself. */
  get animated() {
    const { inSight, paused, reduced } = this.conditions;
    return inSight && !paused && !reduced;
  }

  /** Whether still water has slow light and ripples between one second and the next. */
  get alive() {
    const { rest } = this.conditions;
    return (
      this.animated && !!this.water && (rest === 'auto' ? this.now() - this.#attendedAt < ATTENTION : rest === 'alive')
    );
  }

  /** Where water is being poured from. */
  get spout() {
    return this.activity.name === 'pouring' ? this.activity.pour.spout : null;
  }

  /** Gravity's direction, anticlockwise from straight down. */
  get gravity() {
    return this.hanger.rest.angle;
  }

  /**
   * Call `arrange` next, for `fill` and `quality` to take effect.
   * @param {Conditions} conditions
   */
  configure(conditions) {
    const wasStepping = this.stepping;
    if (conditions.inSight && !this.conditions.inSight) this.attend();
    this.conditions = conditions;
    if (conditions.boat !== !!this.boat) {
      this.#haulOut(true);
      this.boat = conditions.boat ? new Boat() : undefined;
    }
    if (!this.stepping) this.endPour();
    // The time for which it was paused or out of sight does not count toward settling.
    else if (!wasStepping) this.wake();
  }

  /**
   * The grid for an element of this size.
   * @param {Size} size
   */
  tankFor(size) {
    return tankFor(size, this.#budgetFor(size), this.conditions.fill);
  }

  /**
   * Takes an empty solver, which the next `arrange` fills.
   * @param {import('../../solver/fluid.js').Fluid} fluid
   * @param {import('./tank.js').Tank} tank its present size
   */
  adopt(fluid, tank) {
    this.water = new Water(fluid, tank);
    this.water.turn(this.gravity);
    this.#arranged = {};
  }

  /** Frees the solver. */
  release() {
    this.#haulOut();
    this.water?.fluid.dispose();
    this.water = undefined;
    this.flotilla = new Flotilla();
    this.activity = { name: 'resting' };
    this.hanger.turn(0);
    this.regauge();
    this.revision++;
  }

  /**
   * @param {Layout} layout
   * @param {Solid[]} solids the page's
   */
  arrange(layout, solids) {
    const { hanger, water } = this;
    const { fill } = this.conditions;
    const tank = this.tankFor(layout);
    const before = this.#arranged;
    const { rest } = hanger;
    const size = this.layout ?? layout;
    this.layout = layout;
    if (!same([layout, fill], before.room)) hanger.arrange(layout, channelWidth(layout, fill));
    this.#arranged = { room: [layout, fill], shape: [tank, layout.face, layout.footer, layout.safe] };

    if (same(this.#arranged.shape, before.shape)) {
      this.moveSolids(solids);
      if (!same(hanger.rest, rest)) this.disturb();
      return;
    }
    this.obstacles.placed = this.obstacles.latest = solids;
    if (water) {
      this.#haulOut();
      this.flotilla.carryOver(water, size, layout, () => water.arrange(tank, [layout.footer, ...solids]));
      hanger.hang(water, 'swinging');
    }
    this.disturb();
  }

  /**
   * Follows the page's solids.
   * @param {Solid[]} solids
   * @returns {boolean} whether any has moved since the last call
   */
  moveSolids(solids) {
    const moved = this.obstacles.note(solids);
    if (this.#feels(this.obstacles.changes)) this.disturb(true);
    else if (this.stepping) this.#placeSolids();
    return moved;
  }

  /** @param {import('./flotilla.js').Cargo[]} cargoes the page's elements that float */
  setFloats(cargoes) {
    if (this.water && this.layout && this.flotilla.load(this.water, this.layout, cargoes)) this.disturb();
  }

  /**
   * Sets the level, and moves on whatever needs no step of the solver.
   * @param {number} share of the time that is left
   */
  hold(share) {
    this.share = share;
    const { water, gauge } = this;
    if (!water || !gauge) return;
    const now = this.now();
    water.hold(gauge.held(share, this.flotilla.displaced), this.activity.name === 'pouring');
    if (this.ink.fade(water.fluid, now)) this.revision++;
    this.#sailBoat(this.conditions.paused || this.conditions.reduced ? Infinity : now - this.#heldAt);
    this.#heldAt = now;
    // Floats follow the level down only while the solver runs.
    const stranded = this.flotilla.size > 0 && Math.abs(gauge.level(share) - this.#steppedLevel) > STRANDED;
    if (stranded && this.animated && !this.stepping) this.wake(true);
  }

  /**
   * Lets `quality=auto` judge the machine.
   * @param {number} milliseconds of script in a moving frame
   */
  noteWork(milliseconds) {
    const { layout } = this;
    if (!layout || this.conditions.quality !== 'auto') return;
    if (this.#quality.record(milliseconds, this.#budgetFor(layout))) this.arrange(layout, this.obstacles.latest);
  }

  step() {
    const { water, hanger, flotilla, layout, gauge } = this;
    const activity = this.activity;
    if (!water || !layout || !gauge || activity.name === 'resting') return;
    hanger.steer(water);
    water.step();
    hanger.carry(water);
    if (flotilla.size > 0) {
      this.#steppedLevel = gauge.level(this.share);
      flotilla.follow(water, layout.width, this.#steppedLevel);
    }
    this.revision++;
    // After the step, so that the picture has the jet joined to the edge.
    if (activity.name === 'pouring') {
      if (!activity.pour.step(water, this.now())) this.endPour();
      return;
    }
    const { settling } = activity;
    settling.follow(this.now());
    if (settling.overdue) hanger.pickUp(water);
    if (water.inHand) return;
    if (settling.still || settling.overdue) this.#haulOut(true);
    const settled = settling.still && hanger.isSettled(water) && flotilla.isSettled && (this.boat?.isMoored ?? true);
    if (settled) this.activity = { name: 'resting' };
  }

  /** Notes that someone is there. */
  attend() {
    this.#attendedAt = this.now();
  }

  /** @param {Point | null} place chosen elsewhere, in shares of the element from its top left; null for its home */
  choosePin(place) {
    if (same(place, this.hanger.chosen)) return;
    this.hanger.choose(place);
    this.disturb();
  }

  // The changes of state.

  /**
   * Lets the water that `hold` asks for come in through a spout.
   * @param {boolean} [steady] until `endPour`, rather than for ten seconds
   */
  startPour(steady = false) {
    if (!this.water || !this.animated) return;
    this.wake();
    this.activity = { name: 'pouring', pour: new Pour(this.now(), { steady, fromCloud: this.conditions.sky }) };
  }

  /** @param {boolean} rising whether the level is, as through a break: a steady pour then keeps up with it */
  followRise(rising) {
    const activity = this.activity;
    if (rising && activity.name !== 'pouring') this.startPour(true);
    else if (!rising && activity.name === 'pouring' && activity.pour.steady) this.endPour();
  }

  /** Shuts the spout, and makes up what is still missing at once. */
  endPour() {
    if (this.activity.name !== 'pouring' || !this.water) return;
    this.activity = { name: 'moving', settling: new Settling(this.water, this.now()) };
    this.disturb();
  }

  /**
   * After any change but a touch: under reduced motion, still water stays still too.
   * @param {boolean} [brief] whether the water is soon calmed
   */
  disturb(brief) {
    const { paused, reduced } = this.conditions;
    if (!this.#placeSolids()) this.regauge();
    if (paused || (reduced && this.activity.name === 'resting')) this.layStill();
    else this.wake(brief);
  }

  /**
   * Sets the solver going.
   * @param {boolean} [brief]
   */
  wake(brief) {
    const { water } = this;
    this.revision++;
    this.#placeSolids();
    if (!water) return;
    this.boat?.launch(water);
    this.flotilla.disturb();
    if (this.activity.name !== 'pouring')
      this.activity = { name: 'moving', settling: new Settling(water, this.now(), brief) };
  }

  /** Shows at once where motion would have ended: the face plumb in its place, and the water flat. */
  layStill() {
    this.revision++;
    this.activity = { name: 'resting' };
    this.#placeSolids();
    if (!this.water) return;
    this.#haulOut();
    this.hanger.hang(this.water, 'plumb');
    this.water.empty();
    this.hold(this.share);
  }

  #haulOut(forRest = false) {
    if (this.water) this.boat?.haulOut(this.water, forRest);
  }

  /** @param {number} seconds */
  #sailBoat(seconds) {
    const { boat, water, layout, gauge, gravity } = this;
    if (!boat || boat.afloat || !water || !layout || !gauge) return;
    const level = gravity ? water.top : gauge.level(this.share);
    const obstacles = [
      faceBox(layout.face, this.hanger.rest),
      layout.footer,
      ...this.obstacles.placed.flatMap(coverOf),
    ].filter(areaOf);
    boat.chart({ size: layout, gravity, level, obstacles });
    boat.sail(seconds);
  }

  /** @returns {boolean} whether any had moved */
  #placeSolids() {
    const { water, layout, obstacles } = this;
    if (!layout || !obstacles.catchUp()) return false;
    water?.arrange(water.tank, [layout.footer, ...obstacles.placed]);
    this.regauge();
    return true;
  }

  /**
   * Whether any of these touches the water or the face.
   * @param {Box[]} boxes
   */
  #feels(boxes) {
    if (!this.layout || boxes.length === 0) return false;
    const face = faceBox(this.layout.face, this.hanger.pose(this.water, 0));
    return boxes.some((box) => overlap(box, face)) || !!this.water?.reaches(boxes);
  }

  /** Allows for where the face and the solids now belong. */
  regauge() {
    const { layout } = this;
    if (!layout) return;
    const { fill } = this.conditions;
    const face = faceBox(layout.face, this.hanger.upright);
    const headroom = channelWidth(layout, fill) / 2;
    this.gauge = createGauge({
      size: layout,
      fill,
      headroom,
      displacing: [face, layout.footer],
      standing: this.obstacles.placed,
    });
    this.hold(this.share);
  }

  /** @param {Size} size */
  #budgetFor(size) {
    const { quality } = this.conditions;
    return quality === 'auto' ? this.#quality.budgetFor(size) : BUDGETS[quality];
  }
}

/**
 * Whether two plain values are alike.
 * @param {unknown} a
 * @param {unknown} b
 */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
