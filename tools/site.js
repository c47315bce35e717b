// The built site in Chromium, for the commands that measure it.
import { join } from 'node:path';
import { launchChromium } from './chromium.js';
import { serve } from './server.js';
import { root } from './shell.js';

/** Without isolation a page's clock is coarsened to 0.1 ms. */
export const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

/** An expression for the page's clock. */
export const CLOCK = "document.querySelector('water-clock')";

/** @typedef {Awaited<ReturnType<typeof startSite>>} Site */

async function startSite() {
  const server = await serve(join(root, 'dist/site'), { headers: ISOLATED });
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(120_000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  return {
    page,
    devtools,
    /** Opens the clock and waits for its water. @param {Record<string, string>} settings */
    async open(settings) {
      await page.goto(`${server.url}/?${new URLSearchParams(settings)}`);
      await page.waitForFunction(`${CLOCK}.fluid`, null, { polling: 200 });
    },
    /** Chromium's counters for the page, by name. */
    async metrics() {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    },
    async close() {
      server.close();
      await browser.close();
    },
  };
}

/** Lends a browser of its own to `use`. @template T @param {(site: Site) => Promise<T>} use */
export async function withSite(use) {
  const site = await startSite();
  try {
    return await use(site);
  } finally {
    await site.close();
  }
}
