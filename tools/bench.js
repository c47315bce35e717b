import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { SOLVER_SECTIONS } from './bench/solver.js';
import { build } from './build/index.js';
import { wasmCompiler } from './build/meson.js';
import { command, Failure, pick } from './shell.js';
import { OTHERS, STANDARD } from './yardstick/workloads.js';

const USAGE = `npm run bench -- [SECTION...] [OPTION...]

Solver sections: speed, others, scale, sparse, fling, calls. Page sections: frame, rest, throttled, start.

  --in node|chromium  where to run the solver sections (both by default)
  --peer FILE         race this module too; tools/yardstick/peer.js says what it must export
  --without NAME      leave out the baseline or liquidfun
  --only TEXT         only the workloads or looks whose name has this text
  --seconds N         how long each timing runs, in simulated time (4)`;

/** The URL of each peer's module by its name. @param {string[]} paths @param {string[]} without */
function peerModules(paths, without) {
  /** @type {Record<string, string>} */
  const modules = {
    baseline: new URL('yardstick/baseline.js', import.meta.url).href,
    liquidfun: new URL('bench/liquidfun.js', import.meta.url).href,
  };
  for (const path of paths) {
    const file = resolve(process.env.INIT_CWD ?? '.', path);
    if (!existsSync(file)) throw new Failure(`--peer: there is no file ${file}`);
    modules[Object.hasOwn(modules, basename(file, '.js')) ? file : basename(file, '.js')] = pathToFileURL(file).href;
  }
  if (without.length > 0) for (const [name] of pick(modules, without)) delete modules[name];
  return modules;
}

await command(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      in: { type: 'string', multiple: true, default: [] },
      peer: { type: 'string', multiple: true, default: [] },
      without: { type: 'string', multiple: true, default: [] },
      only: { type: 'string', default: '' },
      seconds: { type: 'string', default: '4' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) return console.log(USAGE);
  const seconds = Number(values.seconds);
  if (!(seconds > 0 && seconds <= 600))
    throw new Failure(`--seconds must be above 0 and at most 600, not ${values.seconds}`);
  const modules = peerModules(values.peer, values.without);

  await build(['wasm', 'solver', 'site']);
  const { inChromium, inNode } = await import('./bench/hosts.js');
  const { LOOKS, PAGE_SECTIONS } = await import('./bench/page.js');
  const hosts = pick({ node: inNode, chromium: inChromium }, values.in);
  const sections = pick({ ...SOLVER_SECTIONS, ...PAGE_SECTIONS }, positionals).map(([name]) => name);
  const only = values.only.trim().toLowerCase();
  const titles = [...Object.keys({ ...STANDARD, ...OTHERS }), ...LOOKS];
  if (!titles.some((title) => title.includes(only)))
    throw new Failure(`--only: "${only}" is in none of: ${titles.join('; ')}`);
  console.log(`${cpus()[0].model}, one thread\n${wasmCompiler()}`);
  for (const section of sections.filter((name) => name in SOLVER_SECTIONS)) {
    for (const [, host] of hosts) await host({ section, modules, seconds, only });
  }
  for (const [section, measure] of Object.entries(PAGE_SECTIONS).filter(([name]) => sections.includes(name))) {
    console.log(`\n${section}, in Chromium with software WebGL`);
    await measure({ seconds, only });
  }
});
