// Each kind of test, run so that it yields one outcome per test.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { run as runFiles } from 'node:test';
import { spec } from 'node:test/reporters';
import { buildNative, buildRaceTest } from '../build/meson.js';
import { Failure, root, run } from '../shell.js';

/** @typedef {{ name: string, passed: boolean, known?: boolean }} Outcome `known` marks a target that is missed */

/** @param {Outcome} outcome */
function shown(outcome) {
  console.log(`${outcome.passed ? '✔' : '✖'} ${outcome.name}`);
  return outcome;
}

/** The outcome of something that throws a Failure unless it passes. @param {string} name @param {() => unknown} body */
export async function attempt(name, body) {
  try {
    await body();
    return shown({ name, passed: true });
  } catch (error) {
    console.log(error instanceof Failure ? error.message : error);
    return shown({ name, passed: false });
  }
}

/** Meson's tests, under the sanitizers. @returns {Promise<Outcome[]>} */
export async function cTests() {
  const log = join(root, 'build/native/meson-logs/testlog.json');
  rmSync(log, { force: true });
  let lines = '';
  const suite = await attempt('meson test', () => {
    run(['meson', 'test', '--print-errorlogs'], buildNative());
    lines = readFileSync(log, 'utf8');
  });
  if (!suite.passed) return [suite];
  const tests = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return tests.flatMap(({ name, stdout, result }) => {
    const cases = [...String(stdout).matchAll(/^ok\b[\d\s-]*(.*)/gm)].map((match) => `${name}: ${match[1]}`);
    return (cases.length > 0 ? cases : [name]).map((name) => shown({ name, passed: result === 'OK' }));
  });
}

/** The sanitizer makes the test exit with an error if it has seen a race. */
export const raceTest = () => attempt('threads have no data race', () => run([buildRaceTest()]));

/** The node:test files in these folders of tests/, two at a time. @param {string[]} folders */
export async function nodeTests(folders) {
  const files = folders
    .flatMap((folder) => readdirSync(join(root, 'tests', folder)).map((name) => join(root, 'tests', folder, name)))
    .filter((path) => path.endsWith('.test.js'));
  /** @type {Outcome[]} */
  const outcomes = [];
  const events = runFiles({ files, concurrency: 2, timeout: 900_000 });
  events.on('test:pass', ({ name, details, skip, todo }) => {
    if (details.type !== 'suite' && !skip && !todo) outcomes.push({ name, passed: true });
  });
  events.on('test:fail', ({ name, todo }) => outcomes.push({ name, passed: false, known: Boolean(todo) }));
  const report = events.compose(new spec());
  report.pipe(process.stdout);
  await finished(report);
  return outcomes;
}
