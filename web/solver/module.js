// One instance of the WebAssembly module, and the ways in which values cross into it and back.
import { CLEP_NO_MEMORY, CLEP_OK } from './generated/layout.js';

/** @import { Crew } from './threads/crew.js' */
/** @typedef {import('./generated/layout.js').Functions & { memory: WebAssembly.Memory, _initialize(): void }} Exports */
/** @typedef {{ memory: WebAssembly.Memory, crew: Crew }} Sharing what the module for threads is given */

/** @param {Uint8Array<ArrayBuffer>} gzipped */
export async function compileGzipped(gzipped) {
  const unzipped = new Response(gzipped).body?.pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(unzipped).arrayBuffer());
}

export class Module {
  /** The address of the instance's one `clep_fluid`. */
  handle = 0;
  /** The whole memory. Growth replaces it and `bytes`, so keep neither across a call into C. */
  view;
  bytes;

  /**
   * @param {WebAssembly.Module} compiled
   * @param {Sharing} [sharing]
   */
  static async instantiate(compiled, sharing) {
    /** @type {Module | undefined} */
    let module;
    const env = {
      now: () => performance.now(),
      emscripten_notify_memory_growth: () => module?.followGrowth(),
    };
    /** @type {WebAssembly.Imports} */
    const imports = sharing ? { env: { ...env, memory: sharing.memory }, workers: sharing.crew.imports } : { env };
    const { exports } = await WebAssembly.instantiate(compiled, imports);
    module = new Module(/** @type {Exports} */ (exports), sharing);
    module.out = module.allocate(Uint32Array.BYTES_PER_ELEMENT);
    return module;
  }

  /**
   * @param {Exports} exports
   * @param {Sharing} [sharing]
   */
  constructor(exports, sharing) {
    exports._initialize();
    this.exports = exports;
    this.memory = sharing?.memory ?? exports.memory;
    this.crew = sharing?.crew;
    this.view = new DataView(this.memory.buffer);
    this.bytes = new Uint8Array(this.memory.buffer);
    /** The address to give a function for an `int` or a pointer that it writes. `result` then reads it. */
    this.out = 0;
  }

  followGrowth() {
    this.view = new DataView(this.memory.buffer);
    this.bytes = new Uint8Array(this.memory.buffer);
  }

  /**
   * Throws what a `clep_status` stands for.
   * @param {number} status
   */
  check(status) {
    if (status === CLEP_OK) return;
    const text = this.bytes.subarray(this.exports.clep_status_text(status));
    throw new RangeError(new TextDecoder().decode(text.slice(0, text.indexOf(0))));
  }

  /**
   * What a function has just written to `out`.
   * @param {number} status what it returned
   */
  result(status) {
    this.check(status);
    return this.view.getUint32(this.out, true);
  }

  /**
   * The address of zeroed memory, for `clep_free` to give back.
   * @param {number} size in bytes
   */
  allocate(size) {
    const address = this.exports.clep_host_allocate(size);
    if (!address) this.check(CLEP_NO_MEMORY);
    return address;
  }

  /**
   * A zeroed struct that lasts as long as the module.
   * @template T
   * @param {{ new (memory: { view: DataView }, address: number): T, size: number }} Struct a class of generated/layout.js
   */
  struct(Struct) {
    return new Struct(this, this.allocate(Struct.size));
  }

  /**
   * An array of C's, in place: good until the next call into C.
   * @template T
   * @param {new (buffer: ArrayBuffer, address: number, length: number) => T} Type such as `Float32Array`
   * @param {number} address
   * @param {number} length
   */
  array(Type, address, length) {
    return new Type(this.memory.buffer, address, length);
  }

  /**
   * Lends C a copy of an array for the length of one call.
   * @template T
   * @param {ArrayBufferView} array
   * @param {(address: number) => T} use
   */
  lend({ buffer, byteOffset, byteLength }, use) {
    const address = this.allocate(byteLength);
    try {
      this.bytes.set(new Uint8Array(buffer, byteOffset, byteLength), address);
      return use(address);
    } finally {
      this.exports.clep_free(address);
    }
  }
}
