import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { runInNewContext } from 'node:vm';
import { bundle } from '../../tools/build/bundle.js';
import { privateNames, squeeze } from '../../tools/build/squeeze.js';

const SCRIPT = `
  const own = { inner: 1, lookedUp: 2, handedOut: 3, look: 4, resting: 5, setCount: 6, isTrusted: 7, has: 8 };
  const { inner } = own;
  globalThis.result = [inner, own.lookedUp, own[pick('lookedUp')], own.look, own.resting, own.setCount, own.isTrusted,
    own.has, given.handedIn, own];`;

test('only a name that a script keeps to itself is private', () => {
  assert.deepEqual(privateNames(SCRIPT), ['inner']);
});

test('a squeezed script does the same, with its private names gone', async () => {
  const context = { pick: (name) => name, given: { handedIn: 9 } };
  const script = await squeeze(SCRIPT);
  runInNewContext(script, context);
  const values = [...context.result];
  assert.equal(values.pop().handedOut, 3);
  assert.deepEqual(values, [1, 2, 2, 4, 5, 6, 7, 8, 9]);
  assert.doesNotMatch(script, /inner:/);
});

test('no stored key and no documented member of the element is private', async () => {
  const names = privateNames(await bundle('web/site/page.js'));
  const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
  const stored = read('../fixtures/stored-v1.json').match(/\w+(?=":)/g);
  const documented = read('../../docs/embedding.md').match(/(?<=^\| `)\w+|(?<=detail\.)\w+/gm);
  assert.ok(names.length > 100 && stored.includes('since') && documented.includes('fluid'));
  assert.deepEqual(
    [...stored, ...documented].filter((name) => names.includes(name)),
    [],
  );
});
