// The types of clepsydra/solver.

export type { FullFluid as Fluid } from './solver/full.js';
export * from './solver/index.js';
