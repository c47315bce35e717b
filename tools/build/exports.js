// Short names for the functions that the clock calls in its WebAssembly module, on both sides of the call.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../shell.js';

/** The part of the binding that the clock has. */
const BINDING = ['fluid', 'module', 'picture']
  .map((name) => readFileSync(join(root, `web/solver/${name}.js`), 'utf8'))
  .join();
const CALLED = new Set(BINDING.match(/(?<=exports\.)\w+/g));
/** The benchmark tells these two by name. */
const TIMED = ['clep_step', 'clep_take_picture'];
const EXPORT_SECTION = 7;

export const SHORT_NAMES = Object.fromEntries(
  [...CALLED]
    .filter((name) => name.startsWith('clep_') && !TIMED.includes(name))
    .map((name, n) => [name, 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'[n]]),
);

/** As LEB128. @param {number} value @returns {number[]} */
const encode = (value) => (value < 128 ? [value] : [128 | (value & 127), ...encode(value >> 7)]);

/**
 * A module whose exports have their short names.
 * @param {Buffer} wasm
 * @param {boolean} calledOnly leaves out those that the clock does not call
 */
export function shortenExports(wasm, calledOnly) {
  let at = 8;
  /** @returns {number} */
  const number = () => (wasm[at++] < 128 ? wasm[at - 1] : (wasm[at - 1] & 127) + 128 * number());
  /** The next run of bytes that starts with its length. */
  function run() {
    const length = number();
    at += length;
    return wasm.subarray(at - length, at);
  }
  while (wasm[at++] !== EXPORT_SECTION) run();
  const before = wasm.subarray(0, at);
  number();
  const entries = Array.from({ length: number() }, () => ({
    name: String(run()),
    target: [wasm[at++], ...encode(number())],
  })).filter(({ name }) => !calledOnly || CALLED.has(name));
  const section = [
    ...encode(entries.length),
    ...entries.flatMap(({ name, target }) => {
      const text = Buffer.from(SHORT_NAMES[name] ?? name);
      return [...encode(text.length), ...text, ...target];
    }),
  ];
  return Buffer.concat([before, Buffer.from([...encode(section.length), ...section]), wasm.subarray(at)]);
}
