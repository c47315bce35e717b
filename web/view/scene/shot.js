// All that one frame is drawn from, gathered for the passes. One is kept, and changed in place.
import { clamp } from '../../lib/numbers.js';

/** @import { Picture } from '../../solver/picture.js' */
/** @import { Frame } from './frame.js' */
/** @import { Options } from './options.js' */
/** @import { Palette } from './palette.js' */

/**
 * @typedef {object} Shot
 * @property {Options} options
 * @property {string} style the macros that choose a shader's variant, with spaces between
 * @property {Picture} picture
 * @property {Frame} frame
 * @property {boolean} resizing whether sizes are coming so fast that paintings are stretched, and not made anew
 * @property {Palette} palette a new object whenever a colour changes
 * @property {number} time seconds
 * @property {number} elapsed seconds since the last frame
 * @property {number} serial goes up in each frame
 * @property {Uniforms} uniforms a program takes them at its first use in a frame
 * @property {ReturnType<typeof createTextures>} textures
 * @property {Scaled} scaled
 */

/**
 * What the uniforms were last scaled for, and the depth in cells of the thinnest film at that scale.
 * @typedef {{ frame?: Frame, cols?: number, rows?: number, visibleRows?: number | null, thinnest: number }} Scaled
 */

/** @typedef {ReturnType<typeof createUniforms>} Uniforms */

/** CSS pixels: no film is drawn thinner. */
const THINNEST = 3;
/** Seconds after which the shaders' time starts again, since a float that grew for weeks would move in jerks. */
const PERIOD = 1024;

/** @param {Options} options */
export function styleOf({ look, night, scenery }) {
  const backdrop = night ? ' NIGHT' : scenery ? ' SCENERY' : '';
  return look.toUpperCase() + backdrop;
}

/** Those that passes share. Each is set by the pass that owns it. */
export const createTextures = () => ({
  /** @type {WebGLTexture | null} */ uNoise: null,
  /** @type {WebGLTexture | null} */ uField: null,
  /** @type {WebGLTexture | null} */ uSolids: null,
  /** @type {WebGLTexture | null} */ uDye: null,
  /** @type {WebGLTexture | null} */ uLand: null,
  /** @type {WebGLTexture | null} */ uBackdrop: null,
});

/** Those that passes share; shaders/common.glsl and field.glsl say what each is. */
export const createUniforms = () => ({
  uCanvas: new Float32Array(2),
  uSize: new Float32Array(2),
  uCells: new Float32Array(2),
  uTexel: new Float32Array(2),
  uZoom: new Float32Array(2),
  uUp: new Float32Array(2),
  uLantern: new Float32Array(3),
  uUnit: 0,
  uTime: 0,
  uLevel: 0,
  uDepth: 0,
  uCalm: 0,
  uGentle: 0,
  uSide: 0,
});

/**
 * @param {Float32Array} vector
 * @param {number} x
 * @param {number} y
 */
export function setPair(vector, x, y) {
  vector[0] = x;
  vector[1] = y;
}

/**
 * Brings a shot's uniforms up to its picture, frame and time.
 * @param {Shot} shot
 */
export function measure(shot) {
  const { picture, time, uniforms } = shot;
  const { depth } = picture;
  if (!isScaled(shot)) scale(shot);
  setPair(uniforms.uUp, picture.upX, picture.upY);
  uniforms.uTime = time % PERIOD;
  uniforms.uLevel = picture.level;
  const { thinnest } = shot.scaled;
  if (depth && depth < thinnest) uniforms.uLevel += thinnest - depth;
  uniforms.uDepth = depth;
  uniforms.uCalm = picture.calm;
  uniforms.uGentle = clamp(1.4 - (45 * picture.waves) / uniforms.uSide, 0, 1);
}

/** @param {Shot} shot */
function isScaled({ options, picture, frame, scaled }) {
  const sameGrid = picture.cols === scaled.cols && picture.rows === scaled.rows;
  return sameGrid && frame === scaled.frame && options.visibleRows === scaled.visibleRows;
}

/**
 * Sets the uniforms that change only with the size of the frame or of the grid.
 * @param {Shot} shot
 */
function scale(shot) {
  const { options, picture, frame, uniforms } = shot;
  const { cols, rows } = picture;
  const { visibleRows } = options;
  const zoom = frame.width / cols;
  setPair(uniforms.uCanvas, frame.canvasWidth, frame.canvasHeight);
  setPair(uniforms.uSize, frame.width, frame.height);
  setPair(uniforms.uCells, cols, rows);
  setPair(uniforms.uTexel, 1 / picture.stride, 1 / rows);
  setPair(uniforms.uZoom, zoom, frame.height / (visibleRows ?? rows));
  uniforms.uUnit = Math.sqrt(frame.width * frame.height);
  uniforms.uSide = Math.sqrt(cols * rows);
  shot.scaled = { frame, cols, rows, visibleRows, thinnest: Math.max(1, THINNEST / frame.pixelSize) / zoom };
}
