// The sections that time the whole page, at 1280 x 720 and five past midnight, when the tank is full.
/** @import { Site } from '../site.js' */
/** @typedef {import('./probe.js').Costs} Costs @typedef {{ seconds: number, only: string }} Options */
import { setTimeout as sleep } from 'node:timers/promises';
import { bundle } from '../build/bundle.js';
import { brief, print } from '../figures.js';
import { CLOCK, withSite } from '../site.js';
import { mean, median, quantile } from '../statistics.js';

export const LOOKS = ['pixel', 'liquid', 'particles'];
const FULL = { at: '2030-06-01T00:05:00+08:00' };

/** @template T @param {(site: Site) => Promise<T>} use */
const probed = (use) =>
  withSite(async (site) => {
    await site.page.addInitScript(await bundle('tools/bench/probe.js'));
    return use(site);
  });

/** @param {Site} site @param {number} frames @param {object} [options] @returns {Promise<Costs[]>} */
const rock = ({ page }, frames, options = {}) =>
  page.evaluate(`probe.rock(${Math.ceil(frames)}, ${JSON.stringify(options)})`);

/** @param {Costs[]} frames @param {string} kind */
const column = (frames, kind) => frames.map((costs) => costs[kind] ?? 0);

/** @param {(site: Site, look: string, seconds: number) => Promise<void>} measure @returns {(options: Options) => Promise<void>} */
const eachLook =
  (measure) =>
  async ({ seconds, only }) => {
    for (const look of LOOKS) if (look.includes(only)) await probed((site) => measure(site, look, seconds));
  };

const frame = eachLook(async (site, look, seconds) => {
  await site.open({ ...FULL, look, quality: 'high' });
  await rock(site, 30, { at60: true });
  const before = await site.metrics();
  const frames = await rock(site, 60 * seconds, { at60: true });
  const after = await site.metrics();
  const script = mean(column(frames, 'script'));
  const parts = ['step', 'splat', 'upload', 'other calls to the solver'].map((what) => ({
    what,
    value: mean(column(frames, what)),
  }));
  print({
    what: `${look}: script in a frame over the step`,
    value: script / parts[0].value,
    unit: 'x',
    atMost: 1.6,
    note: `${brief(script)} ms`,
  });
  const laying = after.LayoutDuration + after.RecalcStyleDuration - before.LayoutDuration - before.RecalcStyleDuration;
  parts.push(
    { what: 'DOM updates, draw calls and the rest', value: parts.reduce((left, { value }) => left - value, script) },
    { what: 'after the script: style and layout', value: (1000 * laying) / frames.length },
  );
  for (const { what, value } of parts) print({ what: `    ${what}`, value, unit: 'ms' });

  const resized = await rock(site, 15 * seconds, { at60: true, resizing: true });
  const extra = mean(column(resized, 'script')) - mean(column(resized, 'step')) - (script - parts[0].value);
  print({
    what: '  what a resize adds to a frame, in steps',
    value: extra / parts[0].value,
    atMost: 3,
    note: `${brief(extra)} ms`,
  });
  const bytes = Number(await site.page.evaluate(`${CLOCK}.fluid.memoryBytes`));
  print({ what: '  WebAssembly memory after those resizes', value: bytes / 1e6, unit: 'MB', atMost: 16 });
});

const throttled = eachLook(async (site, look, seconds) => {
  await site.devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await site.open({ ...FULL, look, quality: 'auto' });
  await rock(site, 60); // time for the quality to be chosen
  const start = performance.now();
  const script = column(await rock(site, 30 * seconds), 'script');
  const rate = (1000 * script.length) / (performance.now() - start);
  const count = await site.page.evaluate(`${CLOCK}.fluid.count`);
  const note = `95th percentile ${brief(quantile(script, 0.95))} ms, ${brief(Number(count))} particles, ${brief(rate)} frames a second`;
  print({ what: `${look}: script in a frame, CPU throttled 4x`, value: mean(script), unit: 'ms', atMost: 8, note });
});

const rest = eachLook(async (site, look, seconds) => {
  const { page } = site;
  await site.open({ ...FULL, look, quality: 'high' });
  const opened = performance.now();
  await page.waitForFunction(`${CLOCK}.resting`, null, { polling: 500 });
  print({ what: `${look}: asleep after`, value: (performance.now() - opened) / 1000, unit: 's', atMost: 45 });
  await sleep(1000);
  const asked = async () => Number(await page.evaluate('probe.framesAsked()'));
  const askedBefore = await asked();
  const before = await site.metrics();
  await sleep(2500 * seconds);
  const after = await site.metrics();
  /** @param {string} name */
  const perSecond = (name) => (after[name] - before[name]) / (after.Timestamp - before.Timestamp);
  print({ what: '  main thread busy at rest', value: 100 * perSecond('TaskDuration'), unit: '%', atMost: 1 });
  print({ what: '  script in a tick at rest', value: 1000 * perSecond('ScriptDuration'), unit: 'ms' });
  print({ what: '  animation frames asked for in a second', value: ((await asked()) - askedBefore) / (2.5 * seconds) });
});

/** From the script's arrival to the first draw call, in a browser with empty caches. @param {string} look @returns {Promise<Costs>} */
const coldStart = (look) =>
  probed(async ({ page, open }) => {
    // A browser that has been open for a while has its graphics process running.
    await page.evaluate("!!document.createElement('canvas').getContext('webgl2')");
    await open({ ...FULL, look });
    /** @type {Costs} */
    const draw = await page.evaluate('probe.firstDraw');
    const arrived = await page.evaluate('performance.getEntriesByName(document.scripts[0].src)[0].responseEnd');
    return { ...draw, total: draw.at - Number(arrived) - draw.shaders };
  });

/** @param {Options} options */
async function start({ only }) {
  for (const look of LOOKS.filter((name) => name.includes(only))) {
    const runs = [await coldStart(look), await coldStart(look), await coldStart(look)];
    /** @param {string} kind */
    const usual = (kind) => median(column(runs, kind));
    const note = `${brief(usual('context'))} ms of it for the WebGL context`;
    print({ what: `${look}: script's start to the first water`, value: usual('total'), unit: 'ms', atMost: 300, note });
    print({ what: '    apart: compiling shaders', value: usual('shaders'), unit: 'ms' });
    print({ what: "    apart: software WebGL's own compiling and first draw", value: usual('drawing'), unit: 'ms' });
  }
}

export const PAGE_SECTIONS = { frame, rest, throttled, start };
