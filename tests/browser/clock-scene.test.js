// The valley, the boat, the other faces, the night, and what the clock costs at rest.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pixels } from './harness.js';
import { apart, luminance, openStill, redraw, region, set } from './looks.js';
import { drag, look, near, openClock, partBox, run, setHidden, settle, state } from './stage.js';

const boatOf = (page) =>
  page.locator('.boat').evaluate((boat) => {
    const { a, b, e, f } = new DOMMatrix(getComputedStyle(boat).transform);
    return { x: e, y: f, angle: Math.atan2(b, a), length: 100 * Math.hypot(a, b) };
  });

test('the standalone page has the valley and the boat; an embed, or a page with its own background, has neither', async (t) => {
  const page = await openStill(t, { time: '13:00:00' });
  const seen = async () => [
    apart((await pixels(page)).at(380, 5), [242, 238, 228, 255]) > 9,
    (await boatOf(page)).length > 0,
  ];
  assert.deepEqual(await seen(), [false, false]);
  await set(page, { standalone: '' });
  assert.deepEqual(await seen(), [true, true]);
  await set(page, { boat: 'off' });
  assert.deepEqual(await seen(), [true, false]);
  await set(page, { boat: 'auto', scene: 'landscape', style: '--clock-background: #f2eee4' });
  assert.deepEqual(await seen(), [false, false]);
});

async function picturesIn(page, seconds) {
  const before = await state(page);
  await run(page, seconds, 100);
  const after = await state(page);
  assert.deepEqual([after.steps, after.frameRequests], [before.steps, before.frameRequests]);
  return after.draws - before.draws;
}

test('at rest it is alive for two minutes after any input or a return to sight, and then still', async (t) => {
  const page = await openClock(t, { time: '21:10:00', viewport: { width: 240, height: 160 } });
  const seconds = await settle(page);
  near(await picturesIn(page, 3), 30, 1, 'pictures when alive');
  await run(page, 118 - seconds, 1);
  assert.equal(await picturesIn(page, 5), 5);
  await page.mouse.move(20, 20);
  await run(page, 1);
  near(await picturesIn(page, 2), 20, 1, 'pictures after a move of the mouse');
  await run(page, 120, 1);
  await setHidden(page, true);
  await setHidden(page, false);
  near(await picturesIn(page, 2), 20, 1, 'pictures after a return');
  for (const [settings, pictures] of [
    [{ fps: 4 }, 12],
    [{ rest: 'still' }, 3],
  ]) {
    await set(page, settings);
    await run(page, 1);
    near(await picturesIn(page, 3), pictures, 1, JSON.stringify(settings));
  }
});

test('the boat can be picked up and thrown, comes back to float upright, and ends the day on the floor', async (t) => {
  const page = await openClock(t, { time: '15:00:00', attributes: 'boat="on" speed="0" rest="still"' });
  await settle(page);
  const level = (await look(page)).level(630);
  const moored = await boatOf(page);
  near(360 - moored.y, level, 3, "the boat's height");
  assert.equal((await state(page)).count, 21600 * 0.375);

  // Over the face to the far side, wherever the opening wave has left it.
  const [from, to] = moored.x < 320 ? [80, 560] : [560, 80];
  await drag(
    page,
    moored,
    [
      { x: from, y: 45 },
      { x: to, y: 45 },
      { x: to, y: 120 },
    ],
    15,
  );
  const held = await boatOf(page);
  assert.ok(held.y < 150, 'it was not lifted');
  near(held.x, to, 20, 'the place to which it was carried');
  await settle(page);
  const back = await boatOf(page);
  near(360 - back.y, level, 3, "the boat's height");
  near(back.angle, 0, 0.02, "the boat's angle");
  assert.ok(Math.abs(back.x - moored.x) > 100, `it went from ${moored.x} to ${back.x}`);

  await set(page, { at: '23:59:59' });
  await run(page, 4);
  near(360 - (await boatOf(page)).y, 5, 2, "the boat's height");
});

test('large numerals are solids that splash when they change, and real text', async (t) => {
  for (const name of ['pixel', 'liquid']) {
    const attributes = `face="digits" look="${name}" quality="medium" rest="still"`;
    const page = await openClock(t, {
      time: '02:08:20',
      attributes,
      css: 'water-clock { position: fixed; inset: 0; --clock-ink: #f00 }',
    });
    await settle(page);
    assert.match(await page.getByRole('timer').ariaSnapshot(), /02:08/);
    const picture = await pixels(page);
    const isInk = (x, y) => picture.at(x, y)[0] > 200 && picture.at(x, y)[1] < 90;
    const inked = [...region(picture, { left: 0, top: 0, right: 640, bottom: 360 })].filter(
      ([r, g]) => r > 200 && g < 90,
    );
    assert.ok(inked.length > 15000, `${inked.length} pixels of numerals in ${name}`);
    const places = await page.evaluate(() => {
      const { x, y } = clock.fluid.particles();
      const scaleX = innerWidth / clock.fluid.width;
      return Array.from(x, (_, n) => [x[n] * scaleX, innerHeight - (y[n] * innerWidth * innerHeight) / 12.96 / scaleX]);
    });
    const inside = places.filter(([x, y]) => [-3, 3].every((d) => isInk(x + d, y) && isInk(x, y + d)));
    assert.deepEqual(inside, []);
    near((await look(page)).level(5), (288 * 1311.5) / 1440 + 8, 4, 'the level');

    await page.evaluate(() => stage.run(40, 10, () => !clock.resting));
    await run(page, 0.3);
    const { time, speed } = await state(page);
    assert.ok(time === '02:09' && speed > 0.02, `${time}, ${speed} m/s`);
    assert.ok((await settle(page)) < 20);
  }
});

test('with no face there is only water, and the time for a screen reader', async (t) => {
  const page = await openClock(t, { attributes: 'face="none"', reducedMotion: 'reduce' });
  const sky = await pixels(page, { clip: { x: 0, y: 0, width: 640, height: 195 } });
  assert.ok(sky.data.every((byte) => byte === 255));
  assert.equal(await page.evaluate(() => clock.fluid.pendulum), null);
  assert.match(await page.getByRole('timer').ariaSnapshot(), /12:00/);
});

test('at night the page is black but for dim warm digits, and nothing moves by itself', async (t) => {
  const attributes = 'standalone night="22:00-07:00" seconds="off"';
  const page = await openStill(t, { time: '23:59:55', attributes, reducedMotion: 'no-preference' });
  await run(page, 20);
  await redraw(page);
  assert.equal((await state(page)).steps, 0);
  const colours = [...region(await pixels(page), { left: 0, top: 0, right: 640, bottom: 360 })];
  const lit = colours.filter((colour) => luminance(colour) > 0.05);
  assert.ok(lit.length > 500 && lit.length < 0.03 * colours.length, `${lit.length} pixels are lit`);
  assert.ok(lit.every((colour) => luminance(colour) < 0.3 && colour[0] > 1.5 * colour[2]));
  assert.equal(await picturesIn(page, 10), 0);

  await set(page, { at: '06:59:59' });
  await run(page, 2.2);
  await redraw(page);
  assert.ok(luminance((await pixels(page)).at(320, 10)) > 0.1, 'no morning');
});

test('a break is poured, Space pauses a timer, and the end swings the face', async (t) => {
  const page = await openClock(t, { attributes: 'standalone timer="10s/10s"' });
  await run(page, 15);
  const pouring = await state(page);
  near(pouring.count, 10800, 400, 'the count half way through the break');
  assert.ok(!pouring.resting && pouring.speed > 0.2);
  await page.keyboard.press('Space');
  await run(page, 3);
  near((await state(page)).count, pouring.count, 300, 'the count in a pause');
  assert.equal(await page.evaluate(() => clock.paused), false);

  await set(page, { timer: '30s' });
  await run(page, 30.2);
  assert.ok(Math.abs((await state(page)).angle) > 0.1);
  assert.equal(await page.locator('time').evaluate((time) => getComputedStyle(time).color), 'rgb(191, 59, 38)');
});

test('a hint shows that the pin can be dragged, until it has been', async (t) => {
  const page = await openClock(t, { time: '22:00:00', attributes: 'standalone controls remember' });
  const hint = page.locator('[part=hint]');
  assert.ok(await hint.isVisible());
  await drag(page, await partBox(page, 'pin'), { x: 200, y: 100 });
  assert.ok(!(await hint.isVisible()));
  await page.reload();
  await page.evaluate(() => ready);
  assert.ok(!(await hint.isVisible()));
});
