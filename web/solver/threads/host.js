// Workers, under Node and in a browser.

/** Undefined in a browser. Asked for by a call, which bundlers leave alone. */
export const nodeThreads = globalThis.process?.getBuiltinModule?.('node:worker_threads');

/**
 * @typedef {object} Thread
 * @property {(message: unknown) => void} postMessage
 * @property {() => unknown} terminate
 */

/**
 * Starts a worker on a script. Once it has sent its first message, it no longer keeps Node alive.
 * @param {string} script
 * @param {{ ready: () => void, died: (why: string) => void }} listeners
 * @returns {Thread}
 */
export function spawn(script, { ready, died }) {
  if (nodeThreads) {
    // The program's own flags, such as its loaders and its input type, are not for this script.
    const worker = new nodeThreads.Worker(script, { eval: true, execArgv: [] });
    worker.once('message', () => {
      worker.unref();
      ready();
    });
    worker.on('error', (error) => died(error.message));
    worker.on('exit', (code) => died(`it exited with code ${code}`));
    return worker;
  }
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker(url);
  URL.revokeObjectURL(url);
  worker.addEventListener('message', ready);
  worker.addEventListener('error', (event) =>
    died(event.message ?? 'it could not start; is worker-src blob: allowed?'),
  );
  return worker;
}
