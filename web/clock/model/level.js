/**
 * How high still water stands in a tank that holds upright boxes, which may overlap each other
 * and the walls. Any one unit of length will do; y is up from the floor.
 */

import { clamp } from '../../lib/numbers.js';

/** @import { Box, Size } from './geometry.js' */
/** @typedef {{ bottom: number, top: number, open: number }} Layer A slice with one open width. */

/**
 * Cuts the tank into horizontal slices at every box's top and bottom.
 * @param {Size} tank
 * @param {Box[]} boxes
 * @returns {Layer[]} from the floor up
 */
export function layersOf({ width, height }, boxes) {
  const edges = boxes.flatMap((box) => [clamp(box.bottom, 0, height), clamp(box.top, 0, height)]);
  const cuts = [...new Set([0, height, ...edges])].sort((a, b) => a - b);
  const leftToRight = [...boxes].sort((a, b) => a.left - b.left);
  let bottom = 0;
  return cuts.slice(1).map((top) => {
    const layer = { bottom, top, open: 0 };
    let reached = 0;
    for (const box of leftToRight) {
      if (box.bottom >= top || box.top <= bottom) continue;
      layer.open += Math.max(0, Math.min(box.left, width) - reached);
      reached = clamp(box.right, reached, width);
    }
    layer.open += width - reached;
    bottom = top;
    return layer;
  });
}

/**
 * The open area below a height.
 * @param {Layer[]} layers
 * @param {number} height
 */
export function areaBelow(layers, height) {
  let area = 0;
  for (let n = 0; n < layers.length; n++) {
    const { bottom, top, open } = layers[n];
    area += open * (clamp(height, bottom, top) - bottom);
  }
  return area;
}

/**
 * The height to which an area of water rises: the inverse of `areaBelow`, and the brim for more
 * water than fits.
 * @param {Layer[]} layers
 * @param {number} area
 */
export function levelOf(layers, area) {
  let level = 0;
  let rest = area;
  for (let n = 0; n < layers.length && rest > 0; n++) {
    const { bottom, top, open } = layers[n];
    level = Math.min(top, bottom + rest / open);
    rest -= open * (top - bottom);
  }
  return level;
}
