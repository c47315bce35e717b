import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { NAMES } from '../../web/settings/table.js';
import { dist, openHtml, pixels } from './harness.js';
import { drag, flush, look, near, openClock, partBox, run, state } from './stage.js';

test('importing it with no DOM, or twice, is harmless', async (t) => {
  await import(pathToFileURL(join(dist, 'clepsydra.js')));
  const page = await openClock(t);
  const same = await page.evaluate(async () => {
    const first = customElements.get('water-clock');
    await import('/clepsydra.js?again');
    return customElements.get('water-clock') === first;
  });
  assert.ok(same);
});

test('two lines and no CSS give a box of moving water on real time, with no panel and nothing stored', async (t) => {
  const page = await openHtml(
    t,
    '<script src="/clepsydra.js"></script><water-clock at="2031-03-14T04:10Z"></water-clock>',
  );
  await page.waitForFunction(() => document.querySelector('water-clock').fluid?.pendulum.spin);
  const { width, height } = await page.locator('water-clock').boundingBox();
  assert.ok(width === 624 && height >= 200);
  await page.locator('[part~=pin]').press('ArrowLeft');
  await page.getByText(/^12:1\d:\d[2-9]$/).waitFor();
  assert.equal(await page.getByRole('button').count(), 1);
  assert.equal(await page.evaluate(() => localStorage.length + sessionStorage.length + document.cookie.length), 0);
});

test('properties mirror attributes, both take effect live, and one set before the import counts', async (t) => {
  const after = '<script>document.querySelector("water-clock").zone = "UTC"</script>';
  const page = await openClock(t, { after, reducedMotion: 'reduce' });
  assert.equal((await state(page)).time, '04:00:00');
  const missing = await page.evaluate((names) => names.filter((name) => typeof clock[name] !== 'string'), NAMES);
  assert.deepEqual(missing, []);
  const seen = await page.evaluate(() => {
    clock.fill = 0.3;
    clock.zone = null;
    clock.at = new Date('2031-03-14T06:00:00+08:00');
    clock.controls = true;
    clock.setAttribute('look', 'liquid');
    return [clock.getAttribute('fill'), clock.zone, clock.hasAttribute('controls'), clock.look, clock.remember];
  });
  assert.deepEqual(seen, ['0.3', 'Asia/Shanghai', true, 'liquid', false]);
  assert.equal((await state(page)).time, '06:00:00');
  await page.evaluate(() => clock.removeAttribute('controls'));
  near((await look(page)).share, 0.225, 0.008);
});

test('every attribute works as a property, as React and Vue set them', async (t) => {
  const page = await openClock(t, { reducedMotion: 'reduce' });
  const seen = await page.evaluate(async () => {
    const missing = clock.constructor.observedAttributes.filter((name) => !(name in clock));
    Object.assign(clock, { remember: 'kitchen', paused: '', standalone: true, controls: '' });
    const set = [clock.getAttribute('remember'), clock.remember, clock.paused, clock.standalone, clock.controls];
    await stage.flush();
    clock.shadowRoot.querySelector('[part~=pin]').dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowUp' }));
    Object.assign(clock, { remember: undefined, paused: false, standalone: null, controls: false });
    return { missing, set, left: clock.getAttributeNames(), keys: Object.keys(localStorage), events: stage.events };
  });
  assert.deepEqual(seen, {
    missing: [],
    set: ['kitchen', 'kitchen', true, true, true],
    left: ['theme', 'quality'],
    keys: ['clepsydra:kitchen'],
    events: ['ready', 'pause', 'play'],
  });
});

test('a value that cannot be read fires `error`, and the clock runs on', async (t) => {
  const page = await openClock(t, { attributes: 'zone="Atlantis" solids="p["' });
  const { events, time, count } = await state(page);
  const errors = events.filter(({ type }) => type === 'error');
  assert.deepEqual(errors.map(({ value }) => value).sort(), ['Atlantis', 'p[']);
  for (const { message, value } of errors) assert.ok(message.includes(value));
  assert.deepEqual([time, count], ['12:00:00', 10800]);
});

test('a timer drains the tank, can be paused, and fires `timerend` once', async (t) => {
  const page = await openClock(t, { attributes: 'timer="10s"', reducedMotion: 'reduce' });
  await run(page, 5);
  await page.evaluate(() => clock.pauseTimer());
  await run(page, 20);
  assert.equal((await state(page)).count, 10800);
  await page.evaluate(() => clock.startTimer());
  await run(page, 8);
  const { count, events } = await state(page);
  assert.deepEqual([count, events], [0, ['ready', 'timerend']]);
  await page.evaluate(() => clock.resetTimer());
  assert.equal((await state(page)).count, 21600);
});

test('two clocks on a page are independent', async (t) => {
  const page = await openClock(t, {
    css: 'water-clock { float: left; width: 320px; height: 360px }',
    attributes: 'size="0.5"',
    after: '<water-clock id="other" zone="UTC" quality="low" size="0.5"></water-clock>',
    reducedMotion: 'reduce',
  });
  await page.evaluate(async () => {
    while (!other.fluid) await stage.flush();
  });
  await drag(page, { x: 20, y: 300 }, { x: 200, y: 300 });
  const seen = await page.evaluate(() => [clock, other].map(({ fluid, resting }) => [fluid.count, resting]));
  assert.deepEqual(seen, [
    [10800, false],
    [18000, true],
  ]);
});

for (const hiding of ['display: none', 'width: 0; height: 0', 'height: 1px', 'width: 1px']) {
  test(`it starts properly after "${hiding}"`, async (t) => {
    const page = await openClock(t, { attributes: `style="${hiding}"`, wait: false });
    await run(page, 3);
    assert.equal((await state(page)).draws, 0);
    await page.evaluate(() => {
      clock.removeAttribute('style');
      return ready;
    });
    near((await look(page)).share, 0.4, 0.008);
  });
}

test('it rests while off screen, and is right when it comes back', async (t) => {
  const css = 'water-clock { height: 360px; margin-bottom: 1000px }';
  const page = await openClock(t, { css });
  await page.evaluate(() => scrollTo(0, 600));
  await flush(page);
  const before = await state(page);
  await run(page, 60);
  const after = await state(page);
  assert.deepEqual([after.steps, after.draws, after.frameRequests], [before.steps, before.draws, before.frameRequests]);
  await page.evaluate(() => scrollTo(0, 0));
  await run(page, 1 / 60, 60);
  const back = await state(page);
  assert.deepEqual([back.count, back.time, back.steps], [10785, '12:01:00', before.steps + 1]);
});

test('a move in the DOM keeps the water, also into a closed shadow root; a later return starts afresh', async (t) => {
  const page = await openClock(t, { time: '18:10:00', after: '<div id="elsewhere"></div>' });
  const kept = await page.evaluate(async () => {
    const { fluid } = clock;
    clock.style.cssText = 'position: fixed; inset: 0';
    elsewhere.attachShadow({ mode: 'closed' }).append(clock);
    await stage.flush();
    return clock.fluid === fluid;
  });
  assert.ok(kept);
  await drag(page, await partBox(page, 'pin'), { x: 200, y: 60 });
  await run(page, 1);
  near((await partBox(page, 'pin')).x, 200, 1, 'the pin');

  await page.evaluate(async () => {
    clock.remove();
    await stage.flush();
    document.body.append(clock);
    await stage.watch(clock);
  });
  near((await look(page)).share, (0.8 * 350) / 1440, 0.008);
});

test('200 mounts and removals leave no element, listener, timer, context or solver behind', async (t) => {
  const init = () => {
    window.made = { contexts: [], objects: [] };
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      const context = getContext.apply(this, args);
      if (args[0] === 'webgl2') made.contexts.push(context);
      return context;
    };
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      made.objects.push(new WeakRef(instance.exports.memory));
      return instance;
    };
  };
  const page = await openClock(t, { init, after: '<p>Solid</p>', viewport: { width: 160, height: 100 } });
  const session = await page.context().newCDPSession(page);
  const cycle = (times) =>
    page.evaluate(async (times) => {
      clock.remove();
      for (let n = 0; n < times; n++) {
        const element = Object.assign(document.createElement('water-clock'), { solids: 'p', controls: true });
        made.objects.push(new WeakRef(element));
        document.body.prepend(element);
        // Removed at once, while the solver loads, and when running.
        if (n % 4 === 1) await Promise.resolve();
        if (n % 4 === 2) await new Promise((resolve) => element.addEventListener('ready', resolve));
        if (n % 4 === 3)
          await new Promise((resolve) => new ResizeObserver((_, self) => resolve(self.disconnect())).observe(element));
        stage.run(1 / 60, 60);
        element.remove();
      }
      await stage.flush();
      const live = made.contexts.splice(0).filter((context) => !context.isContextLost()).length;
      return { live, pending: stage.pending() };
    }, times);
  const census = async () => {
    for (let round = 0, clean = 0; clean < 2; round++) {
      await flush(page);
      await session.send('HeapProfiler.collectGarbage');
      const kept = await page.evaluate(() => made.objects.filter((object) => object.deref()).length);
      assert.ok(round < 50, `${kept} elements and solver memories are never freed`);
      if (!kept) clean++;
    }
    return session.send('Memory.getDOMCounters');
  };
  await cycle(4);
  const before = await census();
  assert.deepEqual(await cycle(200), { live: 0, pending: 0 });
  assert.deepEqual(await census(), before);
});

test("a listener to `ready` may change the layout, and a resize may change the water's colour", async (t) => {
  const css = `water-clock { position: fixed; inset: 0 }
    @media (max-width: 200px) { water-clock { --clock-water: #f00; --clock-water-deep: #f00 } }`;
  const page = await openClock(t, { css, reducedMotion: 'reduce', viewport: { width: 240, height: 160 } });
  await page.evaluate(async () => {
    // With the solver compiled, a second clock has water before its first layout.
    const second = document.createElement('water-clock');
    document.body.prepend(second);
    await new Promise((resolve) => second.addEventListener('ready', resolve));
    second.style.height = '100px';
    await stage.flush();
    second.remove();
  });
  assert.ok((await look(page)).wet(10, 140));
  await page.setViewportSize({ width: 180, height: 160 });
  await flush(page);
  await flush(page);
  const [red, , blue] = (await pixels(page)).at(10, 140);
  assert.ok(red - blue > 100, `red ${red} and blue ${blue}`);
});

test('a screen reader can read the time, and is not told it every second', async (t) => {
  const page = await openClock(t, { attributes: 'lang="zh"' });
  assert.match(await page.getByRole('timer').ariaSnapshot(), /12:00/);
  assert.match(await page.getByRole('button').getAttribute('aria-label'), /方向键/);
  const announced = await page.evaluate(() => {
    const observer = new MutationObserver(() => {});
    for (const live of clock.shadowRoot.querySelectorAll('[aria-live], [role=status], [role=alert], [role=log]')) {
      observer.observe(live, { subtree: true, childList: true, characterData: true });
    }
    stage.run(3);
    return observer.takeRecords().length;
  });
  assert.equal(announced, 0);
});
