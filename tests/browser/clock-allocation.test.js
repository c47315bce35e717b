// What the page's script allocates in a moving frame.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allocation } from '../../tools/bench/browser.js';
import { browser } from './harness.js';
import { openClock } from './stage.js';

/** With no optimising compiler every fraction is boxed, so the count is at its highest and does not vary with load. */
const UNOPTIMISED = '--js-flags=--no-turbofan --no-maglev';
const FRAMES = 60;
/** Bytes in a frame: about a tenth more than it takes. */
const BUDGET = 7000;

/** Rocks the clock as a hand rocks a phone. */
const rock = (page, frames) =>
  page.evaluate((frames) => {
    for (let frame = 0; frame < frames; frame++) {
      const gamma = 20 * Math.sin((2 * Math.PI * frame) / frames);
      dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta: 45, gamma }));
      stage.run(1 / 60, 60);
    }
  }, frames);

test('a moving frame allocates no more than its budget, in any look', async (t) => {
  await browser([UNOPTIMISED]);
  const page = await openClock(t, {
    time: '06:00:00',
    attributes: 'standalone',
    viewport: { width: 160, height: 280 },
  });
  const devtools = await page.context().newCDPSession(page);
  for (const look of ['pixel', 'liquid', 'ink', 'particles']) {
    await page.evaluate((look) => clock.setAttribute('look', look) ?? stage.flush(), look);
    await rock(page, FRAMES / 3);
    const bytes = Math.round((await allocation(devtools, () => rock(page, FRAMES))) / FRAMES);
    t.diagnostic(`${look}: ${bytes} bytes`);
    assert.ok(bytes > 0 && bytes <= BUDGET, `${bytes} bytes in a frame of ${look}, against ${BUDGET}`);
  }
  assert.equal(await page.evaluate(() => clock.resting), false);
});
