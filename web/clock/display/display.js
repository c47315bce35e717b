// Shows the model: the water on a canvas, or its level in CSS, and the rest in the DOM. It changes nothing in the model.
import { listen } from '../../lib/dom.js';
import { beatOf } from '../model/ticks.js';
import { isShown, measureWaterColors } from '../page/styles.js';
import { WASHES } from '../page/wash.js';
import { Canvas } from './canvas.js';
import { Plates } from './plates.js';
import { Staging } from './staging.js';

/** @import { Reading } from '../../time/index.js' */
/** @import { Layout } from '../model/geometry.js' */
/** @import { Pose } from '../model/hanger.js' */
/** @import { Water } from '../model/water.js' */
/** @typedef {{ reason: 'noWebgl' | 'badShader', value: string }} Failure */

/**
 * @typedef {object} Style
 * @property {import('../model/appearance.js').Appearance} appearance
 * @property {import('../page/styles.js').Medium} medium
 */

/** A picture costs far more than a tick, so still water is drawn again only once it has sunk this far, or by this share. */
const UNSEEN_PIXELS = 0.2;
const UNSEEN_SHARE = 0.01;
/** Timers jitter: a beat or a drop that is this nearly due counts as on time. */
const NEARLY = 0.85;
/** Real milliseconds. After a longer gap the picture's own motion goes on from where it was. */
const LONGEST_BEAT = 2000;

export class Display {
  #parts;
  #settings;
  #model;
  #floats;
  #onStale;
  #onLost;
  #plates;
  #staging;
  /** @type {Canvas | undefined} */
  #canvas;
  /** @type {Style | undefined} */
  #style;
  /** What is shown. A revision of NaN has the picture drawn again, and a second of NaN the text written again. */
  #shown = { revision: NaN, share: 0, second: NaN, lost: false, drawnAt: 0, droppedAt: -Infinity };
  /** Seconds of the picture's own motion, which stand still when nothing may move. */
  #time = 0;
  /** The appearance, as text, for which the water's colours were last measured; empty once they may have changed. */
  #dressedFor = '';

  /**
   * @param {import('../page/context.js').Context} context
   * @param {object} options
   * @param {import('../model/model.js').Model} options.model
   * @param {import('../sprites/numerals.js').Numerals} options.numerals
   * @param {import('../page/floats.js').PageFloats} options.floats
   * @param {() => void} options.onStale the picture needs drawing, though the model has not changed
   * @param {(lost: boolean) => void} options.onLost the WebGL context has gone, or come back
   */
  constructor({ parts, settings, signal }, { model, numerals, floats, onStale, onLost }) {
    this.#parts = parts;
    this.#settings = settings;
    this.#model = model;
    this.#floats = floats;
    this.#plates = new Plates(parts);
    this.#staging = new Staging(model, this.#plates, numerals);
    this.#onLost = onLost;
    this.#onStale = () => {
      this.#shown.revision = this.#shown.second = NaN;
      onStale();
    };
    listen(signal, 'abort', () => this.#dropCanvas());
  }

  /** @param {Style} style */
  restyle(style) {
    this.#style = style;
    this.#shown.revision = this.#shown.second = NaN;
    if (JSON.stringify(style.appearance) !== this.#dressedFor) this.#dress();
  }

  /** Has the next `restyle` measure the water's colours again. A resize alone does not. */
  distrust() {
    this.#dressedFor = '';
  }

  /**
   * Brings up to date whatever has changed.
   * @param {Reading} reading
   * @param {number} lag seconds before the last step
   * @param {boolean} ready whether it is known yet if there will be water
   * @returns {Failure | undefined} why the water cannot be drawn in this browser
   */
  draw(reading, lag, ready) {
    const model = this.#model;
    const shown = this.#shown;
    const { layout, water, gauge } = model;
    const newSecond = reading.second !== shown.second;
    shown.second = reading.second;
    if (newSecond) {
      this.#parts.setText(reading);
      this.#staging.setTime(reading);
    }
    if (this.#canvas) this.#canvas.inSight = model.state !== 'hidden';
    if (model.state === 'hidden' || !layout || !gauge) return undefined;

    // First, since it reads the layout, which the rest writes to.
    if (water && model.flotilla.size > 0) this.#showFloats(water, layout, lag);
    const pose = model.hanger.pose(water, lag);
    /** @type {Failure | undefined} */
    let failure;
    try {
      if (ready && water) this.#drawWater(water, layout, pose, reading, lag, newSecond);
    } catch (error) {
      failure = this.#giveUp(error);
    }
    const painted = ready && !!water && !failure && !shown.lost;
    const hung = this.#style?.appearance.face === 'card';
    const stretch = water ? water.tank.scaleY / water.tank.scaleX : 1;
    this.#parts.setPose(hung ? pose : null, layout.height, stretch);
    this.#parts.setBoat(painted ? (model.boat?.picture ?? null) : null, layout.height);
    this.#parts.showLevel(ready && !painted ? gauge.level(model.share) : 0);
    if (!painted) {
      this.#parts.setPainted('plates', false);
      this.#parts.setPainted('digits', false);
    }
    return failure;
  }

  /**
   * The scale is true only of water that lies along the floor.
   * @param {Reading} reading
   */
  showScale({ marks }) {
    const { gauge, layout, gravity, share } = this.#model;
    if (!gauge || !layout) return;
    if (gravity) this.#parts.scale.hide();
    else this.#parts.scale.show(marks, gauge, share, layout.height);
  }

  /**
   * @param {Water} water
   * @param {Layout} layout
   * @param {number} lag
   */
  #showFloats(water, layout, lag) {
    this.#floats.show(layout, (id) => this.#model.flotilla.poseOf(water, id, lag));
  }

  /** Tells the view what changes only with the style. */
  #dress() {
    if (!this.#style) return;
    const { look, dark, night, scenery, behind } = this.#style.appearance;
    this.#dressedFor = JSON.stringify(this.#style.appearance);
    const colors = measureWaterColors(this.#parts, behind && !scenery ? WASHES[dark ? 'dark' : 'light'] : {});
    this.#canvas?.set({ look, dark, night, colors, scenery: scenery ? this.#staging.scenery : null });
  }

  /**
   * Draws the canvas if it is out of date. Throws as the view does.
   * @param {Water} water
   * @param {Layout} layout
   * @param {Pose} pose of the face
   * @param {Reading} reading
   * @param {number} lag
   * @param {boolean} newSecond
   */
  #drawWater(water, layout, pose, reading, lag, newSecond) {
    const model = this.#model;
    const shown = this.#shown;
    if (!this.#canvas) {
      this.#canvas = new Canvas(this.#parts.water, water.fluid, this.#onStale);
      this.#dress();
    }
    const canvas = this.#canvas;
    const view = canvas.open();

    const now = performance.now();
    const restyled = Number.isNaN(shown.revision);
    const repainted = (newSecond || restyled) && this.#paintPlates(layout);
    const drips = newSecond && this.#isDropDue(reading, now);
    if (!repainted && !drips && !model.stepping && !this.#isStale(layout.height, now)) return;
    if (model.animated) this.#time += Math.min(now - shown.drawnAt, LONGEST_BEAT) / 1000;
    shown.revision = model.revision;
    shown.share = model.share;
    shown.drawnAt = now;

    this.#staging.arrange(canvas, water, pose, lag);
    if (drips) view.drop();
    view.draw(lag, this.#time);
    if (canvas.lost !== shown.lost) this.#onLost(canvas.lost);
    shown.lost = canvas.lost;
  }

  /**
   * Gives up the canvas, if an error says that this browser cannot draw on it.
   * @param {unknown} error
   * @returns {Failure}
   */
  #giveUp(error) {
    const { reason, message } = /** @type {Error & Partial<Failure>} */ (error);
    if (!reason) throw error;
    this.#dropCanvas();
    return { reason, value: reason === 'badShader' ? message : '' };
  }

  /**
   * @param {Layout} layout
   * @returns {boolean} whether they look any different
   */
  #paintPlates(layout) {
    if (!this.#style || this.#canvas?.lost) return false;
    const { appearance, medium } = this.#style;
    // The page of a background scrolls between its water and its plates, which therefore stay in the DOM.
    this.#parts.setPainted('plates', !appearance.behind);
    const hung = appearance.face === 'card' && !appearance.behind;
    if (!hung) this.#parts.setPainted('digits', appearance.face === 'digits');
    return this.#plates.update(layout, medium, hung);
  }

  /**
   * Whether the picture of still water is out of date.
   * @param {number} height of the tank
   * @param {number} now real milliseconds
   */
  #isStale(height, now) {
    const { revision, share, animated, alive } = this.#model;
    const shown = this.#shown;
    const sunk = Math.abs(share - shown.share) > Math.min(UNSEEN_PIXELS / height, UNSEEN_SHARE * share);
    const beats = animated && now - shown.drawnAt > NEARLY * beatOf(alive, this.#settings.values.fps);
    return revision !== shown.revision || sunk || beats || this.#staging.hasNewNumerals;
  }

  /**
   * At most one drop rises in a real second, however fast the clock runs.
   * @param {Reading} reading
   * @param {number} now real milliseconds
   */
  #isDropDue({ rate }, now) {
    const { animated, state } = this.#model;
    const due = rate > 0 && animated && state !== 'pouring' && now - this.#shown.droppedAt > NEARLY * 1000;
    if (!due || !isShown(this.#parts.drop)) return false;
    this.#shown.droppedAt = now;
    return true;
  }

  #dropCanvas() {
    this.#canvas?.dispose();
    this.#canvas = undefined;
  }
}
