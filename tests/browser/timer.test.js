// The timer on the standalone page. The tests set the wall clock; timeouts and frames run as they really do.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, faceShows, inForce, openSite, setHidden } from './standalone.js';

const START = Date.UTC(2027, 0, 2, 4);

function instrument() {
  Date.now = () => Number(sessionStorage.now);
  window.notes = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...args) {
    window.notes++;
    window.audio = this.context;
    start.apply(this, args);
  };
}

const prepare = (page) => page.addInitScript(`sessionStorage.now ??= ${START}; (${instrument})()`);
const setMinute = (page, minute) => page.evaluate((now) => sessionStorage.setItem('now', now), START + minute * 60_000);
const titleIs = (page, title) => page.waitForFunction((title) => document.title === title, title, { polling: 50 });

test('a timer shows in the title, pauses, resets and survives a reload', async (t) => {
  const page = await openSite(t, '?timer=25+min&span=9-18', { prepare });
  await titleIs(page, '25:00 · 逝者如斯');
  await setMinute(page, 5);
  await page.reload();
  await titleIs(page, '20:00 · 逝者如斯');
  await faceShows(page, '00:20:00');

  await button(page, 'Pause timer').click();
  await setMinute(page, 15);
  await page.reload();
  await titleIs(page, '20:00 Timer paused · 逝者如斯');
  await button(page, 'Start timer').click();
  await setMinute(page, 16);
  await titleIs(page, '19:00 · 逝者如斯');

  await button(page, 'Reset timer').click();
  await faceShows(page, '00:25:00');
  await button(page, 'Remove timer').click();
  await titleIs(page, '逝者如斯');
  await faceShows(page, /12:16:00.*until 18:00/);
});

test('the end sounds once in a hidden tab, and not again after a reload', async (t) => {
  const page = await openSite(t, '?timer=1m', { prepare });
  await page.mouse.click(20, 600);
  await page.locator('water-clock').evaluate((clock) => {
    window.ends = 0;
    clock.addEventListener('timerend', () => window.ends++);
    window.requestAnimationFrame = () => 0;
  });
  await setHidden(page, true);
  assert.equal(await page.evaluate(() => window.notes), 0);
  await setMinute(page, 1);
  await titleIs(page, '00:00 Time is up · 逝者如斯');
  await page.waitForFunction(() => window.audio.currentTime > 0.1, null, { polling: 50 });
  assert.deepEqual(await page.evaluate(() => [window.ends, window.notes]), [1, 9]);

  await page.reload();
  await titleIs(page, '00:00 Time is up · 逝者如斯');
  assert.equal(await page.evaluate(() => window.notes), 0);
});

test('a tap on the hidden controls wakes them and leaves the timer alone', async (t) => {
  const page = await openSite(t, '?timer=25m', { prepare, hasTouch: true });
  await page.touchscreen.tap(20, 600);
  await page.locator('.bar.idle').waitFor();
  await button(page, 'Remove timer').tap();
  assert.deepEqual(await inForce(page, 'timer'), ['25m']);
  await button(page, 'Remove timer').evaluate((remove) => remove.click());
  assert.deepEqual(await inForce(page, 'timer'), ['']);
});

async function typeTimer(page, text) {
  await button(page, 'Settings').press('Enter');
  await page.getByLabel('Timer', { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test('a chosen timer that has ended shows after a reload just then, and on no later visit', async (t) => {
  const page = await openSite(t, '', { prepare });
  await typeTimer(page, '1m');
  await setMinute(page, 1);
  await faceShows(page, 'Time is up');
  await page.reload();
  await faceShows(page, 'Time is up');
  await page.goto(`${page.url()}?theme=dark`);
  await faceShows(page, '12:01:00');
  await setMinute(page, 3);
  await page.reload();
  await faceShows(page, '12:03:00');
});

test("a link's span or time beats a stored timer and keeps it, and a timer chosen there survives a reload", async (t) => {
  const page = await openSite(t, '', { prepare });
  const home = page.url();
  await typeTimer(page, '25m');
  await setMinute(page, 5);
  for (const [query, text] of [
    ['?at=09:30', '09:30:00'],
    ['', '00:20:00'],
    ['?span=9-18', /12:05:00.*until 18:00/],
  ]) {
    await page.goto(home + query);
    await faceShows(page, text);
  }
  await typeTimer(page, '10m');
  await setMinute(page, 6);
  await page.reload();
  await faceShows(page, '00:09:00');
});
