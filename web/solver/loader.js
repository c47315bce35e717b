// Compiles the WebAssembly once, and makes sure that this engine runs it correctly.
import { Fluid } from './fluid.js';
import gzipped from './generated/solver.wasm.gz';
import { compileGzipped, Module } from './module.js';

/**
 * Some engines accept SIMD and then compute garbage. Water that drops for a moment must land, all in the tank.
 * @param {Module} module
 */
function rehearse(module) {
  const count = 32;
  const fluid = new Fluid(module, { width: 4, height: 4, cellSize: 1 });
  fluid.pour({ count, x: 2, y: 3, width: 4, speed: 0 });
  for (let step = 0; step < 10; step++) fluid.step(0.1);
  const meanHeight = fluid.particles().y.reduce((sum, y) => sum + y, 0) / count;
  if (!(Math.abs(meanHeight - 1) < 0.4)) throw new Error('WebAssembly SIMD computes wrongly here');
}

async function compile() {
  const compiled = await compileGzipped(gzipped);
  rehearse(await Module.instantiate(compiled));
  return compiled;
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

/** Rejects if this engine cannot run the solver. */
export const provenModule = () => (compiling ??= compile());

/**
 * `createFluid`, for those who will not ask for threads: it leads to none of their code.
 * @param {ConstructorParameters<typeof Fluid>[1]} options
 */
export const createFluidOnOneThread = async (options) =>
  new Fluid(await Module.instantiate(await provenModule()), options);
