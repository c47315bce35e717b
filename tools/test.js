// npm test [-- GROUP...]
import { build } from './build/index.js';
import { ensureChromium, ensureOtherBrowsers } from './setup/browsers.js';
import { ensureTestPrograms } from './setup/programs.js';
import { command, pick } from './shell.js';
import { CHECKS } from './test/checks.js';
import { attempt, cTests, nodeTests, raceTest } from './test/runners.js';

/** Whether each group is a folder of node:test files. The slow ones come first, so that no core idles at the end. */
const GROUPS = { checks: false, c: false, package: true, browser: true, solver: true, unit: true };

/** @param {string[]} names */
async function setUp(names) {
  await build();
  if (names.includes('browser') || names.includes('package')) ensureChromium();
  if (names.includes('package')) {
    ensureTestPrograms();
    ensureOtherBrowsers();
  }
}

await command(async () => {
  const groups = pick(GROUPS, process.argv.slice(2));
  const names = groups.map(([name]) => name);
  const folders = groups.filter(([, isFolder]) => isFolder).map(([name]) => name);

  const outcomes = [await attempt('set-up and build', () => setUp(names))];
  if (outcomes[0].passed) {
    if (names.includes('checks')) {
      for (const [name, check] of Object.entries(CHECKS)) outcomes.push(await attempt(name, () => check({})));
    }
    if (names.includes('c')) outcomes.push(...(await cTests()), await raceTest());
    if (folders.length > 0) outcomes.push(...(await nodeTests(folders)));
  }

  const failed = outcomes.filter(({ passed, known }) => !passed && !known);
  for (const { name } of outcomes.filter(({ known }) => known)) console.log(`known to miss: ${name}`);
  for (const { name } of failed) console.log(`failed: ${name}`);
  console.log(`${outcomes.filter(({ passed }) => passed).length} passed, ${failed.length} failed`);
  process.exitCode = failed.length > 0 ? 1 : 0;
});
