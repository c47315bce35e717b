// The drops that leave the surface, and their rings.

import { Quad } from '../gl/quad.js';
import drop from '../shaders/drop.frag';
import field from '../shaders/field.glsl';

/** @import { Shot } from '../scene/shot.js' */

/** Seconds that a drop and its ring last. */
const LIFE = 3;
/** Seconds old when it is first drawn, so that it shows even at one frame a second. */
const HEAD_START = 0.2;
/** The side of a square that holds a drop and its ring for all their life, as a share of the picture's. */
const EXTENT = 0.23;
/** Steps of this share of the width spread the drops evenly, and never repeat. */
const GOLDEN = 0.618034;
const TRIES = 12;

export class Drops {
  #quad;
  /** Places are shares of the picture. */
  #drops = Array.from({ length: LIFE + 1 }, () => ({ x: 0, y: 0, born: -Infinity }));
  #released = 0;
  #way = 0;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#quad = new Quad(gl, () => [field, drop], { uAge: 0 });
  }

  /**
   * Lets one go from where the water meets the air, if it does.
   * @param {Shot} shot
   */
  release({ picture, uniforms, frame, time }) {
    const { cols, rows, upX, upY } = picture;
    const rise = uniforms.uLevel - (cols * upX + rows * upY) / 2;
    const span = cols * Math.abs(upY) + rows * Math.abs(upX);
    for (let tries = 0; picture.depth && tries < TRIES; tries++) {
      this.#way = (this.#way + GOLDEN) % 1;
      const along = 0.9 * span * (this.#way - 0.5);
      const x = cols / 2 + rise * upX + along * upY;
      const y = rows / 2 + rise * upY - along * upX;
      if (!picture.isOpenSurface(x, y)) continue;
      const drop = this.#drops[this.#released++ % this.#drops.length];
      drop.x = (x * uniforms.uZoom[0]) / frame.width;
      drop.y = (y * uniforms.uZoom[1]) / frame.height;
      drop.born = time - HEAD_START;
      return;
    }
  }

  /** @param {Shot} shot */
  draw(shot) {
    const { picture, frame, time } = shot;
    const side = EXTENT * shot.uniforms.uUnit;
    const angle = Math.atan2(-picture.upX, picture.upY);
    for (let n = 0; n < this.#drops.length; n++) {
      const drop = this.#drops[n];
      const age = (time - drop.born) / LIFE;
      if (age < 0 || age >= 1) continue;
      const x = Math.floor(drop.x * frame.width) + 0.5;
      const y = Math.round(drop.y * frame.height) - 0.5;
      this.#quad.uniforms.uAge = age;
      this.#quad.draw(shot, x, y, side, side, angle);
    }
  }
}
