import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { SHORT_NAMES, shortenExports } from '../../tools/build/exports.js';

const wasm = readFileSync(new URL('../../build/wasm/solver.wasm', import.meta.url));
const namesIn = (bytes) => WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map(({ name }) => name);

test('exports keep their order under their short names', () => {
  assert.deepEqual(
    namesIn(shortenExports(wasm, false)),
    namesIn(wasm).map((name) => SHORT_NAMES[name] ?? name),
  );
});

test('the clock keeps only the exports that it calls', () => {
  assert.deepEqual(
    namesIn(shortenExports(wasm, true)).sort(),
    [...Object.values(SHORT_NAMES), '_initialize', 'clep_step', 'memory'].sort(),
  );
});
