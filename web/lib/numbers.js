/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

const TURN = 2 * Math.PI;

/** The same direction, between -π and π. @param {number} angle */
export const wrapped = (angle) => angle - TURN * Math.round(angle / TURN);
