// Reads the level of still water from the particles alone, with no help from the solver.
import { mean } from '../statistics.js';

/** @typedef {import('../yardstick/peer.js').Rectangle & { angle?: number }} Solid with x, y its centre */

/** @param {Solid} solid @returns {number[][]} anticlockwise */
function corners({ x, y, width, height, angle = 0 }) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [-1, 1, 1, -1].map((side, n) => {
    const [across, up] = [(side * width) / 2, ((n < 2 ? -1 : 1) * height) / 2];
    return [x + cos * across - sin * up, y + sin * across + cos * up];
  });
}

/**
 * The area of the tank below a level that the solids leave open, and the height of its centre.
 * By Green's theorem a solid takes ∮ x dy of the area and ∮ x y dy of its moment, along its edges under the level.
 * @param {number} width @param {Solid[]} solids apart from each other @param {number} level
 */
function below(width, solids, level) {
  let area = width * level;
  let moment = (area * level) / 2;
  for (const points of solids.map(corners)) {
    for (const [n, [x0, y0]] of points.entries()) {
      const [x1, y1] = points[(n + 1) % 4];
      const [from, to] = [Math.min(y0, level), Math.min(y1, level)];
      if (from === to) continue;
      // Two Gauss points integrate both exactly.
      for (const share of [0.5 - Math.sqrt(1 / 12), 0.5 + Math.sqrt(1 / 12)]) {
        const y = from + share * (to - from);
        const strip = ((x0 + ((x1 - x0) * (y - y0)) / (y1 - y0)) * (to - from)) / 2;
        area -= strip;
        moment -= strip * y;
      }
    }
  }
  return { area, centre: moment / area };
}

/** The level, by bisection, at which a test turns true. @param {number} height @param {(level: number) => boolean} reached */
function levelWhere(height, reached) {
  let level = height / 2;
  for (let stride = height / 4; stride > 1e-9; stride /= 2) level += reached(level) ? -stride : stride;
  return level;
}

/**
 * Where the surface should be for the count, where the pool's centre of mass says that it is, and the area between.
 * Water stranded above the pool is not counted, so it shows as a level that is too low.
 * @param {{ width: number, height: number, cellSize: number }} tank @param {Solid[]} solids @param {Float32Array} heights
 */
export function readLevel({ width, height, cellSize }, solids, heights) {
  const area = (heights.length * cellSize ** 2) / 4;
  const expected = levelWhere(height, (level) => below(width, solids, level).area >= area);
  const centre = mean(heights.filter((y) => y < expected + 2 * cellSize));
  const actual = levelWhere(height, (level) => below(width, solids, level).centre >= centre);
  return { expected, actual, surplus: below(width, solids, actual).area - area };
}
