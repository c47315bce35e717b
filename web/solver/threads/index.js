// dist/solver-threads.js: all that only threads need. The solver imports it when they are first asked for.
import { Crew } from './crew.js';

export { default as gzipped } from '../generated/shared.wasm.gz';

/** In pages of 64 KB, as src/wasm/meson.build links the module. */
const MEMORY = { initial: 4, maximum: 32768, shared: true };

/**
 * What an instance of that module is given: a shared memory of its own, and a crew that is yet to be hired.
 * @param {WebAssembly.Module} compiled
 * @param {number} threads
 */
export const share = (compiled, threads) => ({
  memory: new WebAssembly.Memory(MEMORY),
  crew: new Crew(compiled, threads),
});
