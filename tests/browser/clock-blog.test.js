import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { open, root } from './harness.js';

for (const viewport of [
  { width: 900, height: 560 },
  { width: 360, height: 700 },
]) {
  test(`the sample blog works from a file, ${viewport.width} px wide`, async (t) => {
    const url = pathToFileURL(join(root, 'examples/blog/index.html')).href;
    const page = await open(t, url, { viewport, reducedMotion: 'reduce' });
    await page
      .locator('water-clock')
      .evaluate((clock) => Object.assign(clock, { at: '00:00', speed: 0, quality: 'low' }));
    // The posts leave room for less than a full tank.
    await page.waitForFunction(() => {
      const count = document.querySelector('water-clock').fluid?.count;
      return count > 4000 && count < 18000;
    });
    // A trial click fails if anything covers its target.
    await page.locator('[part~=pin]').click({ trial: true });
    await page.locator('[part~=face]').click({ trial: true });
    await page.getByRole('link', { name: 'follow a link' }).click({ trial: true });
    await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
    await page.getByRole('link', { name: /备案号/ }).click({ trial: true });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
  });
}
