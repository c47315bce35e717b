// The plate of the face or the footer, and the digits on it, in the pixel look and in the others.
import { fitFont, paintText, textWidth } from './pixel-font.js';

/** @import { Digits, Inks, Plate } from '../page/styles.js' */

/**
 * Paints a plate with its top left corner at the pen's origin, in CSS pixels.
 * @param {CanvasRenderingContext2D} pen
 * @param {Plate} plate
 * @param {Inks} inks
 */
export function paintSmoothPlate(pen, { width, height, radius }, inks) {
  pen.beginPath();
  pen.roundRect(0.5, 0.5, width - 1, height - 1, radius);
  pen.fillStyle = inks.face;
  pen.fill();
  pen.strokeStyle = inks.line;
  pen.stroke();
}

/**
 * Paints the time where the DOM has laid it out, each digit in a cell of one width.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {Digits} digits
 */
export function paintSmoothDigits(pen, text, { font, color, left, width, baseline }) {
  pen.font = font;
  pen.fillStyle = color;
  pen.textAlign = 'center';
  const cells = [...text].map((character) => pen.measureText(character.replace(/\d/, '0')).width);
  const stretch = width / cells.reduce((sum, cell) => sum + cell, 0);
  let x = left;
  cells.forEach((cell, n) => {
    pen.fillText(text[n], x + (cell * stretch) / 2, baseline);
    x += cell * stretch;
  });
}

/**
 * Paints a plate with its top left corner at the pen's origin, in art pixels: an outline that lacks its corners, and a
 * shade along the lower edge.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} width
 * @param {number} height
 * @param {Inks} inks
 */
export function paintPixelPlate(pen, width, height, inks) {
  pen.fillStyle = inks.face;
  pen.fillRect(1, 1, width - 2, height - 2);
  pen.fillStyle = inks.line;
  if (height > 16) pen.fillRect(1, height - 2, width - 2, 1);
  pen.fillStyle = inks.outline;
  for (const y of [0, height - 1]) pen.fillRect(1, y, width - 2, 1);
  for (const x of [0, width - 1]) pen.fillRect(x, 1, 1, height - 2);
}

/**
 * Paints the time in the box that the DOM has given it.
 * @param {CanvasRenderingContext2D} pen in art pixels
 * @param {string} text
 * @param {Digits} digits
 * @param {number} pixelSize
 */
export function paintPixelDigits(pen, text, { color, size, left, width, baseline }, pixelSize) {
  const font = fitFont(text, (1.06 * width) / pixelSize, (0.82 * size) / pixelSize);
  const x = Math.round((left + width / 2) / pixelSize - textWidth(text, font) / 2);
  const y = Math.round((baseline - 0.36 * size) / pixelSize - font.height / 2);
  pen.fillStyle = color;
  paintText(pen, text, font, x, y);
}

/**
 * Paints two cords from the pixel at the pen's origin down to a plate.
 * @param {CanvasRenderingContext2D} pen in art pixels
 * @param {number} drop rows to the plate
 * @param {Inks} inks
 */
export function paintPixelCords(pen, drop, inks) {
  // Two across for each one down is the cleanest slant that pixels have. A lit upper edge shows them against a dark sky.
  for (const [above, ink] of [inks.cord, inks.line].entries()) {
    pen.fillStyle = ink;
    for (let row = 0; row < drop; row++) {
      pen.fillRect(-2 * row - 1, row - above, 2, 1);
      pen.fillRect(2 * row, row - above, 2, 1);
    }
  }
}

/**
 * Paints a ring about the pixel at the pen's origin.
 * @param {CanvasRenderingContext2D} pen in art pixels
 * @param {number} radius
 * @param {Inks} inks
 */
export function paintPixelPin(pen, radius, inks) {
  const eye = Math.floor((radius - 1) / 2);
  pen.fillStyle = inks.accent;
  pen.fillRect(-radius, 1 - radius, 2 * radius + 1, 2 * radius - 1);
  pen.fillRect(1 - radius, -radius, 2 * radius - 1, 2 * radius + 1);
  pen.fillStyle = inks.face;
  pen.fillRect(-eye, -eye, 2 * eye + 1, 2 * eye + 1);
}
