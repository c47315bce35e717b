// Where the pin may rest: within reach, with the face hanging whole and clear of the edges and the footer.
import { clamp } from '../../lib/numbers.js';
import { areaOf, faceBox, grown } from './geometry.js';

/** @import { Box, Layout, Point } from './geometry.js' */

/** Pixels between the pin and an edge, and between the pin and a control: half a fingertip. */
const EDGE_MARGIN = 8;
const CONTROL_MARGIN = 22;
/** In a tiny element no margin takes more than this share of the shorter side. */
const WIDEST_MARGIN = 0.03;
/** A face with no room shrinks by this factor at a time, and at most so many times. */
const SHRINK = 0.96;
const MOST_SHRINKS = 25;
/** Where the edges leave no room at all, it has this share of its size. */
const SMALLEST = 0.05;

/**
 * The nearest point to `wanted` that is in a box and inside none of some others.
 * @param {Point} wanted
 * @param {Box} allowed
 * @param {Box[]} forbidden
 * @returns {Point | undefined}
 */
function nearestFree(wanted, allowed, forbidden) {
  const nearest = within(allowed, wanted);
  return isFree(nearest, forbidden) ? nearest : nearestOnSides(wanted, allowed, forbidden);
}

/**
 * The same, where it lies on the sides of the boxes.
 * @param {Point} wanted
 * @param {Box} allowed
 * @param {Box[]} forbidden
 * @returns {Point | undefined}
 */
function nearestOnSides(wanted, allowed, forbidden) {
  const xs = [wanted.x, ...forbidden.flatMap(({ left, right }) => [left, right])];
  const ys = [wanted.y, ...forbidden.flatMap(({ bottom, top }) => [bottom, top])];
  let nearest;
  let least = Infinity;
  for (const x of xs) {
    for (const y of ys) {
      const point = within(allowed, { x, y });
      if (!isFree(point, forbidden)) continue;
      const distance = Math.hypot(point.x - wanted.x, point.y - wanted.y);
      if (distance >= least) continue;
      nearest = point;
      least = distance;
    }
  }
  return nearest;
}

/**
 * @param {Point} point
 * @param {Box[]} forbidden
 */
function isFree({ x, y }, forbidden) {
  for (let n = 0; n < forbidden.length; n++) {
    const box = forbidden[n];
    if (x > box.left && x < box.right && y > box.bottom && y < box.top) return false;
  }
  return true;
}

/**
 * @param {Box} box
 * @param {Point} point
 * @returns {Point}
 */
const within = (box, { x, y }) => ({ x: clamp(x, box.left, box.right), y: clamp(y, box.bottom, box.top) });

/** The room that one layout has for the face and its pin. */
export class Room {
  #layout;
  #gap;
  #reach;
  #inner;
  /** The pose that `#allowed` and `#faceMeets` are for, from a pin at the origin. */
  #pose = { x: 0, y: 0, angle: NaN, scale: 1 };
  /** The pin's places from which the face clears the edges, and those from which it would meet the footer. */
  #allowed = { left: 0, right: 0, bottom: 0, top: 0 };
  #faceMeets = { ...this.#allowed };
  /** Those from which the face or the pin would meet the footer; and the same with those under a control. */
  #overFooter;
  #overAnything;

  /**
   * @param {Layout} layout
   * @param {number} channel the gap to leave around the face, so that it dams no water
   */
  constructor(layout, channel) {
    const widest = WIDEST_MARGIN * Math.min(layout.width, layout.height);
    this.#layout = layout;
    this.#gap = Math.min(widest, Math.max(channel, EDGE_MARGIN));
    this.#reach = grown(layout.safe, -Math.min(widest, EDGE_MARGIN));
    this.#inner = grown(layout.safe, -this.#gap);
    this.#overFooter = areaOf(layout.footer) ? [this.#faceMeets, grown(layout.footer, this.#gap)] : [];
    this.#overAnything = [...this.#overFooter, ...layout.controls.map((box) => grown(box, CONTROL_MARGIN))];
  }

  /**
   * The nearest point that a finger can reach.
   * @param {Point} point
   */
  inReach(point) {
    return within(this.#reach, point);
  }

  /**
   * The largest scale, up to 1, at which the face has somewhere to hang.
   * @param {number} angle at which it hangs
   */
  scaleFor(angle) {
    const { face } = this.#layout;
    if (!face.width) return 1;
    const body = faceBox(face, { x: 0, y: 0, angle, scale: 1 });
    const width = Math.max(0, body.right) - Math.min(0, body.left);
    const height = Math.max(0, body.top) - Math.min(0, body.bottom);
    const inner = this.#inner;
    const largest = clamp(
      Math.min((inner.right - inner.left) / width, (inner.top - inner.bottom) / height),
      SMALLEST,
      1,
    );
    const highest = { x: 0, y: this.#layout.height };
    for (let shrinks = 0; shrinks < MOST_SHRINKS; shrinks++) {
      const scale = largest * SHRINK ** shrinks;
      this.#fit(angle, scale);
      if (nearestFree(highest, this.#allowed, this.#overFooter)) return scale;
    }
    return largest;
  }

  /**
   * The nearest place for the pin. Where nothing satisfies all, the controls count for least and the edges for most.
   * @param {Point} wanted
   * @param {number} angle at which the face hangs
   * @param {number} scale of the face
   */
  placeFor(wanted, angle, scale) {
    this.#fit(angle, scale);
    return (
      nearestFree(wanted, this.#allowed, this.#overAnything) ??
      nearestFree(wanted, this.#allowed, this.#overFooter) ??
      within(this.#allowed, wanted)
    );
  }

  /**
   * Brings the pin's bounds up to a pose of the face.
   * @param {number} angle
   * @param {number} scale
   */
  #fit(angle, scale) {
    const pose = this.#pose;
    if (angle === pose.angle && scale === pose.scale) return;
    pose.angle = angle;
    pose.scale = scale;
    const { face, safe, footer } = this.#layout;
    // The face and its gap, measured from the pin.
    const { left, right, bottom, top } = grown(faceBox(face, pose), this.#gap);

    const reach = this.#reach;
    const allowed = this.#allowed;
    allowed.left = clamp(safe.left - left, reach.left, reach.right);
    allowed.right = clamp(safe.right - right, reach.left, reach.right);
    allowed.bottom = clamp(safe.bottom - bottom, reach.bottom, reach.top);
    allowed.top = clamp(safe.top - top, reach.bottom, reach.top);

    const meets = this.#faceMeets;
    meets.left = footer.left - right;
    meets.right = footer.right - left;
    meets.bottom = footer.bottom - top;
    meets.top = footer.top - bottom;
  }
}
