// How the clock looks in small boxes, and in pages that style or move it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pixels } from './harness.js';
import { openStill, redraw } from './looks.js';
import { partBox } from './stage.js';

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const boxes = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));

async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await redraw(page);
}

test('the motto is one line, narrower than the face and clear of it, or is left out', async (t) => {
  const page = await openStill(t);
  for (const [width, height, shown] of [
    [64, 64, false],
    [120, 120, false],
    [728, 90, false],
    [150, 140, true],
    [160, 400, true],
    [300, 150, true],
  ]) {
    await resize(page, width, height);
    const [face, footer] = [await partBox(page, 'face'), await partBox(page, 'footer')];
    const where = `at ${width} x ${height}`;
    assert.equal(footer.width > 0, shown, where);
    assert.ok(footer.width < face.width && footer.height < 22 && !overlap(face, footer), where);
  }
});

test('a slotted link keeps its size in a tiny box', async (t) => {
  const page = await openStill(t, {
    viewport: { width: 200, height: 100 },
    inside: '<a slot="footer" href="#">ICP</a>',
  });
  const size = await page.getByRole('link').evaluate((link) => [getComputedStyle(link).fontSize, link.offsetHeight]);
  assert.deepEqual(size, ['12px', 24]);
});

test('messages and buttons stay off the digits in a small box', async (t) => {
  const page = await openStill(t, { attributes: 'controls timer="5m" zone="Mars"' });
  for (const height of [150, 200, 280, 360]) {
    await resize(page, 300, height);
    // The line's box is taller than its digits.
    const time = await partBox(page, 'time');
    const digits = { ...time, top: time.top + time.height / 8, bottom: time.bottom - time.height / 8 };
    const cards = await boxes(page, '.card:visible');
    assert.ok(cards.length >= 3);
    for (const card of cards) assert.ok(!overlap(card, digits), `covered at 300 x ${height}`);
  }
});

test("no label of the scale is cut by the top edge or lies under a phone's buttons", async (t) => {
  const page = await openStill(t, {
    attributes: 'controls fill="1"',
    css: 'water-clock::part(scale) { visibility: visible }',
  });
  for (const [width, height] of [
    [390, 844],
    [844, 390],
  ]) {
    await resize(page, width, height);
    const [bar] = await boxes(page, '.bar');
    const labels = await boxes(page, '.major:not(:empty)');
    assert.ok(labels.length >= 5);
    for (const { top, left } of labels) assert.ok(top >= 5 && left >= bar.right, `a label at ${left}, ${top}`);
  }
});

test("a long title gives way to the zone's name", async (t) => {
  const page = await openStill(t, { inside: `<b slot="title">${'A long title '.repeat(9)}</b>` });
  const cut = (name) => page.locator(`[part=${name}]`).evaluate((part) => part.scrollWidth > part.clientWidth);
  assert.deepEqual([await cut('title'), await cut('zone')], [true, false]);
});

const STILL = { attributes: 'speed="0" controls zone="Mars"', after: '<template></template><iframe hidden></iframe>' };

test("the page's type styles change nothing, but hiding the clock hides it", async (t) => {
  const page = await openStill(t, STILL);
  const before = await pixels(page);
  await page.addStyleTag({
    content: `body { writing-mode: vertical-rl; direction: rtl; word-spacing: 20px; text-transform: uppercase;
      text-shadow: 2px 2px red; text-indent: 2em; text-emphasis: dot; -webkit-text-stroke: 1px red; font: italic 40px serif }`,
  });
  await page.evaluate(() =>
    clock.shadowRoot.append(Object.assign(document.createElement('style'), { textContent: 'b {}' })),
  );
  assert.equal(await page.locator('style:visible').count(), 0);
  await redraw(page);
  assert.ok((await pixels(page)).data.equals(before.data));
  assert.match(await page.locator('.tank').evaluate((tank) => getComputedStyle(tank).webkitLocale), /en/);
  await page.addStyleTag({ content: 'body { visibility: hidden }' });
  assert.equal(await page.locator('[part=face]:visible, .card:visible').count(), 0);
});

test('the clock looks the same after a stay in another document', async (t) => {
  const page = await openStill(t, STILL);
  const before = await pixels(page);
  for (const place of ['template', 'iframe']) {
    for (const stay of [true, false]) {
      await page.evaluate(
        async ([place, stay]) => {
          const { content, contentDocument } = document.querySelector(place);
          (content ?? contentDocument.body).append(clock);
          if (stay) await stage.flush();
          document.body.append(clock);
          while (!clock.fluid) await stage.flush();
        },
        [place, stay],
      );
      await redraw(page);
      assert.ok((await pixels(page)).data.equals(before.data), `${place}, ${stay ? 'for a while' : 'in passing'}`);
    }
  }
});
