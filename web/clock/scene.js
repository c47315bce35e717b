import { createGauge } from './gauge.js';
import { faceBox } from './layout.js';
import { Motion } from './motion.js';
import { Pin } from './pin.js';
import { Water } from './water.js';

/** @typedef {import('./layout.js').Layout} Layout @typedef {import('./tank.js').Tank} Tank */

/** The wave that the page opens with and the one on the hour, and the face's swing then, in radians a second. */
const OPENING_SLOSH = 0.3;
const CHIME_SLOSH = 0.15;
const CHIME_SPIN = 1.1;
/** A picture costs far more than a tick, so still water is drawn again only once it has sunk this far, or by this share. */
const UNSEEN_PIXELS = 0.2;
const UNSEEN_SHARE = 0.01;

/**
 * What is in the tank, and whether it may move. Without a solver it still knows the level and the
 * face's place. It touches no DOM.
 */
export class Scene {
  paused = false;
  /** Whether the visitor asks for reduced motion: only a touch then sets the water moving. */
  reduced = false;
  /** Whether the picture is out of date. */
  stale = true;
  /** The pin, and the face's angle, as last shown. */
  pose = { x: 0, y: 0, angle: 0 };
  share = 0;
  /** @type {Layout | undefined} */
  layout;
  /** @type {import('./gauge.js').Gauge | undefined} */
  gauge;
  /** @type {Water | undefined} */
  water;
  /** @type {Motion | undefined} */
  motion;
  /** @type {import('./level.js').Box[]} */
  #solids = [];
  #settings;
  #geometry = '';
  #gauged = '';
  #shownShare = 0;

  /** @param {import('../settings/index.js').Settings} settings */
  constructor(settings) {
    this.#settings = settings;
    this.pin = new Pin(settings);
  }

  get moving() {
    return !this.paused && !!this.motion?.awake;
  }

  /** Whether nothing but a touch may move the water now. */
  get #held() {
    return this.paused || (this.reduced && !this.moving);
  }

  /** Takes an empty solver, which the next `arrange` fills. @param {import('../solver/fluid.js').Fluid} fluid @param {Tank} tank its present size */
  adopt(fluid, tank) {
    this.water = new Water(fluid, tank);
    this.motion = new Motion(this.water);
    this.#geometry = '';
  }

  /** Frees the solver. */
  release() {
    this.water?.fluid.dispose();
    this.water = this.motion = undefined;
  }

  /**
   * @param {Layout} layout
   * @param {Tank} tank
   * @param {import('./level.js').Box[]} solids the page's
   * @returns {boolean} whether the water has been disturbed
   */
  arrange(layout, tank, solids) {
    const geometry = JSON.stringify([layout, tank]);
    const reshaped = geometry !== this.#geometry;
    this.#geometry = geometry;
    this.layout = layout;
    this.#solids = solids;
    const moved = !!this.water?.arrange(tank, [layout.footer, ...solids]) || reshaped;
    if (this.motion) this.motion.divided = solids.length > 0;
    if (reshaped) this.#hang(layout);
    this.stale ||= moved;
    this.regauge();
    return moved;
  }

  /**
   * Whether a solid that has moved touches the water or the face, where it was or where it is.
   * @param {Layout} layout
   * @param {import('./level.js').Box[]} solids the page's, as they are now
   */
  feels(layout, solids) {
    const before = JSON.stringify(this.#solids);
    const after = JSON.stringify(solids);
    const moved = [...this.#solids, ...solids].filter(
      (box) => !before.includes(JSON.stringify(box)) || !after.includes(JSON.stringify(box)),
    );
    const face = faceBox(layout, this.pose);
    return (
      moved.some(
        (box) => box.left < face.right && box.right > face.left && box.bottom < face.top && box.top > face.bottom,
      ) ||
      (moved.length > 0 && this.water?.reaches(moved))
    );
  }

  /** @param {Layout} layout */
  #hang(layout) {
    const pin = this.pin.rest(layout);
    this.water?.hang(pin, layout.face);
    Object.assign(this.pose, pin);
  }

  /** Allows for where the face and the solids now are. */
  regauge() {
    if (!this.layout) return;
    const pin = { x: Math.round(this.pose.x), y: Math.round(this.pose.y) };
    const key = JSON.stringify([this.#geometry, pin, this.#solids, this.#settings.values.fill]);
    if (key !== this.#gauged) this.gauge = createGauge(this.layout, pin, this.#solids, this.#settings.values.fill);
    this.#gauged = key;
    this.hold(this.share);
  }

  /** Sets the level. @param {number} share of the time that is left */
  hold(share) {
    this.share = share;
    if (!this.gauge || !this.layout) return;
    this.water?.hold(this.gauge.held(share), this.motion?.pouring);
    const unseen = Math.min(UNSEEN_PIXELS / this.layout.height, UNSEEN_SHARE * share);
    this.stale ||= Math.abs(share - this.#shownShare) > unseen;
  }

  /** Notes that the picture is up to date. */
  shown() {
    this.stale = false;
    this.#shownShare = this.share;
  }

  /** Lets the water find its level after a change that was not a touch. */
  settle() {
    if (this.#held) this.water?.flatten();
    else this.motion?.wake();
    this.stale = true;
  }

  /** @returns {boolean} whether the water may answer a touch */
  touch() {
    if (!this.paused) this.motion?.wake();
    return this.moving;
  }

  /** Takes the pin to where it is wanted: through the water if that is moving, or else at once. */
  followPin() {
    if (!this.layout) return;
    if (this.moving) this.water?.pull(this.pin.target(this.layout));
    else {
      this.#hang(this.layout);
      this.regauge();
      this.settle();
    }
  }

  step() {
    const { water } = this;
    if (water && this.pin.giveWay(water.angle, water.fluid.pendulum?.angle ?? water.angle)) this.followPin();
    this.motion?.step();
  }

  open() {
    this.settle();
    if (this.moving) this.water?.slosh(OPENING_SLOSH);
  }

  chime() {
    if (this.paused) return;
    this.pin.shift();
    if (!this.reduced && this.touch()) {
      this.water?.swing(CHIME_SPIN);
      this.water?.slosh(CHIME_SLOSH);
    }
    this.followPin();
  }

  pour() {
    if (!this.reduced && this.touch()) this.motion?.startPour();
  }
}
