// The time as large numerals, for `face=digits`. Each is painted once, and its picture is traced for its solid.
import { sameSolid, shifted } from '../model/geometry.js';
import { fitFont, paintText, widthOf } from './pixel-font.js';
import { Sprite } from './sprite.js';
import { solidOf } from './trace.js';

/** @import { Box, Solid } from '../model/geometry.js' */
/** @import { Medium } from '../page/styles.js' */
/** @typedef {{ box: Box, family: string, fill: string, edge: string } & Medium} Style */

/** As shares of a numeral's height: its width, the colon's, the gap between two, and its contrasting edge. */
const WIDTH = 0.68;
const COLON = 0.28;
const GAP = 0.1;
const EDGE = 0.018;
/** Rows in which a numeral is traced: about one to a cell of the finest grid. */
const TRACED_ROWS = 64;
/** @type {Solid[]} */
const NONE = [];

/**
 * Lays a time out in one line, or with the hours above the minutes if that makes it larger.
 * @param {string} text
 * @param {Box} box
 * @returns {{ height: number, places: { character: string, x: number, y: number }[] }} the centre of each
 */
export function layOut(text, box) {
  /** @param {string} character */
  const advance = (character) => (character === ':' ? COLON : WIDTH) + GAP;
  /** @param {string} line */
  const widthOfLine = (line) => [...line].reduce((sum, character) => sum + advance(character), -GAP);
  /** @param {string[]} lines */
  const heightIn = (lines) =>
    Math.min(
      (box.right - box.left) / Math.max(...lines.map(widthOfLine)),
      (box.top - box.bottom) / (lines.length * (1 + GAP) - GAP),
    );
  const stacked = text.split(':');
  const lines = heightIn(stacked) > heightIn([text]) ? stacked : [text];
  const height = heightIn(lines);
  const places = lines.flatMap((line, row) => {
    const y = (box.top + box.bottom) / 2 + ((lines.length - 1) / 2 - row) * (1 + GAP) * height;
    let x = (box.left + box.right - (widthOfLine(line) + GAP) * height) / 2;
    return [...line].map((character) => {
      x += advance(character) * height;
      return { character, x: x - (advance(character) * height) / 2, y };
    });
  });
  return { height, places };
}

/**
 * @param {string} character
 * @param {number} height
 * @param {Style} style
 */
function paintSmooth(character, height, { pixelSize, family, fill, edge }) {
  const sprite = new Sprite();
  const rim = EDGE * height;
  const width = (character === ':' ? COLON : WIDTH) * height + 2 * rim;
  const pen = sprite.begin(width / pixelSize, (height + 2 * rim) / pixelSize, pixelSize);
  pen.scale(1 / pixelSize, 1 / pixelSize);
  pen.font = `700 ${height}px ${family}`;
  const zero = pen.measureText('0');
  const grown = (height - rim) / (zero.actualBoundingBoxAscent + zero.actualBoundingBoxDescent);
  pen.font = `700 ${grown * height}px ${family}`;
  const ink = pen.measureText(character);
  const squeeze = Math.min(1, (width - 2 * rim) / (ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight));
  pen.translate(sprite.width / 2, sprite.height / 2);
  pen.scale(squeeze, 1);
  const x = (ink.actualBoundingBoxLeft - ink.actualBoundingBoxRight) / 2;
  const y = (ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2;
  Object.assign(pen, { fillStyle: fill, strokeStyle: edge, lineWidth: 2 * rim, lineJoin: 'round' });
  pen.strokeText(character, x, y);
  pen.fillText(character, x, y);
  return sprite;
}

/**
 * @param {string} character
 * @param {number} height
 * @param {Style} style
 */
function paintPixels(character, height, { pixelSize, fill, edge }) {
  const sprite = new Sprite();
  const rows = height / pixelSize - 2;
  const font = fitFont('0', WIDTH * rows, rows);
  const pen = sprite.begin(widthOf(character, font) + 2, font.height + 2, pixelSize);
  pen.fillStyle = edge;
  for (const [left, top] of ['01', '21', '10', '12']) paintText(pen, character, font, Number(left), Number(top));
  pen.fillStyle = fill;
  paintText(pen, character, font, 1, 1);
  return sprite;
}

export class Numerals {
  /** @type {import('../../view/index.js').Sprite[]} */
  sprites = [];
  /** @type {Solid[]} */
  solids = [];
  /** @type {Style | undefined} */
  #style;
  #text = '';
  /** Those painted so far, by character and height. @type {Map<string, { sprite: Sprite, solid: Solid }>} */
  #glyphs = new Map();

  /** @param {Style | undefined} style none for no numerals */
  restyle(style) {
    if (JSON.stringify(style) === JSON.stringify(this.#style)) return;
    this.#style = style;
    this.#glyphs.clear();
    this.#text = '';
    this.sprites = [];
    this.solids = [];
  }

  /**
   * @param {string} text digits and colons
   * @returns {Solid[]} those that are new
   */
  spell(text) {
    const style = this.#style;
    return style && text !== this.#text ? this.#respell(text, style) : NONE;
  }

  /**
   * @param {string} text
   * @param {Style} style
   */
  #respell(text, style) {
    const before = this.solids;
    this.#text = text;
    const { height, places } = layOut(text, style.box);
    const placed = places.map((place) => ({ ...place, ...this.#glyph(place.character, height, style) }));
    this.sprites = placed.map(({ sprite, x, y }) => ({ ...sprite, x, y }));
    this.solids = placed.filter(({ solid }) => solid.outline?.length).map(({ solid, x, y }) => shifted(solid, x, y));
    return this.solids.filter((solid) => !before.some((old) => sameSolid(solid, old)));
  }

  /**
   * @param {string} character
   * @param {number} height
   * @param {Style} style
   */
  #glyph(character, height, style) {
    const key = `${character} ${height}`;
    let glyph = this.#glyphs.get(key);
    if (!glyph) {
      const sprite = (style.pixelated ? paintPixels : paintSmooth)(character, height, style);
      glyph = { sprite, solid: solidOf(sprite, TRACED_ROWS) };
      this.#glyphs.set(key, glyph);
    }
    return glyph;
  }
}
