// What browser tests share. Whatever is given a test context `t` is closed when that test ends.
import assert from 'node:assert/strict';
import { join, resolve } from 'node:path';
import { after } from 'node:test';
import { PNG } from 'pngjs';
import { launchChromium } from '../../tools/chromium.js';
import { serve as serveFolder } from '../../tools/server.js';
import { root } from '../../tools/shell.js';

export { bundle } from '../../tools/build/bundle.js';
export { root };
export const dist = join(root, 'dist');

/** Long enough for a loaded machine: tests wait on conditions, so only a failing one takes this long. */
export const PATIENCE = 90_000;

let launched;
after(async () => (await launched)?.close());

/** The test file's one Chromium. The first call may give it more arguments. */
export function browser(args) {
  launched ??= launchChromium(args);
  return launched;
}

/** Serves a folder, absolute or relative to the repository, and returns `{ url, close }`. Options: tools/server.js. */
export async function serve(t, folder = dist, options = {}) {
  const server = await serveFolder(resolve(root, folder), options);
  server.server.unref(); // a failing hook skips the later ones
  t.after(server.close);
  return server;
}

/**
 * Opens a page in a context of its own. The test fails on an uncaught exception or a console error that `allow`
 * does not match. `prepare(page)` runs before the page loads; other options go to Playwright's `newContext`.
 */
export async function open(t, url, { allow, prepare, ...options } = {}) {
  const defaults = { viewport: { width: 640, height: 360 }, locale: 'en-US', timezoneId: 'America/New_York' };
  const context = await (await browser()).newContext({ ...defaults, ...options });
  context.setDefaultTimeout(PATIENCE);
  const errors = [];
  context.on('weberror', (event) => errors.push(event.error().stack || event.error().message));
  context.on('console', (message) => {
    const { url } = message.location();
    // Chromium asks for this file by itself.
    if (message.type() === 'error' && !url.endsWith('/favicon.ico')) errors.push(`${message.text()} (${url})`);
  });
  t.after(async () => {
    await context.close();
    const unexpected = errors.filter((error) => !allow?.test(error));
    assert.deepEqual(unexpected, [], `the page reported errors:\n${unexpected.join('\n')}`);
  });
  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(url);
  return page;
}

/** Opens a page with this markup in its body, served beside dist/: it can load `/clepsydra.js`. */
export async function openHtml(t, body, { files, headers, ...options } = {}) {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width"><title>Test</title><body>${body}`;
  const { url } = await serve(t, dist, { headers, files: { ...files, '/': html } });
  return open(t, url, options);
}

/** Decodes a PNG to `{ width, height, data, at(x, y) }`, where `at` gives `[r, g, b, a]`. */
export function decode(png) {
  const { width, height, data } = PNG.sync.read(png);
  const at = (x, y) => {
    const start = 4 * (Math.floor(y) * width + Math.floor(x));
    return [...data.subarray(start, start + 4)];
  };
  return { width, height, data, at };
}

/** The decoded screenshot of a page or a locator. */
export const pixels = async (target, options) => decode(await target.screenshot(options));

/** Waits for this many animation frames of the page. */
export const frames = (page, count = 1) =>
  page.evaluate(async (count) => {
    for (let n = 0; n < count; n++) await new Promise(requestAnimationFrame);
  }, count);
