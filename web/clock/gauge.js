import { faceBox } from './layout.js';
import { areaBelow, layersOf, levelOf } from './level.js';

/** @typedef {ReturnType<typeof createGauge>} Gauge */

/**
 * What a share of the time comes to in the tank. The face and the footer displace water; the
 * page's solids never raise the level, and the tank goes without the water that they would.
 * @param {import('./layout.js').Layout} layout
 * @param {import('./layout.js').Point} pin
 * @param {import('./level.js').Box[]} solids the page's
 * @param {number} fill
 */
export function createGauge(layout, pin, solids, fill) {
  const own = [faceBox(layout, pin), layout.footer];
  const ownLayers = layersOf(layout, own);
  const allLayers = layersOf(layout, [...own, ...solids]);
  const fullArea = fill * layout.width * layout.height;
  /** @param {number} share */
  const level = (share) => levelOf(ownLayers, share * fullArea);
  return {
    /** The height of the still surface. */
    level,
    /** The share of a full tank's water that there is room for below it. @param {number} share */
    held: (share) => (solids.length ? areaBelow(allLayers, level(share)) / fullArea : share),
  };
}
