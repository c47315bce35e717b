// The solver as the clock ships it: the default methods only, and the picture of the water.
import unpack from '#wasm/clock';
import { Fluid } from './fluid.js';
import { loader } from './loader.js';

const instantiate = loader(unpack);

/** @param {ConstructorParameters<typeof Fluid>[1]} options */
export const createFluid = async (options) => new Fluid(await instantiate(), options);
