// The script of a worker. It has an instance of the module on the fluid's memory, and sleeps between steps.
import { ASLEEP, CALLED, CONTEXT, FAILED, napIfLong, STATE, TASK, WORKING } from './desk.js';
import { nodeThreads } from './host.js';

/**
 * @typedef {object} Brief what a worker is sent, once
 * @property {WebAssembly.Module} compiled
 * @property {WebAssembly.Memory} memory
 * @property {Int32Array} desk
 * @property {number} index among the fluid's workers
 * @property {number} stackTop
 */

const port = /** @type {MessagePort} */ (nodeThreads?.parentPort ?? /** @type {unknown} */ (globalThis));

function notHere() {
  throw new Error("only a fluid's own thread may call this");
}

/** @param {Brief} brief */
function serve({ compiled, memory, desk, index, stackTop }) {
  const { exports } = new WebAssembly.Instance(compiled, {
    env: { memory, now: notHere, emscripten_notify_memory_growth: notHere },
    workers: { start: notHere, finish: notHere, idle: (/** @type {number} */ turn) => napIfLong(desk, turn) },
  });
  /** @type {WebAssembly.Global} */ (exports.__stack_pointer).value = stackTop;
  const runTask = /** @type {(task: number, context: number, worker: number) => void} */ (exports.clep_run_task);
  port.postMessage('ready');
  for (;;) {
    Atomics.wait(desk, STATE, ASLEEP);
    if (Atomics.compareExchange(desk, STATE, CALLED, WORKING) !== CALLED) continue;
    runTask(desk[TASK], desk[CONTEXT], index);
    Atomics.store(desk, STATE, ASLEEP);
  }
}

port.addEventListener('message', ({ data }) => {
  try {
    serve(data);
  } finally {
    Atomics.store(data.desk, STATE, FAILED);
  }
});
