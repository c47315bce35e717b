// The binding of `clep_inspect` and `clep_outline`. What they return is the caller's to keep.
import { Fluid } from './fluid.js';
import { object } from './module.js';

/**
 * The grid as the last substep left it. Arrays go row by row from the lower left.
 * @typedef {object} Fields
 * @property {number} cols
 * @property {number} rows
 * @property {number} volume m²: the area under the grid's surface
 * @property {Uint8Array} cells indices into `CELLS`
 * @property {Float32Array} u m/s on each cell's west face, `cols + 1` by `rows`
 * @property {Float32Array} v m/s on each cell's south face, `cols` by `rows + 1`
 * @property {Float32Array} pressure m²/s²: over the density, and so the same number as kPa in water
 * @property {Float32Array} divergence 1/s: what the pressure solve left
 * @property {Float32Array} density as a share of rest density
 * @property {Float32Array} residuals 1/s: the rms divergence before the last pressure solve, and after each iteration
 */

/** What a cell can be. */
export const CELLS = /** @type {const} */ (['air', 'water', 'solid']);

/** The kernels that `outline` can sum, the default first. */
export const OUTLINES = /** @type {const} */ (['round', 'anisotropic']);

/**
 * Has C make a copy, reads it and frees it.
 * @template T
 * @param {Fluid} fluid @param {`clep_${string}`} name @param {number[]} values its arguments after the fluid
 * @param {(memory: ArrayBuffer, address: number) => T} read
 */
function borrow(fluid, name, values, read) {
  if (!(fluid instanceof Fluid)) throw new TypeError('fluid must come from createFluid');
  const { module } = fluid;
  module.check(module.exports[name](module.handle, ...values, module.mailbox));
  const address = module.ints[0];
  try {
    return read(module.exports.memory.buffer, address);
  } finally {
    module.exports.clep_free(address);
  }
}

/** Copies the grid, which has no water on it until a step has put it there. @param {Fluid} fluid @returns {Fields} */
export const inspect = (fluid) =>
  borrow(fluid, 'clep_inspect', [], (memory, address) => {
    const [cols, rows, residualCount, ...arrays] = new Int32Array(memory, address + 8, 10);
    const [u, v, pressure, divergence, density, residuals, cells] = arrays;
    const size = cols * rows;
    /** @param {number} start */
    const floats = (start, length = size) => new Float32Array(memory, start, length).slice();
    return {
      cols,
      rows,
      volume: new Float64Array(memory, address, 1)[0],
      cells: new Uint8Array(memory, cells, size).slice(),
      u: floats(u, size + rows),
      v: floats(v, size + cols),
      pressure: floats(pressure),
      divergence: floats(divergence),
      density: floats(density),
      residuals: floats(residuals, residualCount),
    };
  });

/**
 * The water's surface as closed loops with the water on their left, each x and y in turn, in metres.
 * @param {Fluid} fluid @param {{ kernel?: (typeof OUTLINES)[number] }} [options]
 */
export function outline(fluid, options = {}) {
  const { kernel = OUTLINES[0], ...rest } = object(options, 'options');
  const [unknown] = Object.keys(rest);
  if (unknown) throw new TypeError(`${unknown} is not an option`);
  if (!OUTLINES.includes(kernel)) throw new RangeError(`kernel must be one of ${OUTLINES.join(', ')}`);
  return borrow(fluid, 'clep_outline', [OUTLINES.indexOf(kernel)], (memory, address) => {
    const [loopCount, pointCount, endsAt, pointsAt] = new Int32Array(memory, address, 4);
    const ends = new Int32Array(memory, endsAt, loopCount);
    const points = new Float32Array(memory, pointsAt, 2 * pointCount);
    return Array.from(ends, (end, n) => points.slice(2 * (ends[n - 1] ?? 0), 2 * end));
  });
}
