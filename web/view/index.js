// clepsydra/view: draws a fluid on a canvas with WebGL2.
import { listen } from '../lib/dom.js';
import { clamp } from '../lib/numbers.js';
import { Picture } from '../solver/picture.js';
import { failure } from './gl/programs.js';
import { Painter } from './painter.js';
import { fitCanvas, releaseCanvas } from './scene/frame.js';
import { DEFAULTS, mergeOptions } from './scene/options.js';
import { createPalette } from './scene/palette.js';
import { createTextures, createUniforms, measure, styleOf } from './scene/shot.js';

export { pixelSizeFor } from './scene/frame.js';
export { boatOutline } from './scene/hull.js';
export { LOOKS } from './scene/options.js';

/** @import { Fluid } from '../solver/fluid.js' */
/** @import { Shot } from './scene/shot.js' */
/** @typedef {import('./scene/options.js').Options} Options */
/** @typedef {import('./scene/options.js').Look} Look */
/** @typedef {import('./scene/options.js').Colors} Colors */
/** @typedef {import('./scene/options.js').Scenery} Scenery */
/** @typedef {import('./scene/options.js').Sprite} Sprite */
/** @typedef {import('./scene/options.js').Boat} Boat */
/** @typedef {import('./scene/options.js').Spout} Spout */
/** @typedef {import('./scene/options.js').Hole} Hole */

/** Milliseconds for which a size must last for a resizing to be over. */
const RESIZING = 300;

export class View {
  #canvas;
  #gl;
  #fluid;
  #painter;
  /** @type {Shot} */
  #shot;
  /** @type {import('./scene/frame.js').Fit | undefined} */
  #fitted;
  /** What the palette was made for: the minute of the day and the moon's phase in hundredths, or -1 with no scenery. */
  #lit = { minute: NaN, moon: NaN };
  #dropWanted = false;
  /** The timer that ends a resizing. @type {ReturnType<typeof setTimeout> | undefined} */
  #settling;
  #listening = new AbortController();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Fluid} fluid
   * @param {Partial<Options>} options
   */
  constructor(canvas, fluid, options) {
    const gl = canvas.getContext('webgl2', { antialias: false, depth: false, powerPreference: 'low-power' });
    if (!gl) throw failure('noWebgl', 'this browser gives no WebGL2 context');
    this.#canvas = canvas;
    this.#gl = gl;
    this.#fluid = fluid;
    this.#painter = new Painter(gl);
    this.#shot = {
      options: { ...DEFAULTS },
      style: styleOf(DEFAULTS),
      picture: new Picture(fluid),
      frame: { width: 0, height: 0, canvasWidth: 0, canvasHeight: 0, enlarge: 1, pixelSize: 1, look: DEFAULTS.look },
      resizing: false,
      palette: createPalette(DEFAULTS),
      time: NaN,
      elapsed: 0,
      serial: 0,
      uniforms: createUniforms(),
      textures: createTextures(),
      scaled: { thinnest: 0 },
    };
    this.set(options);

    const follow = (/** @type {Event} */ event) => {
      event.preventDefault(); // or a lost context is never restored
      canvas.style.visibility = this.lost ? 'hidden' : '';
      if (!this.lost) this.#painter = new Painter(gl);
      this.#shot.options.onChange?.();
    };
    listen(canvas, 'webglcontextlost webglcontextrestored', follow, this.#listening.signal);
  }

  /** True while the context is lost: nothing can be drawn. */
  get lost() {
    return this.#gl.isContextLost();
  }

  /** The side of a drawn pixel in CSS pixels: in the pixel look, of the art's. */
  get pixelSize() {
    this.#fit();
    return this.#shot.frame.pixelSize;
  }

  /**
   * Changes any options, from the next `draw` on. If one is wrong it throws, and changes none.
   * @param {Partial<Options>} changes
   */
  set(changes) {
    const shot = this.#shot;
    const { options } = shot;
    const { look, dark, night, scenery } = options;
    mergeOptions(options, changes);
    const restyled = options.look !== look || options.night !== night || !options.scenery !== !scenery;
    if (restyled) shot.style = styleOf(options);
    if (restyled || options.dark !== dark || 'colors' in changes) this.#lit.minute = NaN;
  }

  /**
   * Draws the fluid, stretched over the whole picture.
   * @param {number} [lag] seconds before the last step at which to show it
   * @param {number} [time] seconds, from any start, by which light drifts, bubbles rise and the boat bobs; by default
   *   the fluid's own
   */
  draw(lag = 0, time = this.#fluid.time) {
    const shot = this.#shot;
    if (!Number.isFinite(lag + time)) throw new TypeError('lag and time must be finite numbers');
    if (!this.#fit() || this.lost) return;
    shot.elapsed = Math.max(0, time - shot.time || 0);
    shot.time = time;
    shot.serial++;
    this.#light();
    shot.picture.take(lag, shot.elapsed, shot.palette.uSlant, shot.options.look === 'particles');
    measure(shot);
    if (this.#dropWanted) this.#painter.releaseDrop(shot);
    this.#dropWanted = false;
    this.#painter.paint(shot);
  }

  /** Lets a drop rise from the open surface, from the next `draw` on. It takes no water. */
  drop() {
    this.#dropWanted = true;
  }

  /**
   * Where a pointer is in the tank, in metres.
   * @param {{ clientX: number, clientY: number }} event
   */
  locate({ clientX, clientY }) {
    const canvas = this.#canvas;
    const { size, visibleRows } = this.#shot.options;
    const { width, rows, cellSize } = this.#fluid;
    this.#fit();
    const { frame } = this.#shot;
    // A canvas of our own scaling may overhang the picture, and one that CSS lays out may have a border.
    const box = canvas.getBoundingClientRect();
    const [scaleX, scaleY] = [box.width / canvas.offsetWidth, box.height / canvas.offsetHeight];
    const across = ((clientX - box.left) / scaleX - canvas.clientLeft) / canvas.clientWidth;
    const up = 1 - ((clientY - box.top) / scaleY - canvas.clientTop) / canvas.clientHeight;
    const overX = size ? canvas.width / frame.enlarge / frame.width : 1;
    const overY = size ? canvas.height / frame.enlarge / frame.height : 1;
    return { x: across * overX * width, y: up * overY * (visibleRows ?? rows) * cellSize };
  }

  /** Gives the context back at once, since a page may hold only a few. The canvas cannot be drawn on again. */
  dispose() {
    this.#listening.abort();
    clearTimeout(this.#settling);
    this.#gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  /**
   * Fits the frame to the present size and look.
   * @returns {boolean} whether there is any size
   */
  #fit() {
    const { size, look, holes } = this.#shot.options;
    if (!size && this.#fitted?.clipped) releaseCanvas(this.#canvas);
    const width = size ? size.width : this.#canvas.clientWidth;
    const height = size ? size.height : this.#canvas.clientHeight;
    if (!(width > 0 && height > 0)) return false;
    const was = this.#fitted;
    const holed = holes.length > 0;
    const resized = !was || width !== was.width || height !== was.height || devicePixelRatio !== was.ratio;
    if (resized && was) this.#noteResize();
    if (resized || look !== was.look || holed !== was.holed || !!size !== was.clipped) {
      this.#fitted = { width, height, ratio: devicePixelRatio, look, clipped: !!size, holed };
      this.#shot.frame = fitCanvas(this.#canvas, this.#fitted, this.#shot.frame);
    }
    return true;
  }

  /** One resize is drawn in full. Those that follow it closely are not, and the last is drawn again. */
  #noteResize() {
    const shot = this.#shot;
    shot.resizing = this.#settling !== undefined;
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      const { resizing } = shot;
      this.#settling = undefined;
      shot.resizing = false;
      if (resizing) shot.options.onChange?.();
    }, RESIZING);
  }

  /** Makes a new palette, and with it a new backdrop, no oftener than the eye could tell. */
  #light() {
    const { options } = this.#shot;
    const { scenery } = options;
    const minute = scenery ? Math.round(60 * clamp(scenery.hour || 0, 0, 24)) : -1;
    const moon = scenery ? Math.round(100 * (scenery.moon || 0)) : -1;
    if (minute === this.#lit.minute && moon === this.#lit.moon) return;
    this.#lit = { minute, moon };
    this.#shot.palette = createPalette(options, scenery ? { hour: minute / 60, moon: moon / 100 } : undefined);
  }
}

/**
 * Makes a view of a fluid. Where it cannot, this or `draw` throws an Error whose `reason` is `'noWebgl'`, or
 * `'badShader'` with the driver's log as its message.
 * @param {HTMLCanvasElement} canvas
 * @param {Fluid} fluid
 * @param {Partial<Options>} [options]
 */
export const createView = (canvas, fluid, options = {}) => new View(canvas, fluid, options);
