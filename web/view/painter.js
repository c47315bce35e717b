// The WebGL2 resources of one context, and the order in which a frame is drawn.

import { Quad } from './gl/quad.js';
import { createNoise, Target } from './gl/textures.js';
import { Backdrop } from './passes/backdrop.js';
import { Drops } from './passes/drops.js';
import { Holes } from './passes/holes.js';
import { Life } from './passes/life.js';
import { Boat, Cloud } from './passes/props.js';
import { Sprites } from './passes/sprites.js';
import { Water } from './passes/water.js';
import field from './shaders/field.glsl';
import solids from './shaders/solids.frag';

/** @import { Shot } from './scene/shot.js' */

/** How much of the water's colour a wet sprite takes: text of 6:1 keeps 4.5:1. */
const SPRITE_TINT = 0.12;

/** Its resources last until the context is lost. */
export class Painter {
  #gl;
  #noise;
  #small;
  #backdrop;
  #water;
  #sprites;
  #holes;
  #drops;
  #life;
  #solids;
  #boat = new Boat();
  #cloud = new Cloud();

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#noise = createNoise(gl);
    this.#small = new Target(gl);
    this.#backdrop = new Backdrop(gl);
    this.#water = new Water(gl);
    this.#sprites = new Sprites(gl);
    this.#holes = new Holes(gl);
    this.#drops = new Drops(gl);
    this.#life = new Life(gl);
    this.#solids = new Quad(gl, () => [field, solids], {});
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** @param {Shot} shot */
  releaseDrop(shot) {
    this.#drops.release(shot);
  }

  /** @param {Shot} shot */
  paint(shot) {
    const gl = this.#gl;
    const { options, frame, uniforms, textures } = shot;
    const { canvasWidth: width, canvasHeight: height, enlarge } = frame;
    textures.uNoise = this.#noise;
    gl.viewport(0, 0, width, height);
    const scenic = options.scenery && !options.night;

    // In a first frame, the driver compiles these side by side while the land is being painted.
    this.#water.compile(shot);
    if (options.sprites.length || options.boat) this.#sprites.program.compile(shot);
    if (scenic) this.#life.program.compile(shot);
    const backdrop = scenic ? this.#backdrop.prepare(shot) : null;

    if (enlarge > 1) this.#small.bind(width, height);
    else gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    // Even under a backdrop: Chromium owes a shown canvas a clear, and would do it at the first draw, after the copy.
    gl.clearColor(0, 0, 0, options.night ? 1 : 0);
    gl.clear(gl.COLOR_BUFFER_BIT);
    // Opaque water hides the rows that it fills.
    const hidden = shot.palette.opaque ? Math.floor(shot.picture.plainRows * uniforms.uZoom[1]) : 0;
    if (backdrop) this.#copy(backdrop, frame, hidden, 1);

    gl.enable(gl.BLEND);
    this.#paintWater(shot);
    gl.disable(gl.BLEND);

    if (enlarge > 1) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      this.#copy(this.#small.framebuffer, frame, 0, enlarge);
      gl.viewport(0, 0, width * enlarge, height * enlarge);
    }
    this.#holes.draw(shot);
  }

  /**
   * The water and all that is in it, from back to front.
   * @param {Shot} shot
   */
  #paintWater(shot) {
    const { night, scenery, sprites } = shot.options;
    this.#boat.place(shot);
    this.#water.upload(shot);
    this.#water.drawBody(shot);
    if (!night) {
      this.#water.drawPoints(shot);
      if (scenery) this.#life.draw(shot);
      this.#drops.draw(shot);
      if (shot.options.solids && shot.picture.solidCount) this.#solids.cover(shot);
    }
    this.#sprites.begin();
    for (let n = 0; n < sprites.length; n++) this.#sprites.draw(shot, sprites[n], SPRITE_TINT, 1);
    if (night) return;
    this.#boat.draw(shot, this.#sprites);
    this.#cloud.draw(shot, this.#sprites);
  }

  /**
   * Copies a frame to where drawing now goes.
   * @param {WebGLFramebuffer} from
   * @param {import('./scene/frame.js').Frame} frame
   * @param {number} bottom the first row to copy
   * @param {number} enlarge
   */
  #copy(from, { canvasWidth: width, canvasHeight: height }, bottom, enlarge) {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, from);
    const right = width * enlarge;
    const top = height * enlarge;
    gl.blitFramebuffer(0, bottom, width, height, 0, bottom * enlarge, right, top, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  }
}
