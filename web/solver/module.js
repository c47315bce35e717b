// One instance of a solver module, and the way values cross into it.

/** @typedef {{ memory: WebAssembly.Memory } & Record<`clep_${string}`, (...values: number[]) => number>} Exports */

/** @param {unknown} value @param {string} name @returns {number} */
export function number(value, name) {
  if (typeof value !== 'number') throw new TypeError(`${name} must be a number`);
  return value;
}

/** A whole number, held to what C's `int` can carry so that C sees it as too large. @param {unknown} value @param {string} name */
export function integer(value, name) {
  if (!Number.isInteger(number(value, name))) throw new RangeError(`${name} must be a whole number`);
  return Math.max(-1, Math.min(/** @type {number} */ (value), 2 ** 31 - 1));
}

/** @template T @param {T} value @param {string} name @returns {T} */
export function object(value, name) {
  if (typeof value !== 'object' || !value) throw new TypeError(`${name} must be an object`);
  return value;
}

export class Module {
  /** The address of the `clep_fluid`. */
  handle = 0;
  /** The values of each option that chooses a method. @type {Record<string, readonly unknown[] | undefined>} */
  methods = {};
  #doubles = new Float64Array();
  #ints = new Int32Array();

  /** @param {WebAssembly.Module} compiled */
  static async of(compiled) {
    const env = { now: () => performance.now(), emscripten_notify_memory_growth() {} };
    const { exports } = await WebAssembly.instantiate(compiled, { env });
    /** @type {() => void} */ (exports._initialize)();
    return new Module(/** @type {Exports} */ (exports));
  }

  /** @param {Exports} exports */
  constructor(exports) {
    this.exports = exports;
    /** The address of the struct that a call reads or fills. */
    this.mailbox = exports.clep_mailbox();
  }

  // Growing the memory empties every view of it.
  get doubles() {
    if (!this.#doubles.length) this.#doubles = new Float64Array(this.exports.memory.buffer, this.mailbox, 32);
    return this.#doubles;
  }

  get ints() {
    if (!this.#ints.length) this.#ints = new Int32Array(this.exports.memory.buffer, this.mailbox, 64);
    return this.#ints;
  }

  /** Throws what a `clep_status` stands for. @param {number} status */
  check(status) {
    if (!status) return;
    const text = new Uint8Array(this.exports.memory.buffer, this.exports.clep_status_text(status));
    throw new RangeError(new TextDecoder().decode(text.subarray(0, text.indexOf(0))));
  }

  /** Has a C function fill the mailbox, and returns it. @param {(fluid: number, result: number) => number} read */
  ask(read) {
    this.check(read(this.handle, this.mailbox));
    return this.doubles;
  }

  /** A view of floats in the module's memory. @param {number} address @param {number} length */
  floats(address, length) {
    return new Float32Array(this.exports.memory.buffer, address, length);
  }
}
