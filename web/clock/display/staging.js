// Tells the view where everything is. The view reads its objects at each draw, so in most frames they are only moved.
import { DAY, floorTo, HOUR } from '../../settings/units.js';
import { moonPhase } from '../model/moon.js';

/** @import { Options } from '../../view/index.js' */
/** @import { Canvas } from './canvas.js' */

export class Staging {
  /** For the view's option of this name. */
  scenery = { hour: 0, moon: 0 };
  #model;
  #plates;
  #numerals;
  /** What the view was last told, and the lists that its sprites and its holes were made from. */
  #told = /** @type {Partial<Options> & { canvas?: Canvas, numerals?: unknown, placed?: unknown }} */ ({});

  /**
   * @param {import('../model/model.js').Model} model
   * @param {import('./plates.js').Plates} plates
   * @param {import('../sprites/numerals.js').Numerals} numerals
   */
  constructor(model, plates, numerals) {
    this.#model = model;
    this.#plates = plates;
    this.#numerals = numerals;
  }

  /** Whether the view has yet to hear of new numerals. */
  get hasNewNumerals() {
    return this.#numerals.sprites !== this.#told.numerals;
  }

  /** @param {import('../../time/index.js').Reading} reading */
  setTime({ wall, instant }) {
    this.scenery.hour = (wall - floorTo(wall, DAY)) / HOUR;
    this.scenery.moon = moonPhase(instant);
  }

  /**
   * @param {Canvas} canvas
   * @param {import('../model/water.js').Water} water
   * @param {import('../model/hanger.js').Pose} pose of the face
   * @param {number} lag seconds before the last step
   */
  arrange(canvas, water, pose, lag) {
    const model = this.#model;
    const { card, footer } = this.#plates;
    card.hang(pose);
    model.boat?.follow(water, lag);

    const size = model.layout;
    const { visibleRows } = water.tank;
    const boat = model.boat && model.boat.pose.length >= 1 ? model.boat.picture : null;
    const spout = model.conditions.sky ? model.spout : null;
    const numerals = this.#numerals.sprites;
    const { placed } = model.obstacles;
    const told = this.#told;
    const sameTank = canvas === told.canvas && size === told.size && visibleRows === told.visibleRows;
    const sameThings = boat === told.boat && spout === told.spout && placed === told.placed;
    if (sameTank && sameThings && !this.hasNewNumerals) return;
    this.#told = { canvas, size, visibleRows, boat, spout, numerals, placed };
    const holes = placed.filter((solid) => !solid.outline);
    canvas.set({ size, visibleRows, boat, spout, holes, sprites: [footer, card, ...numerals] });
  }
}
