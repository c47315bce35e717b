// clepsydra/solver
import { Fluid } from './fluid.js';
import { createFluidOnOneThread, provenModule } from './loader.js';
import { compileGzipped, Module } from './module.js';
import { threadsOf } from './options.js';

export { CELLS, inspect, OUTLINES, outline } from './inspect.js';
export { METHODS } from './options.js';

/** @typedef {import('./options.js').Options} Options */

/** A page may share memory with workers only if it is cross-origin isolated. Node always may. */
const canShareMemory = () => globalThis.crossOriginIsolated ?? 'process' in globalThis;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compilingShared;

/**
 * @param {ConstructorParameters<typeof Fluid>[1]} options
 * @param {number} threads
 */
async function createFluidOnThreads(options, threads) {
  const [{ gzipped, share }] = await Promise.all([import('./threads/index.js'), provenModule()]);
  compilingShared ??= compileGzipped(gzipped);
  const compiled = await compilingShared;
  const sharing = share(compiled, threads);
  const module = await Module.instantiate(compiled, sharing);
  const fluid = new Fluid(module, options);
  await sharing.crew.hire(module);
  module.check(module.exports.clep_use_host_workers(module.handle, threads - 1));
  return fluid;
}

/**
 * Makes an empty tank, its sizes in metres rounded to whole cells.
 * @param {{ width: number, height: number, cellSize: number } & Partial<Options>} options
 */
export async function createFluid(options) {
  const threads = threadsOf(options) ?? 1;
  return threads > 1 && canShareMemory() ? createFluidOnThreads(options, threads) : createFluidOnOneThread(options);
}
