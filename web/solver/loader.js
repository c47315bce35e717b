// Compiles a solver module once, and makes sure that this engine runs it correctly.
import { Fluid } from './fluid.js';
import { Module } from './module.js';

/** Some engines accept SIMD and then compute garbage. Water that drops for a moment must land, all in the tank. @param {Fluid} fluid */
function rehearse(fluid) {
  fluid.pour({ count: 32, x: 2, y: 3, width: 4, speed: 0 });
  for (let n = 0; n < 10; n++) fluid.step(0.1);
  const { y } = fluid.particles();
  const middle = y.reduce((sum, value) => sum + value, 0) / 32;
  if (!(Math.abs(middle - 1) < 0.4)) throw new Error('WebAssembly SIMD computes wrongly here');
}

/** @param {() => Promise<ArrayBuffer>} unpack gives the module's bytes */
export function loader(unpack) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiling;
  const compile = async () => {
    const compiled = await WebAssembly.compile(await unpack());
    rehearse(new Fluid(await Module.of(compiled), { width: 4, height: 4, cellSize: 1 }));
    return compiled;
  };
  return async () => {
    compiling ??= compile();
    return Module.of(await compiling);
  };
}
