// Reads the level of still water from the particles alone, with no help from the solver.
/** @import { Rectangle } from '../yardstick/peer.js' */
import { mean } from '../statistics.js';

/**
 * The area of the tank below a level that the solids leave open, and the height of its centre.
 * @param {number} width @param {Rectangle[]} solids upright and apart, with x, y their centres @param {number} level
 */
function below(width, solids, level) {
  let area = width * level;
  let moment = (area * level) / 2;
  for (const solid of solids) {
    const bottom = solid.y - solid.height / 2;
    const sunk = Math.min(Math.max(level - bottom, 0), solid.height);
    area -= solid.width * sunk;
    moment -= solid.width * sunk * (bottom + sunk / 2);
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
 * @param {{ width: number, height: number, cellSize: number }} tank @param {Rectangle[]} solids @param {Float32Array} heights
 */
export function readLevel({ width, height, cellSize }, solids, heights) {
  const area = (heights.length * cellSize ** 2) / 4;
  const expected = levelWhere(height, (level) => below(width, solids, level).area >= area);
  const centre = mean(heights.filter((y) => y < expected + 2 * cellSize));
  const actual = levelWhere(height, (level) => below(width, solids, level).centre >= centre);
  return { expected, actual, surplus: below(width, solids, actual).area - area };
}
