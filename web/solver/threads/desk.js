// A desk is the few shared integers through which a fluid and one of its workers signal to each other.

/** Its fields. Nothing writes the last, so waiting on it is a sleep. */
export const [STATE, TASK, CONTEXT, NAP] = [0, 1, 2, 3];

/** A worker's states. A step calls it, and it starts working unless the step has ended by the time that it wakes. */
export const [ASLEEP, CALLED, WORKING, FAILED] = [0, 1, 2, 3];

export const makeDesk = () => new Int32Array(new SharedArrayBuffer((NAP + 1) * Int32Array.BYTES_PER_ELEMENT));

/** A wait within a step polls for so many turns, about a third of a millisecond, before it starts to nap. */
const TURNS_AWAKE = 64;
const NAP_MS = 0.05;

/**
 * Lends the processor to another thread, once a wait has gone on for long. Not for a page's main thread.
 * @param {Int32Array} desk
 * @param {number} turn of the wait
 */
export function napIfLong(desk, turn) {
  if (turn > TURNS_AWAKE) Atomics.wait(desk, NAP, 0, NAP_MS);
}
