// clepsydra/solver: the solver with every method.
import unpack from '#wasm/solver';
import { FullFluid } from './full.js';
import { loader } from './loader.js';

export { CELLS, inspect, OUTLINES, outline } from './inspect.js';
export { METHODS } from './methods.js';

/** @typedef {import('./options.js').Options} Options */

const instantiate = loader(unpack);

/**
 * Makes an empty tank, its sizes in metres rounded to whole cells.
 * @param {{ width: number, height: number, cellSize: number } & Partial<Options>} options
 */
export const createFluid = async (options) => new FullFluid(await instantiate(), options);
