import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { open, root } from './harness.js';
import { openClock } from './stage.js';

const url = pathToFileURL(join(root, 'examples/blog/index.html')).href;

for (const viewport of [
  { width: 900, height: 560 },
  { width: 360, height: 700 },
]) {
  test(`the sample blog works from a file, ${viewport.width} px wide`, async (t) => {
    const page = await open(t, url, { viewport, reducedMotion: 'reduce' });
    await page
      .locator('water-clock')
      .evaluate((clock) => Object.assign(clock, { at: '00:00', speed: 0, quality: 'low' }));
    // A trial click fails if anything covers its target.
    await page.locator('[part~=pin]').click({ trial: true });
    await page.locator('[part~=face]').click({ trial: true });
    await page.locator('#posts').evaluate((post) => post.scrollIntoView());
    // The posts leave room for less than a full tank.
    await page.waitForFunction(() => {
      const count = document.querySelector('water-clock').fluid?.count;
      return count > 4000 && count < 18000;
    });
    await page.getByRole('link', { name: 'follow a link' }).click({ trial: true });
    await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
    await page.getByRole('link', { name: /备案号/ }).click({ trial: true });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
  });
}

/** Whether a click on the middle or either end of an element would reach it. */
const inReach = (locator) =>
  locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const hit = (x) => element.contains(document.elementFromPoint(x, (top + bottom) / 2));
    return [left + 1, (left + right) / 2, right - 1].every(hit);
  });

test("the sample blog's filing number shows before any scrolling", async (t) => {
  const page = await open(t, url, { reducedMotion: 'reduce' });
  for (const [width, height] of [
    [1280, 720],
    [1366, 768],
    [768, 1024],
    [700, 400],
    [667, 375],
    [390, 844],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    assert.ok(await inReach(page.getByRole('link', { name: /备案号/ })), `covered at ${width} x ${height}`);
  }
});

const [, recipe] = readFileSync(join(root, 'docs/embedding.md'), 'utf8').match(/## As a background\s+```css([^`]+)/);
const [header, post] = ['<header><a href="#a">Home</a></header>', '<p><a href="#b">A post</a></p>'];
for (const [place, before, after] of [
  ['first in the body', '', `${header}<main>${post}</main>`],
  ['last in the body', `${header}<main>${post}</main>`, ''],
  ['among the posts', `${header}<main>${post}`, `${post}</main>`],
]) {
  test(`the manual's background recipe works with the clock ${place}`, async (t) => {
    const inside = '<a slot="footer" href="#c">Filing</a>';
    const page = await openClock(t, { css: recipe, before, after, inside, reducedMotion: 'reduce' });
    assert.deepEqual(await page.locator('water-clock').boundingBox(), { x: 0, y: 0, width: 640, height: 360 });
    for (const link of await page.getByRole('link').all()) assert.ok(await inReach(link), await link.innerText());
  });
}
