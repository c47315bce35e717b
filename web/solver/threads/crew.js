// The workers of one fluid, as its own thread sees them: the host's side of src/wasm/workers.c.
import { ASLEEP, CALLED, CONTEXT, FAILED, makeDesk, napIfLong, STATE, TASK, WORKING } from './desk.js';
import { nodeThreads, spawn } from './host.js';
import script from './worker.js?script';

/**
 * @typedef {object} Employer the instance on the fluid's own thread
 * @property {WebAssembly.Memory} memory
 * @property {(size: number) => number} allocate
 */

/** Collisions, the deepest task, keep about 15 KB of lists on it. */
const STACK_BYTES = 64 * 1024;
const STACK_ALIGNMENT = 16;

/** A worker that is killed leaves no word. Its part of a step takes milliseconds, so after this long it is dead. */
const PATIENCE_MS = 5000;

/** Ends the workers of a fluid that is dropped without `dispose`. */
const orphans = new FinalizationRegistry((/** @type {Crew} */ crew) => crew.end());

export class Crew {
  /** Why the fluid is of no more use. @type {Error | null} */
  failure = null;
  /** @type {import('./host.js').Thread[]} */
  #workers = [];
  #desks;
  #compiled;
  #lastTurnAt = 0;
  #waited = 0;

  /**
   * @param {WebAssembly.Module} compiled
   * @param {number} threads the fluid's own, and its workers
   */
  constructor(compiled, threads) {
    this.threads = threads;
    this.#compiled = compiled;
    this.#desks = Array.from({ length: threads - 1 }, makeDesk);
  }

  /** What the module calls during a step. */
  imports = {
    start: this.#start.bind(this),
    finish: this.#finish.bind(this),
    idle: this.#idle.bind(this),
  };

  /**
   * Starts the workers, which end by themselves once the instance has been collected.
   * @param {Employer} module
   */
  async hire(module) {
    orphans.register(module, this, this);
    const briefs = this.#desks.map((desk, index) => {
      const stackEnd = module.allocate(STACK_BYTES) + STACK_BYTES;
      const stackTop = stackEnd - (stackEnd % STACK_ALIGNMENT);
      return { compiled: this.#compiled, memory: module.memory, desk, index, stackTop };
    });
    await Promise.all(briefs.map((brief) => this.#spawn(brief))).catch((error) => {
      this.end();
      throw error;
    });
  }

  /** @param {import('./worker.js').Brief} brief */
  #spawn(brief) {
    return new Promise((resolve, reject) => {
      const worker = spawn(script, { ready: () => resolve(undefined), died: (why) => reject(this.#fail(why)) });
      this.#workers.push(worker);
      worker.postMessage(brief);
    });
  }

  end() {
    orphans.unregister(this);
    for (const worker of this.#workers.splice(0)) worker.terminate();
  }

  /** @param {string} why */
  #fail(why) {
    this.failure ??= new Error(`a worker of the fluid has died: ${why}`);
    this.end();
    return this.failure;
  }

  /**
   * @param {number} task
   * @param {number} context
   */
  #start(task, context) {
    for (const desk of this.#desks) {
      desk[TASK] = task;
      desk[CONTEXT] = context;
      Atomics.compareExchange(desk, STATE, ASLEEP, CALLED);
      Atomics.notify(desk, STATE);
    }
  }

  #finish() {
    for (const desk of this.#desks) {
      for (let turn = 1; Atomics.compareExchange(desk, STATE, CALLED, ASLEEP) === WORKING; turn++) this.#idle(turn);
    }
    this.#checkDesks();
  }

  /** @param {number} turn of the wait */
  #idle(turn) {
    this.#checkDesks();
    const now = performance.now();
    // A turn counts for a tenth of a second at most: a longer one means that the machine slept, or a debugger paused.
    this.#waited = turn === 1 ? 0 : this.#waited + Math.min(now - this.#lastTurnAt, 100);
    this.#lastTurnAt = now;
    if (this.#waited > PATIENCE_MS) throw this.#fail('it stopped in the middle of a step');
    if (nodeThreads) napIfLong(this.#desks[0], turn);
  }

  #checkDesks() {
    for (const desk of this.#desks) {
      if (Atomics.load(desk, STATE) === FAILED) throw this.#fail('it threw in the middle of a step');
    }
  }
}
