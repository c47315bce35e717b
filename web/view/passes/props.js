// The two sprites that the view paints itself: the boat, and the cloud over a spout.
import { clamp } from '../../lib/numbers.js';
import { LANTERN, paintBoat } from '../art/boat.js';
import { paintCloud } from '../art/cloud.js';

/** @import { Look, Sprite } from '../scene/options.js' */
/** @import { Palette } from '../scene/palette.js' */
/** @import { Shot } from '../scene/shot.js' */
/** @import { Sprites } from './sprites.js' */

/** How much of the water's colour the hull takes. */
const BOAT_TINT = 0.5;
/** Seconds in which the cloud gathers, and in which it clears. */
const [GATHERING, CLEARING] = [0.25, 2];

/** A sprite that is painted again when its size or the palette changes. */
class Prop {
  /** @type {Sprite & { angle: number }} */
  sprite = { image: document.createElement('canvas'), x: 0, y: 0, width: 0, height: 0, angle: 0 };
  #paint;
  #pixels = 0;
  /** @type {Palette | undefined} */
  #palette;

  /** @param {(pixels: number, look: Look, palette: Palette) => HTMLCanvasElement} paint */
  constructor(paint) {
    this.#paint = paint;
  }

  /**
   * @param {Shot} shot
   * @param {number} size in CSS pixels
   */
  fit({ frame, palette, resizing }, size) {
    const { sprite } = this;
    const pixels = clamp(Math.round(size / frame.pixelSize), 1, frame.width);
    if ((pixels !== this.#pixels && !resizing) || palette !== this.#palette) {
      sprite.image = this.#paint(pixels, frame.look, palette);
      this.#pixels = pixels;
      this.#palette = palette;
    }
    const scale = (frame.pixelSize * pixels) / this.#pixels;
    sprite.width = sprite.image.width * scale;
    sprite.height = sprite.image.height * scale;
    return sprite;
  }
}

/**
 * Sleeping water does not move the boat, so it is rocked here, if it has the depth to float in.
 * @param {Shot} shot
 * @param {{ y: number, angle: number }} sprite
 * @param {number} length
 */
function rock({ picture, frame, uniforms, time }, sprite, length) {
  const depth = picture.depth * uniforms.uZoom[1] * frame.pixelSize;
  const rocking = picture.calm * clamp((20 * depth) / length - 1, 0, 1);
  sprite.y += 0.013 * length * rocking * Math.sin(1.5 * time);
  if (frame.look !== 'pixel') sprite.angle += 0.022 * rocking * Math.sin(1.1 * time);
}

export class Boat {
  #prop = new Prop(paintBoat);

  /**
   * Sets it on the water, and tells the water where its lantern is.
   * @param {Shot} shot
   */
  place(shot) {
    const { boat } = shot.options;
    const { uLantern } = shot.uniforms;
    uLantern[2] = boat ? shot.palette.lantern : 0;
    if (!boat) return;
    const { length } = boat;
    const sprite = this.#prop.fit(shot, length);
    sprite.x = boat.x;
    sprite.y = boat.y;
    sprite.angle = boat.angle;
    if (shot.picture.calm) rock(shot, sprite, length);
    const { pixelSize } = shot.frame;
    const cosine = length * Math.cos(sprite.angle);
    const sine = length * Math.sin(sprite.angle);
    uLantern[0] = (sprite.x + LANTERN.x * cosine - LANTERN.y * sine) / pixelSize;
    uLantern[1] = (sprite.y + LANTERN.x * sine + LANTERN.y * cosine) / pixelSize;
  }

  /**
   * @param {Shot} shot
   * @param {Sprites} sprites
   */
  draw(shot, sprites) {
    if (shot.options.boat) sprites.draw(shot, this.#prop.sprite, BOAT_TINT, 1);
  }
}

export class Cloud {
  #prop = new Prop(paintCloud);
  /** From 0 to 1. */
  #gathered = 0;
  /** In CSS pixels: the widest that this pour has needed. */
  #width = 0;

  /**
   * @param {Shot} shot
   * @param {Sprites} sprites
   */
  draw(shot, sprites) {
    const { spout } = shot.options;
    if (!spout && !this.#gathered) return;
    const { picture, frame, uniforms, elapsed } = shot;
    this.#gathered = clamp(this.#gathered + (spout ? elapsed / GATHERING : -elapsed / CLEARING), 0, 1);
    if (!this.#gathered) {
      this.#width = 0;
      return;
    }
    // It grows by leaps, since each new size is painted anew.
    const needed = spout ? 0.15 * uniforms.uUnit * frame.pixelSize + 1.8 * spout.width : 0;
    if (this.#width < needed) this.#width = 1.2 * needed;
    const sprite = this.#prop.fit(shot, this.#width);
    if (spout) {
      sprite.x = spout.x;
      sprite.y = spout.y;
      sprite.angle = Math.atan2(-picture.upX, picture.upY);
    }
    sprites.draw(shot, sprite, 0, this.#gathered);
  }
}
