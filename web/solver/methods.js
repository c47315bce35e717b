// The options that end `clep_options`, in its order. The clock's module has only their defaults, and does without this.

/** The values of each option that chooses a method, the default first. */
export const METHODS = /** @type {const} */ ({
  transfer: ['flip', 'pic', 'apic', 'narrow-band'],
  kernel: ['linear', 'quadratic', 'cubic'],
  pressure: ['multigrid', 'mic', 'jacobi', 'sor'],
  advection: ['rk2', 'euler', 'rk3'],
  drift: ['projection', 'separation', 'reseed', 'none'],
});
