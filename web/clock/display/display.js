// Shows the model: the water on a canvas, or its level in CSS, and the rest in the DOM. It changes nothing in the model.
import { listen } from '../../lib/dom.js';
import { DAY, floorTo, HOUR } from '../../settings/units.js';
import { moonPhase } from '../model/moon.js';
import { beatOf } from '../model/ticks.js';
import { isShown, measureWaterColors } from '../page/styles.js';
import { WASHES } from '../page/wash.js';
import { Canvas } from './canvas.js';
import { Plates } from './plates.js';

/** @import { Reading } from '../../time/index.js' */
/** @import { Layout } from '../model/geometry.js' */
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
  #numerals;
  #floats;
  #onStale;
  #onLost;
  #plates;
  /** @type {Canvas | undefined} */
  #canvas;
  /** @type {Style | undefined} */
  #style;
  /** What is shown. A revision of NaN has the picture drawn again, and a second of NaN the text written again. */
  #shown = { revision: NaN, share: 0, second: NaN, lost: false, drawnAt: 0, droppedAt: -Infinity, numerals: {} };
  /** Seconds of the picture's own motion, which stand still when nothing may move. */
  #time = 0;
  #scenery = { hour: 0, moon: 0 };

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
    this.#numerals = numerals;
    this.#floats = floats;
    this.#plates = new Plates(parts);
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
    this.#dress();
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
    if (newSecond) this.#parts.setText(reading);
    if (this.#canvas) this.#canvas.inSight = model.state !== 'hidden';
    if (model.state === 'hidden' || !layout || !gauge) return undefined;

    // First, since it reads the layout, which the rest writes to.
    if (water) this.#floats.show(layout, (id) => model.flotilla.poseOf(water, id, lag));
    /** @type {Failure | undefined} */
    let failure;
    try {
      if (ready && water) this.#drawWater(water, layout, reading, lag, newSecond);
    } catch (error) {
      failure = this.#giveUp(error);
    }
    const painted = ready && !!water && !failure && !shown.lost;
    const hung = this.#style?.appearance.face === 'card';
    const stretch = water ? water.tank.scaleY / water.tank.scaleX : 1;
    this.#parts.setPose(hung ? model.hanger.pose(water, lag) : null, layout.height, stretch);
    this.#parts.setBoat(painted ? (model.boat?.pose ?? null) : null, layout.height);
    this.#parts.showLevel(ready && !painted ? gauge.level(model.share) : 0);
    if (!painted) for (const what of /** @type {const} */ (['plates', 'digits'])) this.#parts.setPainted(what, false);
    return failure;
  }

  /**
   * The scale is true only of water that lies along the floor.
   * @param {Reading} reading
   */
  showScale({ marks }) {
    const { gauge, layout, gravity, share } = this.#model;
    if (!gauge || !layout) return;
    const heights = gravity ? [] : marks.map((mark) => ({ ...mark, height: gauge.level(mark.share) }));
    this.#parts.scale.show(heights, gauge.level(share), layout.height);
  }

  /** Tells the view what changes only with the style. */
  #dress() {
    if (!this.#style) return;
    const { look, dark, night, scenery, behind } = this.#style.appearance;
    const colors = measureWaterColors(this.#parts, behind && !scenery ? WASHES[dark ? 'dark' : 'light'] : {});
    this.#canvas?.set({ look, dark, night, colors, scenery: scenery ? this.#scenery : null });
  }

  /**
   * Draws the canvas if it is out of date. Throws as the view does.
   * @param {Water} water
   * @param {Layout} layout
   * @param {Reading} reading
   * @param {number} lag
   * @param {boolean} newSecond
   */
  #drawWater(water, layout, reading, lag, newSecond) {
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
    if (!repainted && !drips && !this.#isStale(layout.height, now)) return;
    if (model.animated) this.#time += Math.min(now - shown.drawnAt, LONGEST_BEAT) / 1000;
    shown.revision = model.revision;
    shown.share = model.share;
    shown.drawnAt = now;

    this.#arrangePicture(canvas, water, layout, reading, lag);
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
   * @param {number} height of the tank
   * @param {number} now real milliseconds
   */
  #isStale(height, now) {
    const { revision, share, stepping, animated, alive } = this.#model;
    const shown = this.#shown;
    const sunk = Math.abs(share - shown.share) > Math.min(UNSEEN_PIXELS / height, UNSEEN_SHARE * share);
    const beats = animated && now - shown.drawnAt > NEARLY * beatOf(alive, this.#settings.values.fps);
    return stepping || revision !== shown.revision || sunk || beats || this.#numerals.sprites !== shown.numerals;
  }

  /**
   * Tells the view where everything is.
   * @param {Canvas} canvas
   * @param {Water} water
   * @param {Layout} layout
   * @param {Reading} reading
   * @param {number} lag
   */
  #arrangePicture(canvas, water, layout, { wall, instant }, lag) {
    const { hanger, boat, spout, obstacles } = this.#model;
    const { card, footer } = this.#plates;
    card.hang(hanger.pose(water, lag));
    boat?.follow(water, lag);
    this.#scenery.hour = (wall - floorTo(wall, DAY)) / HOUR;
    this.#scenery.moon = moonPhase(instant);
    this.#shown.numerals = this.#numerals.sprites;
    canvas.set({
      size: layout,
      visibleRows: water.tank.visibleRows,
      sprites: [footer, card, ...this.#numerals.sprites],
      holes: obstacles.placed.filter((solid) => !solid.outline),
      boat: boat && boat.pose.length >= 1 ? boat.pose : null,
      spout: this.#style?.appearance.scenery ? spout : null,
    });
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
