// Where on the surface a boat has room.
import { clamp } from '../../lib/numbers.js';
import { boundsOf } from './polygon.js';

/** @import { Box, Point, Size } from './geometry.js' */
/** @typedef {{ left: number, right: number }} Stretch */

/** A boat keeps this share of its length from whatever is beside it. */
const CLEARANCE = 0.12;
/** What it needs below and above the waterline, as shares of its length. */
const DRAFT = 0.12;
const MAST = 0.25;
/** How far its origin is above the water when it floats, and above its keel, likewise. */
const FREEBOARD = 0.014;
const KEEL = 0.065;
/** In a narrow stretch it is shorter, but no shorter than this share of its length. */
const SMALLEST = 0.35;

/**
 * The stretches of a level line that no box crosses.
 * @param {Stretch} line
 * @param {Box[]} boxes
 */
function stretchesBetween(line, boxes) {
  const stretches = [];
  let { left } = line;
  for (const box of [...boxes].sort((a, b) => a.left - b.left)) {
    stretches.push({ left, right: Math.min(box.left, line.right) });
    left = Math.max(left, box.right);
  }
  return [...stretches, { left, right: line.right }];
}

/**
 * The part of a level line that is in the tank, measured across gravity.
 * @param {Size} size
 * @param {Point} across the direction of the line
 * @param {number} level
 * @returns {Stretch}
 */
function chordOf({ width, height }, across, level) {
  // Each pair of walls bounds it, at infinity if it runs beside them.
  /** @type {(start: number, side: number, step: number) => number[]} */
  const bounds = (start, side, step) => [-start / step, (side - start) / step].sort((a, b) => a - b);
  const [leftX, rightX] = bounds(-level * across.y, width, across.x);
  const [leftY, rightY] = bounds(level * across.x, height, across.y);
  return { left: Math.max(leftX, leftY), right: Math.min(rightX, rightY) };
}

/**
 * A point's coordinates across and against gravity.
 * @param {Point} point
 * @param {Point} across
 */
const levelled = ({ x, y }, across) => ({ x: x * across.x + y * across.y, y: y * across.x - x * across.y });

/**
 * The bounds of a box, across and against gravity.
 * @param {Box} box
 * @param {Point} across
 * @returns {Box}
 */
function levelledBox({ left, right, bottom, top }, across) {
  return boundsOf([left, right].flatMap((x) => [bottom, top].map((y) => levelled({ x, y }, across))));
}

/**
 * The nearest place on still water that has the most room, up to the boat's length.
 * @param {Point & { length: number }} boat
 * @param {object} tank
 * @param {Size} tank.size
 * @param {number} tank.gravity its angle
 * @param {number} tank.level against gravity, from the lower left corner
 * @param {Box[]} tank.obstacles
 * @returns {Point & { angle: number, length: number }} of no length if there is none
 */
export function findBerth(boat, { size, gravity, level, obstacles }) {
  const { length } = boat;
  const across = { x: Math.cos(gravity), y: Math.sin(gravity) };
  const from = levelled(boat, across).x;
  const inTheWay = obstacles
    .map((box) => levelledBox(box, across))
    .filter((box) => box.bottom < level + MAST * length && box.top > level - DRAFT * length);
  // With too little water it stands on its keel.
  const afloat = level + FREEBOARD * length;
  const height = gravity ? afloat : clamp(afloat, KEEL * length, size.height - KEEL * length);

  const berths = stretchesBetween(chordOf(size, across, height), inTheWay).map(({ left, right }) => {
    const fitting = Math.min(length, (right - left) / (1 + 2 * CLEARANCE));
    const reach = (0.5 + CLEARANCE) * fitting;
    return { at: clamp(from, left + reach, right - reach), length: fitting };
  });
  const [best] = berths.sort(
    (a, b) => Math.round(b.length - a.length) || Math.abs(a.at - from) - Math.abs(b.at - from),
  );
  if (!(best.length >= SMALLEST * length)) return { x: boat.x, y: boat.y, angle: gravity, length: 0 };
  const y = height - FREEBOARD * (length - best.length);
  return { ...levelled({ x: best.at, y }, { x: across.x, y: -across.y }), angle: gravity, length: best.length };
}
