// Every browser gets the water, or the right time over a still level with the reason. Each test takes a feature away.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { dist, pixels } from './harness.js';
import { apart, openStill } from './looks.js';
import { flush, look, near, openClock, partBox, run, state } from './stage.js';

const SCRIPT = readFileSync(join(dist, 'clepsydra.js'), 'utf8');

/** What Safari 15.0 lacks, of what a script might reach for. */
function asSafari15() {
  WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError());
  const lacking = [
    [window, 'DecompressionStream structuredClone BroadcastChannel OffscreenCanvas requestIdleCallback reportError'],
    [ShadowRoot.prototype, 'adoptedStyleSheets'],
    [Document.prototype, 'adoptedStyleSheets fullscreenEnabled fullscreenElement'],
    [CSSStyleSheet.prototype, 'replace replaceSync'],
    [Element.prototype, 'checkVisibility requestFullscreen'],
    [Navigator.prototype, 'userActivation locks wakeLock permissions'],
    [Screen.prototype, 'orientation'],
    [AbortSignal, 'any timeout'],
    [Object, 'hasOwn groupBy'],
    [Array.prototype, 'at findLast findLastIndex toSorted toReversed'],
    [String.prototype, 'at'],
    [Intl, 'supportedValuesOf'],
  ];
  for (const [owner, names] of lacking) for (const name of names.split(' ')) delete owner[name];
}

function rejectShaders() {
  const { shaderSource } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
    shaderSource.call(this, shader, `${source}\nunheard_of`);
  };
}

for (const [browser, init, reason, words] of [
  ['with no WebGL2', 'HTMLCanvasElement.prototype.getContext = () => null', 'noWebgl', /WebGL2/],
  ['with no SIMD', 'WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError())', 'noSimd', /SIMD/],
  ['with no WebAssembly', 'delete window.WebAssembly', 'noSimd', /SIMD/],
  ['whose driver rejects a shader', rejectShaders, 'badShader', /driver/],
  ['as old as Safari 15', asSafari15, 'noSimd', /SIMD/],
]) {
  test(`a browser ${browser} shows the time over a still level, and says why`, async (t) => {
    const page = await openClock(t, { init, time: '18:00:00', attributes: 'controls', allow: /unheard_of/ });
    const { events, count } = await state(page);
    assert.deepEqual([events[0].reason, events[1], events.length, count], [reason, 'ready', 2, undefined]);
    assert.match(events[0].message, words);
    await page.getByText(words).waitFor();
    const footer = await partBox(page, 'footer');
    const displaced = (footer.width * footer.height) / 640;
    near((await look(page)).level(5), 72 + displaced, 1, 'the level');
    await run(page, 1800.1);
    assert.equal((await state(page)).time, '18:30:00');
    near((await look(page)).level(5), 66 + displaced, 1, 'the level');
    await page.locator('[part~=pin]').press('ArrowLeft');
    await run(page, 0.1);
    near((await partBox(page, 'pin')).x, 305.6, 1, 'the pin');
    near((await partBox(page, 'face')).width, 225, 1, "the face's width");
  });
}

test('with no color-mix() the water has the same colours', async (t) => {
  const options = { attributes: 'speed="0"', css: 'water-clock { --clock-water: teal }' };
  const files = { '/clepsydra.js': SCRIPT.replaceAll('color-mix(', 'unheard-of(') };
  const usual = await pixels(await openStill(t, options));
  const older = await pixels(await openStill(t, { ...options, files }));
  for (let y = 0; y < 360; y += 3) assert.ok(apart(usual.at(30, y), older.at(30, y)) <= 2, `row ${y}`);
});

test("the browser's automatic dark mode leaves a light theme as chosen", async (t) => {
  const page = await openStill(t, { attributes: 'speed="0" controls', colorScheme: 'dark' });
  const before = await pixels(page);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await flush(page);
  assert.ok((await pixels(page)).data.equals(before.data));
});

test('a lost context leaves a level in CSS and the reason, and the sleeping water returns with it', async (t) => {
  const page = await openClock(t, { reducedMotion: 'reduce', attributes: 'speed="0"' });
  const level = (await look(page)).level(4);
  for (const [act, event, messages] of [
    ['loseContext', 'webglcontextlost', 1],
    ['restoreContext', 'webglcontextrestored', 0],
  ]) {
    await page.evaluate(
      ([act, event]) => {
        const canvas = clock.shadowRoot.querySelector('canvas');
        window.loser ??= canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        loser[act]();
        return new Promise((resolve) => canvas.addEventListener(event, resolve));
      },
      [act, event],
    );
    await run(page, 0.1);
    near((await look(page)).level(4), level, 2, `the level after ${act}`);
    assert.equal(await page.getByText(/WebGL/).count(), messages);
  }
  assert.equal(await page.locator('.level').evaluate((level) => level.offsetHeight), 0);
});

test('of twenty clocks, those that lost their contexts get them back when ten go', async (t) => {
  const page = await openClock(t, {
    css: 'water-clock { float: left; width: 120px; height: 80px }',
    after: '<water-clock quality="low"></water-clock>'.repeat(19),
    reducedMotion: 'reduce',
  });
  const lost = async () => {
    await page.evaluate(async () => {
      while ([...document.querySelectorAll('water-clock')].some(({ fluid }) => !fluid)) await stage.flush();
    });
    await run(page, 0.1);
    await run(page, 0.1);
    return page
      .locator('canvas')
      .evaluateAll((all) => all.map((canvas) => canvas.getContext('webgl2').isContextLost()));
  };
  const before = await lost();
  assert.equal(before.filter(Boolean).length, 4);
  await page.evaluate((lost) => {
    const drawing = [...document.querySelectorAll('water-clock')].filter((_, n) => !lost[n]);
    for (const clock of drawing.slice(0, 10)) clock.remove();
  }, before);
  assert.deepEqual(await lost(), Array(10).fill(false));
  assert.equal(await page.locator('.level:visible').count(), 0);
});
