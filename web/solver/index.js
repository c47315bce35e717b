// clepsydra/solver
import { Fluid } from './fluid.js';
import { createFluidOnOneThread, provenModule } from './loader.js';
import { threadsOf } from './options.js';

export { CELLS, inspect, OUTLINES, outline } from './inspect.js';
export { METHODS } from './options.js';

/** @typedef {import('./options.js').Options} Options */

/** A page may share memory with workers only if it is cross-origin isolated. Node always may. */
const canShareMemory = () => globalThis.crossOriginIsolated ?? 'process' in globalThis;

/**
 * Makes an empty tank, its sizes in metres rounded to whole cells.
 * @param {{ width: number, height: number, cellSize: number } & Partial<Options>} options
 */
export async function createFluid(options) {
  const threads = threadsOf(options) ?? 1;
  if (threads === 1 || !canShareMemory()) return createFluidOnOneThread(options);
  const [{ loadSharedModule }] = await Promise.all([import('./threads/index.js'), provenModule()]);
  const module = await loadSharedModule(threads);
  const fluid = new Fluid(module, options);
  await module.crew?.hire(module);
  return fluid;
}
