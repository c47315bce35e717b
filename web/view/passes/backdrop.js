// The valley. Its land is painted once for a size, and coloured under its sky once for a palette; a frame
// only copies that.
import { paintValley } from '../art/valley.js';
import { Quad } from '../gl/quad.js';
import { createTexture, Target, uploadImage } from '../gl/textures.js';
import ink from '../shaders/backdrop/ink.frag';
import pixel from '../shaders/backdrop/pixel.frag';
import sky from '../shaders/backdrop/sky.glsl';
import smooth from '../shaders/backdrop/smooth.frag';
import land from '../shaders/land.glsl';

/** @import { Frame } from '../scene/frame.js' */
/** @import { Shot } from '../scene/shot.js' */

const SHADERS = { pixel, liquid: smooth, ink, particles: smooth };
/** While the picture is being resized, the land is stretched by up to this factor before it is painted again. */
const STRETCH = 2;

export class Backdrop {
  #gl;
  #quad;
  #land;
  #target;
  /** What the land was painted for. @type {Frame | undefined} */
  #painted;
  /** What the target was coloured for. @type {{ frame?: Frame, palette?: object }} */
  #coloured = {};

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#quad = new Quad(gl, ({ options }) => [land, sky, SHADERS[options.look]], {});
    this.#land = createTexture(gl);
    this.#target = new Target(gl);
  }

  /**
   * Brings it up to date.
   * @param {Shot} shot
   * @returns {WebGLFramebuffer} from which to copy it
   */
  prepare(shot) {
    const { frame, palette, textures } = shot;
    const repaint = frame !== this.#painted && !(shot.resizing && this.#stretchesTo(frame));
    textures.uLand = this.#land;
    textures.uBackdrop = this.#target.texture;
    if (repaint) {
      this.#quad.program.compile(shot);
      this.#painted = frame;
      const valley = paintValley(Math.ceil(frame.width), Math.ceil(frame.height), frame.look);
      uploadImage(this.#gl, this.#land, valley, frame.look === 'pixel');
    }
    if (repaint || frame !== this.#coloured.frame || palette !== this.#coloured.palette) {
      this.#coloured = { frame, palette };
      this.#target.bind(frame.canvasWidth, frame.canvasHeight);
      this.#quad.cover(shot);
    }
    return this.#target.framebuffer;
  }

  /** @param {Frame} frame */
  #stretchesTo({ width, height, look }) {
    const painted = this.#painted;
    if (look !== painted?.look) return false;
    return (
      Math.max(width / painted.width, painted.width / width, height / painted.height, painted.height / height) < STRETCH
    );
  }
}
