// The canvas and its view. A page may hold only so many WebGL contexts, and takes the oldest away to make another, so
// a clock that has lost its own starts on a new canvas when another clock gives one back, or when it comes into sight.
import { createView } from '../../view/index.js';

/** @import { Options } from '../../view/index.js' */

/** Those with no context. @type {Set<Canvas>} */
const waiting = new Set();

export class Canvas {
  /** @type {import('../../view/index.js').View | undefined} */
  view;
  #layer;
  #fluid;
  #onChange;
  #inSight = true;
  /** @type {HTMLCanvasElement | undefined} */
  #element;
  /** @type {Partial<Options>} */
  #options = { solids: false };

  /**
   * @param {HTMLElement} layer where the canvas goes
   * @param {import('../../solver/fluid.js').Fluid} fluid
   * @param {() => void} onChange the context is lost or may be had again: draw
   */
  constructor(layer, fluid, onChange) {
    this.#layer = layer;
    this.#fluid = fluid;
    this.#onChange = onChange;
  }

  get lost() {
    return !!this.view?.lost;
  }

  /** @param {boolean} inSight */
  set inSight(inSight) {
    if (inSight && !this.#inSight && this.lost) this.#startOver();
    this.#inSight = inSight;
  }

  /** @param {Partial<Options>} options */
  set(options) {
    Object.assign(this.#options, options);
    this.view?.set(options);
  }

  /** The view, made if there is none. Throws as `createView` does. */
  open() {
    return this.view ?? this.#create();
  }

  dispose() {
    const freesOne = !!this.view && !this.lost;
    this.#close();
    const next = [...waiting].find((other) => other.#inSight);
    if (freesOne && next) next.#startOver();
  }

  #create() {
    const canvas = this.#layer.ownerDocument.createElement('canvas');
    const onChange = () => {
      if (this.lost) waiting.add(this);
      else waiting.delete(this);
      this.#onChange();
    };
    this.view = createView(canvas, this.#fluid, { ...this.#options, onChange });
    this.#element = this.#layer.appendChild(canvas);
    return this.view;
  }

  #startOver() {
    this.#close();
    this.#onChange();
  }

  #close() {
    waiting.delete(this);
    this.view?.dispose();
    this.#element?.remove();
    this.view = this.#element = undefined;
  }
}
