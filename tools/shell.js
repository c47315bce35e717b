// What every command here needs: the repository's root, and finding and running programs.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** A failure that its message explains in full, so that a stack trace would be noise. */
export class Failure extends Error {}

/** Reports progress, on standard error so that `npm pack --json` and the like stay readable. @param {string} text */
export const say = (text) => console.error(`clepsydra: ${text}`);

/** The full path of the first of these programs that is on PATH. @param {string[]} names */
export function which(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** The environment with a folder of programs ahead of PATH. @param {string} folder @returns {NodeJS.ProcessEnv} */
export const withPath = (folder) => ({ ...process.env, PATH: folder + delimiter + process.env.PATH });

/**
 * Runs a program to its end and returns its standard output. With `show` the output goes to the terminal instead.
 * @param {string[]} command
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv, input?: string, show?: boolean }} [options]
 */
export function run([program, ...args], { cwd = root, env, input, show = false } = {}) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env,
    input,
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
    stdio: show ? ['inherit', process.stderr, process.stderr] : 'pipe',
  });
  if (status === 0) return stdout ?? '';
  const output = [stdout, stderr, error?.message].filter(Boolean).join('\n');
  throw new Failure(`${output}\n${[program, ...args].join(' ').slice(0, 200)} failed`.trim());
}

/** Runs a command's body, and ends with the message alone where it fails in a foreseen way. @param {() => unknown} body */
export async function command(body) {
  try {
    await body();
  } catch (error) {
    const usage = error instanceof TypeError && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
    if (!(error instanceof Failure || usage)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}

/**
 * The entries of `table` that the user named, or all of them where none is named.
 * @template T @param {Record<string, T>} table @param {string[]} names
 */
export function pick(table, names) {
  const unknown = names.find((name) => !Object.hasOwn(table, name));
  if (unknown) throw new Failure(`"${unknown}" is none of: ${Object.keys(table).join(', ')}`);
  return Object.entries(table).filter(([name]) => names.length === 0 || names.includes(name));
}
