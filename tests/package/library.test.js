import assert from 'node:assert/strict';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { toolchain } from '../../tools/setup/programs.js';
import { root, run } from '../../tools/shell.js';
import { copySources, emptyFolder } from './outside.js';

/** A column of 1 x 1.2 m at four particles to a cell of 2.5 cm, spread over a floor of 3 m. */
const SETTLED = '7680 particles, 0.40 m deep\n';

const meson = (cwd, ...args) => run(['meson', ...args], { cwd, env: toolchain() });

function example() {
  const folder = emptyFolder();
  cpSync(join(root, 'examples/c'), folder, { recursive: true });
  return folder;
}

test('the example builds against the installed library, found by pkg-config', () => {
  const [sources, prefix, cwd] = [copySources(emptyFolder()), emptyFolder(), example()];
  meson(sources, 'setup', 'build', '--prefix', prefix, '--libdir', 'lib');
  meson(sources, 'install', '-C', 'build');
  rmSync(sources, { recursive: true });

  const env = { ...process.env, PKG_CONFIG_PATH: join(prefix, 'lib/pkgconfig'), LD_LIBRARY_PATH: join(prefix, 'lib') };
  const version = run(['npm', 'pkg', 'get', 'version']).trim().replaceAll('"', '');
  assert.equal(run(['pkg-config', '--modversion', 'clepsydra'], { env }).trim(), version);
  const compile = 'cc -std=c99 -Wall -Wextra -Wpedantic -Werror dam-break.c $(pkg-config --cflags --libs clepsydra)';
  assert.equal(run(['sh', '-c', `${compile} && ./a.out`], { cwd, env }), SETTLED);
});

test('the examples build with the project as a Meson subproject', () => {
  const cwd = example();
  copySources(join(cwd, 'subprojects/clepsydra'));
  meson(cwd, 'setup', 'build', '--force-fallback-for', 'clepsydra', '-Doptimization=1');
  meson(cwd, 'compile', '-C', 'build');
  assert.equal(run([join(cwd, 'build/dam-break')]), SETTLED);
  const [alone, shared] = ['1', '3'].map((threads) => run([join(cwd, 'build/threads'), threads]));
  assert.match(alone, /^[1-4]\.\d{9} m\/s\n$/);
  assert.equal(shared, alone);
});
