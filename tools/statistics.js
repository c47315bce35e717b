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
export const quantile = (values, share) => Float64Array.from(values).sort()[Math.round(share * (values.length - 1))];

/** @param {Values} values */
export const median = (values) => quantile(values, 0.5);
