// Digits for the pixel look, at any size. Each is a few straight strokes of a square brush, with corners cut at 45°, so
// that every size is drawn pixel by pixel and none is a scaled copy of another.

/** @import { Point } from '../model/geometry.js' */

/**
 * A stroke is the points that it joins, each a column and a row from 0 to 8. After a point, `*` cuts the corner there.
 * @type {Record<string, string[] | undefined>}
 */
const GLYPHS = {
  0: ['40 80* 88* 08* 00* 40'],
  1: ['12 40 48', '18 78'],
  2: ['02 00* 80* 84* 04* 08 88'],
  3: ['01 00* 80* 84* 34', '34 84* 88* 08* 07'],
  4: ['00 05* 85', '70 78'],
  5: ['80 00 04 84* 88* 08* 07'],
  6: ['70 00* 08* 88* 84* 04'],
  7: ['01 00 80 82 45 48'],
  8: ['40 80* 84* 04* 00* 40', '44 84* 88* 08* 04* 44'],
  9: ['18 88* 80* 00* 04* 84'],
};

/**
 * @typedef {object} PixelFont All in whole pixels.
 * @property {number} width of a digit
 * @property {number} height
 * @property {number} weight of a stroke
 * @property {number} gap between characters
 */

/**
 * The largest font in which a text fits a box.
 * @param {string} text digits and colons
 * @param {number} width
 * @param {number} height
 * @returns {PixelFont}
 */
export function fitFont(text, width, height) {
  for (let tall = Math.floor(height); ; tall--) {
    const weight = Math.max(1, Math.round(tall / 6.5));
    const gap = Math.max(1, Math.round(0.75 * weight));
    const font = { width: Math.max(3, Math.round(0.62 * tall)), height: Math.max(5, tall), weight, gap };
    // The middle stroke must lie on the middle.
    const even = (tall - weight) % 2 === 0;
    if (tall <= 5 || (even && textWidth(text, font) <= width)) return font;
  }
}

/**
 * @param {string} character
 * @param {PixelFont} font
 */
export const widthOf = (character, font) => (GLYPHS[character] ? font.width : font.weight);

/**
 * @param {string} text
 * @param {PixelFont} font
 */
export const textWidth = (text, font) =>
  [...text].reduce((sum, character) => sum + widthOf(character, font) + font.gap, -font.gap);

/**
 * Stamps a square brush along a line, by its top left corner.
 * @param {CanvasRenderingContext2D} pen
 * @param {Point} from
 * @param {Point} to
 * @param {number} weight
 */
function stampLine(pen, { x: fromX, y: fromY }, { x: toX, y: toY }, weight) {
  const steps = Math.max(1, Math.abs(toX - fromX), Math.abs(toY - fromY));
  for (let step = 0; step <= steps; step++) {
    const x = Math.round(fromX + ((toX - fromX) * step) / steps);
    const y = Math.round(fromY + ((toY - fromY) * step) / steps);
    pen.fillRect(x, y, weight, weight);
  }
}

/**
 * The points of a stroke in pixels, with two in place of each corner that is cut.
 * @param {string} stroke
 * @param {PixelFont} font
 */
function pathOf(stroke, { width, height, weight }) {
  const words = stroke.split(' ');
  const points = words.map(([column, row]) => ({
    x: Math.round((Number(column) * (width - weight)) / 8),
    y: Math.round((Number(row) * (height - weight)) / 8),
  }));
  const cut = width < 4 ? 0 : Math.max(1, Math.round(0.75 * weight - 0.1));
  /** @type {(from: Point, to: Point) => Point} */
  const toward = ({ x, y }, to) => ({ x: x + cut * Math.sign(to.x - x), y: y + cut * Math.sign(to.y - y) });
  return points.flatMap((point, n) =>
    words[n].endsWith('*') ? [toward(point, points[n - 1]), toward(point, points[n + 1])] : [point],
  );
}

/** The paths of the characters so far painted in the last font, since the time is painted in one every second. */
let traced = { font: '', paths: /** @type {Record<string, Point[][]>} */ ({}) };

/**
 * @param {string} character
 * @param {PixelFont} font
 */
function pathsOf(character, font) {
  const name = `${font.width} ${font.height} ${font.weight}`;
  if (name !== traced.font) traced = { font: name, paths: {} };
  traced.paths[character] ??= (GLYPHS[character] ?? []).map((stroke) => pathOf(stroke, font));
  return traced.paths[character];
}

/**
 * Paints digits and colons in the pen's fill.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {PixelFont} font
 * @param {number} left
 * @param {number} top
 */
export function paintText(pen, text, font, left, top) {
  const { height, weight, gap } = font;
  pen.save();
  pen.translate(left, top);
  for (const character of text) {
    for (const path of pathsOf(character, font)) {
      for (let n = 1; n < path.length; n++) stampLine(pen, path[n - 1], path[n], weight);
    }
    if (character === ':') {
      const inset = Math.round((height - weight) / 4);
      for (const y of [inset, height - weight - inset]) pen.fillRect(0, y, weight, weight);
    }
    pen.translate(widthOf(character, font) + gap, 0);
  }
  pen.restore();
}
