// The types of clepsydra/solver.

export * from './solver/index.js';
export type { ProfiledFluid as Fluid } from './solver/profiled.js';
