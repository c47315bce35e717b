// The binding of src/picture.h, which describes each field.

/**
 * `field`, `blocks` and `points` are byte offsets into the module's memory, which `bytes` and `floats` view.
 * @typedef {object} Picture
 * @property {Uint8Array} bytes
 * @property {Float32Array} floats
 * @property {Int32Array} words
 * @property {number} address
 */

/** The words that begin a `clep_picture`. */
const WORDS = /** @type {const} */ (['field', 'stride', 'blocks', 'blockCols', 'blockRows', 'points', 'pointCount']);
const FLOATS = /** @type {const} */ (['upX', 'upY', 'level', 'depth', 'waves', 'calm']);

/** @typedef {Picture & Record<(typeof WORDS | typeof FLOATS)[number] | 'cols' | 'rows', number>} Taken */

/** A picture lives in its fluid's memory, and goes with it. @type {WeakMap<object, Taken>} */
const pictures = new WeakMap();

/**
 * The picture of a fluid as it was `lag` seconds ago: one reused object, good until the next call on the fluid.
 * @param {import('./fluid.js').Fluid} fluid @param {number} lag
 * @param {boolean} everyPoint all particles as points, in place of the droplets
 */
export function takePicture(fluid, lag, everyPoint) {
  const { exports, handle } = fluid.module;
  const picture = pictures.get(fluid) ?? /** @type {Taken} */ ({ address: 0 });
  const address = exports.clep_take_picture(picture.address, handle, lag, +everyPoint);
  picture.address = address;
  pictures.set(fluid, picture);
  if (!address) throw new RangeError('There is no memory left for a picture of the water');

  const { buffer } = exports.memory;
  if (picture.bytes?.buffer !== buffer) {
    picture.bytes = new Uint8Array(buffer);
    picture.words = new Int32Array(buffer);
    picture.floats = new Float32Array(buffer);
  }
  let word = address / 4;
  for (const name of WORDS) picture[name] = picture.words[word++];
  for (const name of FLOATS) picture[name] = picture.floats[word++];
  picture.cols = fluid.cols;
  picture.rows = fluid.rows;
  return picture;
}
