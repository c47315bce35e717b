// For using the packages as their users do: from a folder outside the checkout, with no toolchain at hand.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { root, run } from '../../tools/shell.js';

/** The environment of a user's terminal: without what `npm test` and the test runner hand down. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local|command)|NODE_TEST|INIT_CWD)/.test(name),
  ),
);

const scratch = mkdtempSync(join(tmpdir(), 'clepsydra-test-'));
after(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

export const emptyFolder = () => mkdtempSync(join(scratch, 'a-'));

/** Copies what a clone would hold, uncommitted changes included. */
export function copySources(folder) {
  const paths = run(['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const path of paths) if (path && existsSync(join(root, path))) cpSync(join(root, path), join(folder, path));
  return folder;
}

/** Starts a program, with all that it starts stopped when the test ends. */
export function start(t, [program, ...args], options) {
  const child = spawn(program, args, { env, detached: true, ...options });
  const closed = once(child, 'exit');
  t.after(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    await closed;
  });
  return child;
}

/** The first thing that a started program prints which matches the pattern. */
export async function printed(child, pattern) {
  let [output, errors] = ['', ''];
  child.stderr.on('data', (text) => {
    errors += text;
  });
  for await (const text of child.stdout.iterator({ destroyOnReturn: false })) {
    output += text;
    if (pattern.test(output)) return output.match(pattern)[0];
  }
  assert.fail(`${child.spawnargs.join(' ')} ended without printing ${pattern}:\n${output}${errors}`);
}
