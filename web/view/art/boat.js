// A river boat with a woven awning (乌篷船), an old man in a straw hat, and a lantern on a pole.

import { css, mix, rgb } from '../../lib/colours.js';
import { boatOutline } from '../scene/hull.js';
import { Brush, curve, pairs } from './brush.js';

/** @import { Look } from '../scene/options.js' */
/** @import { Palette } from '../scene/palette.js' */

/** In boat lengths: the side of the square image, with the boat's origin at its centre; and the lantern's place. */
const BOAT_IMAGE = 1.7;
export const LANTERN = { x: 0.46, y: 0.25 };

/**
 * @param {number} length in pixels
 * @param {Look} look
 * @param {Palette} palette
 */
export function paintBoat(length, look, palette) {
  const half = Math.ceil((BOAT_IMAGE * length) / 2);
  const brush = new Brush(2 * half, 2 * half, look === 'pixel');
  const burning = palette.lantern;
  /** A colour by day, as the hour lights it. In ink it is as much ink as it is dark. */
  const lit = (/** @type {number} */ code) => {
    const colour = rgb(code);
    if (look === 'ink') return css(mix(palette.uInk, palette.uPaper, Math.max(0, 0.9 * colour[0] - 0.32)));
    return css(mix(colour, palette.uShade, 0.1 + 0.15 * palette.uDark + 0.15 * burning));
  };
  const [dark, wood, pale, straw] = [0x2c1c1c, 0x6e4028, 0xb87c44, 0xecc880].map(lit);
  const flame = look === 'ink' ? '#c73826' : css(mix(rgb(0xd8442c), rgb(0xffd680), burning));

  brush.at(half, half, length, () => {
    // The lantern's glow is a few flat rings in pixel art, and elsewhere so many that they blend.
    const rings = brush.crisp ? 3 : 32;
    for (let ring = 1; burning && ring <= rings; ring++) {
      const radius = brush.crisp ? 0.03 + 0.075 * ring : 0.38 * (ring / rings) ** 1.7;
      brush.oval(
        `rgb(255 170 70 / ${((look === 'ink' ? 0.4 : 0.6) * burning) / (rings + 1)})`,
        LANTERN.x,
        LANTERN.y,
        radius,
      );
    }
    brush.stroke(
      wood,
      curve(8, (way) => [0.3 + 0.17 * way ** 2.5, 0.04 + 0.31 * Math.sin(1.75 * way)]),
      0.014,
      0.007,
    );
    brush.box(dark, LANTERN.x, LANTERN.y, 0.006, 0.1);
    brush.oval(flame, LANTERN.x, LANTERN.y, 0.034, 0.044);

    const awning = (/** @type {number} */ share) =>
      /** @type {[number, number]} */ ([
        0.03 - 0.19 * Math.cos(Math.PI * share),
        0.03 + 0.165 * Math.sin(Math.PI * share) ** 0.4,
      ]);
    brush.fill(dark, curve(24, awning));
    brush.stroke(
      pale,
      curve(16, (way) => awning(0.12 + 0.76 * way)),
      0.012,
    );
    for (const x of [-0.09, 0.15]) brush.box(wood, x, 0.04, 0.012, 0.135);
    brush.box(burning ? flame : wood, 0.03, 0.085, 0.11, 0.055);
    brush.box(dark, 0.03, 0.085, 0.01, 0.055);

    brush.stroke(pale, pairs([-0.25, 0.16, -0.62, -0.07]), 0.01, 0.018);
    brush.fill(lit(0xa04838), pairs([-0.37, 0.04, -0.25, 0.04, -0.26, 0.13, -0.285, 0.19, -0.335, 0.18]));
    brush.oval(lit(0xe8b48c), -0.297, 0.185, 0.026);
    brush.fill(straw, pairs([-0.41, 0.195, -0.19, 0.195, -0.3, 0.285]));

    const hull = pairs(boatOutline(1)[0]);
    brush.fill(wood, hull);
    brush.stroke(dark, [...hull.slice(-4), ...hull.slice(0, 4)], 0.02);
    brush.stroke(pale, hull.slice(3, -3), 0.018);
  });
  return brush.canvas;
}
