import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { look, near, openClock, run } from './stage.js';

const pick = fc.constantFrom;
const length = fc.oneof(pick(0, 1, 3, 640), fc.double({ min: 0, max: 640, noNaN: true }));
const place = fc.integer({ min: -200, max: 800 });
const act = fc.oneof(
  fc.tuple(pick('resize'), length, length),
  fc.tuple(pick('solid'), fc.nat(2), place, place, length, length),
  fc.tuple(
    pick('pointer'),
    pick('pointerdown', 'pointermove', 'pointerup', 'pointercancel'),
    fc.boolean(),
    place,
    place,
  ),
  fc.tuple(pick('key'), pick('ArrowLeft', 'ArrowRight', 'ArrowDown', 'Home', ' '), fc.boolean()),
  fc.tuple(pick('skip'), fc.nat(86_400_000)),
  fc.tuple(pick('set'), pick('fill'), pick('0.05', '0.5', '1')),
  fc.tuple(pick('set'), pick('quality'), pick('low', 'medium', 'auto')),
  fc.tuple(pick('set'), pick('size'), pick('0.25', '1', '3')),
  fc.tuple(pick('set'), pick('at'), pick(null, '23:59:59.9', '00:00', '11:59:59.9')),
  fc.tuple(pick('set'), pick('solids'), pick(null, 'aside', 'aside', '*')),
);

test('after any sequence of input, layout and settings there is no error, and the level is right', async (t) => {
  const page = await openClock(t, { css: 'aside { position: fixed }', after: '<aside></aside>'.repeat(3) });
  await page.evaluate(
    async (acts) => {
      const pin = clock.shadowRoot.querySelector('[part~=pin]');
      const box = (...sides) =>
        Object.fromEntries(['width', 'height', 'left', 'top'].map((name, n) => [name, `${sides[n] ?? 0}px`]));
      const perform = {
        resize: (width, height) => Object.assign(clock.style, box(width, height)),
        solid: (n, x, y, width, height) =>
          Object.assign(document.querySelectorAll('aside')[n].style, box(width, height, x, y)),
        pointer: (type, onPin, clientX, clientY) =>
          (onPin ? pin : clock).dispatchEvent(
            new PointerEvent(type, { clientX, clientY, bubbles: true, composed: true }),
          ),
        key: (key, shiftKey) => pin.dispatchEvent(new KeyboardEvent('keydown', { key, shiftKey })),
        skip: (milliseconds) => Object.assign(stage, { epoch: stage.epoch + milliseconds }),
        set: (name, value) => Object.assign(clock, { [name]: value }),
      };
      for (const [name, ...values] of acts) {
        perform[name](...values);
        await (name === 'resize' || values[0] === 'size' ? stage.flush() : null);
        stage.run(1 / 30, 30);
      }
      perform.pointer('pointerup', true, 0, 0);
      perform.resize(640, 360);
      Object.assign(clock, { fill: null, size: null, solids: null, at: '12:10', speed: 0 });
      clock.play();
      await stage.flush();
      perform.key('Home');
    },
    fc.sample(act, { seed: 1, numRuns: 300 }),
  );
  await run(page, 15);
  near((await look(page)).share, (0.8 * 710) / 1440, 0.008, "the water's share");
  assert.deepEqual(await page.evaluate(() => stage.events.filter(({ type }) => type === 'error')), []);
});
