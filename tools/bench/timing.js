// Timing that a noisy machine disturbs as little as possible.
import { FRAME } from '../yardstick/workloads.js';

const SLICE = 15;

/** The milliseconds that a call takes. @param {() => void} call */
export function time(call) {
  const start = performance.now();
  call();
  return performance.now() - start;
}

/**
 * Takes each runner through the same frames, in alternating slices so that the machine's ups and downs reach all
 * alike, and returns the milliseconds of each one's frames. One slice, with negative frame numbers, warms up.
 * @param {((frame: number) => void)[]} runners
 * @param {number} seconds of simulated time
 * @param {(t: number) => void} [afterSlice] is given the simulated time, which is 0 after the warm-up
 */
export function alternate(runners, seconds, afterSlice) {
  const times = runners.map(() => /** @type {number[]} */ ([]));
  for (let first = -SLICE; first * FRAME < seconds; first += SLICE) {
    runners.forEach((advance, index) => {
      for (let frame = first; frame < first + SLICE; frame++) {
        const ms = time(() => advance(frame));
        if (frame >= 0) times[index].push(ms);
      }
    });
    afterSlice?.((first + SLICE) * FRAME);
  }
  return times;
}
