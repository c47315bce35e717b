// The set-up on machines that lack things, played by a PATH of stand-ins that only write down how they were called.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { root } from '../../tools/shell.js';
import { emptyFolder } from './outside.js';

const ASK = `import { command } from './tools/shell.js';
import { toolchain } from './tools/setup/programs.js';
await command(() => console.log(toolchain().PATH));`;

/** @param programs the body of each stand-in's shell script, by its name */
function machine(programs) {
  const [bin, cache] = [emptyFolder(), emptyFolder()];
  const log = join(bin, 'log');
  writeFileSync(log, '');
  for (const [name, body] of Object.entries(programs)) {
    writeFileSync(join(bin, name), `#!/bin/sh\necho ${name} "$@" >> '${log}'\n${body}`, { mode: 0o755 });
  }
  const options = { cwd: root, encoding: 'utf8', env: { PATH: bin, XDG_CACHE_HOME: cache } };
  const setUp = () => spawnSync(process.execPath, ['--input-type=module', '--eval', ASK], options);
  return { bin, cache, setUp, calls: () => readFileSync(log, 'utf8').split('\n').filter(Boolean) };
}

const TOOLS = { emcc: '', meson: '', ninja: '' };

for (const conda of ['micromamba', 'mamba', 'conda']) {
  test(`${conda} installs the pinned toolchain into the cache once, ahead of what is on PATH`, () => {
    const { cache, setUp, calls } = machine({ ...TOOLS, [conda]: '/bin/mkdir -p "$4"' });
    assert.match(setUp().stderr, /installing emscripten=3\.1\.58 .*from conda-forge/);
    assert.ok(setUp().stdout.startsWith(join(cache, 'clepsydra')));
    assert.equal(calls().length, 1);
    assert.match(calls()[0], /--override-channels --channel conda-forge emscripten=3\.1\.58 /);
  });
}

test('where conda fails, the programs on PATH are used', () => {
  const { bin, setUp } = machine({ ...TOOLS, conda: 'echo no network >&2; exit 1' });
  const { stdout, stderr } = setUp();
  assert.equal(stdout.trim(), bin);
  assert.match(stderr, /no network/);
});

test('brew is asked for the missing program alone', () => {
  const { setUp, calls } = machine({ meson: '', ninja: '', brew: ': > "$PATH/emcc"' });
  assert.equal(setUp().status, 0);
  assert.deepEqual(calls(), ['brew install emscripten']);
});

test('with no package manager it says what to install', () => {
  const { status, stderr } = machine({ ninja: '' }).setUp();
  assert.equal(status, 1);
  assert.deepEqual(stderr.trim().split('\n').slice(1), [
    '  emcc: apt-get install emscripten, or brew install emscripten',
    '  meson: apt-get install meson, or brew install meson',
  ]);
});
