// dist/solver-threads.js: all that only threads need. The solver imports it when they are first asked for.
import gzipped from '../generated/shared.wasm.gz';
import { compileGzipped, Module } from '../module.js';
import { Crew } from './crew.js';

/** In pages of 64 KB, as src/wasm/meson.build links the module. */
const MEMORY = { initial: 4, maximum: 32768, shared: true };

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

/**
 * A new instance on a shared memory of its own, with a crew that is yet to be hired.
 * @param {number} threads
 */
export async function loadSharedModule(threads) {
  compiling ??= compileGzipped(gzipped);
  const compiled = await compiling;
  const crew = new Crew(compiled, threads);
  return Module.instantiate(compiled, { memory: new WebAssembly.Memory(MEMORY), crew });
}
