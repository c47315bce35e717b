// How the benchmark and the soak report a measurement against its target.

/** @typedef {{ what: string, value: number, unit?: string, atLeast?: number, atMost?: number, note?: string }} Figure */

/** A number to three significant digits, or whole where it has more. @param {number} value */
export const brief = (value) =>
  value.toLocaleString('en', Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

/** @param {Figure} figure */
export const holds = ({ value, atLeast = -Infinity, atMost = Infinity }) => value >= atLeast && value <= atMost;

/** @param {Figure} figure */
export function print(figure) {
  const { what, value, unit = '', atLeast, atMost, note } = figure;
  const target = [
    atLeast === undefined ? '' : `at least ${atLeast}`,
    atMost === undefined ? '' : `at most ${atMost}`,
  ].join('');
  const verdict = target && (holds(figure) ? 'ok' : 'SHORT');
  const remarks = [target, note].filter(Boolean).join('; ');
  console.log(
    `${verdict.padEnd(6)}${what.padEnd(60)}${brief(value).padStart(9)} ${unit.padEnd(4)} ${remarks}`.trimEnd(),
  );
}
