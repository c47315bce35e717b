// Takes the water out of the holes, at the canvas's own resolution, so that it meets their edges exactly in every look.

import { Quad } from '../gl/quad.js';
import hole from '../shaders/hole.frag';

/** @import { Shot } from '../scene/shot.js' */

export class Holes {
  #quad;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#quad = new Quad(gl, () => [hole], { uRadius: 0, uEnlarge: 1 });
  }

  /** @param {Shot} shot */
  draw(shot) {
    if (shot.options.holes.length === 0) return;
    const { pixelSize, enlarge } = shot.frame;
    const { uniforms } = this.#quad;
    uniforms.uEnlarge = enlarge;
    for (const { left, right, bottom, top, radius = 0, angle = 0 } of shot.options.holes) {
      const width = (right - left) / pixelSize;
      const height = (top - bottom) / pixelSize;
      uniforms.uRadius = Math.min(radius / pixelSize, width / 2, height / 2);
      this.#quad.draw(shot, left / pixelSize + width / 2, bottom / pixelSize + height / 2, width, height, angle);
    }
  }
}
