import { Pace } from './pace.js';

/**
 * Animation frames, asked for only while there is something to do.
 * @param {object} stages
 * @param {() => boolean} stages.moving whether the water needs steps
 * @param {() => boolean} stages.busy whether it does, or its level changes in every frame
 * @param {() => void} stages.prepare brings the time and the layout up to date
 * @param {() => void} stages.step
 * @param {(lag: number) => void} stages.draw
 * @param {(milliseconds: number) => void} stages.worked hears what a moving frame cost
 */
export function createLoop({ moving, busy, prepare, step, draw, worked }) {
  const pace = new Pace();
  let request = 0;
  let running = false;

  /** @param {number} milliseconds */
  function frame(milliseconds) {
    request = 0;
    const now = milliseconds / 1000;
    if (!running) pace.restart();
    if (busy() && !pace.admits(now)) return ask();
    const start = performance.now();
    prepare();
    const steps = moving() ? pace.stepsUntil(now) : 0;
    const prepared = performance.now();
    for (let taken = 0; taken < steps; taken++) step();
    if (steps) pace.stepCost = (performance.now() - prepared) / 1000 / steps;
    running = busy();
    draw(moving() ? pace.lag : 0);
    if (!running) return;
    ask();
    // A low `fps` takes many steps in a frame by choice, which says nothing of the machine.
    if (steps) worked((performance.now() - start) * Math.min(1, pace.fps / 30));
  }

  function ask() {
    request ||= requestAnimationFrame(frame);
  }

  return {
    pace,
    /** Asks for one frame, and more follow while the water moves. */
    ask,
    stop() {
      cancelAnimationFrame(request);
      request = 0;
      running = false;
    },
  };
}
