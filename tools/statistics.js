/** @typedef {number[] | Float32Array} Values */

/** @param {Values} values */
export function sum(values) {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** @param {Values} values */
export const mean = (values) => sum(values) / values.length;

/** @param {Values} values @param {number} share from 0, the least value, to 1, the greatest */
export const quantile = (values, share) => Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))];

/** @param {Values} values */
export const median = (values) => quantile(values, 0.5);

/** @param {Values} values */
export const rms = (values) => Math.sqrt(mean(values.map((value) => value * value)));

/** @param {number} value @param {number} right */
export const percentOff = (value, right) => 100 * Math.abs(value / right - 1);
