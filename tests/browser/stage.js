// A <water-clock> on a page whose time the test turns by hand, so that nothing depends on the machine's speed.
import assert from 'node:assert/strict';
import { openHtml, pixels } from './harness.js';

export { near } from '../unit/near.js';

/** Runs in the page before its scripts: puts every clock, timer and animation frame under `window.stage`. */
function installStage(epoch) {
  const realFrame = requestAnimationFrame.bind(window);
  const frames = new Map();
  const timers = new Map();
  let ids = 0;
  let now = 0;
  const stage = {
    /** What the system clock says at time zero. */
    epoch,
    frameRequests: 0,
    steps: 0,
    /** Moments at which a picture was drawn. */
    draws: 0,
    /** Milliseconds that each step of the solver seems to take, for each thousand particles. */
    stepCost: 0,
    events: [],
    pending: () => frames.size + timers.size,
    /** Lets the browser deliver its observers and input. */
    async flush() {
      for (let n = 0; n < 3; n++) await new Promise(realFrame);
    },
    /** Runs a display for some seconds, or until `done()`. At 10 Hz a frame holds six steps, which saves drawing. */
    run(seconds, hertz = 10, done = () => false) {
      const start = now;
      for (let frame = 1; frame <= Math.round(seconds * hertz) && !done(); frame++) {
        const due = Math.max(now, start + (1000 * frame) / hertz);
        if (due > start + 1000 * seconds + 1) break;
        for (;;) {
          const [id, timer] = [...timers].sort((a, b) => a[1].at - b[1].at)[0] ?? [];
          if (!timer || timer.at > due) break;
          timers.delete(id);
          now = Math.max(now, timer.at);
          timer.callback();
        }
        now = Math.max(now, due);
        for (const [id, callback] of [...frames]) if (frames.delete(id)) callback(due);
      }
      return (now - start) / 1000;
    },
    /** Counts a clock's steps and events from when it is ready. */
    watch(clock) {
      for (const type of ['ready', 'midnight', 'timerend', 'error', 'pause', 'play']) {
        clock.addEventListener(type, ({ detail }) => stage.events.push(detail ? { type, ...detail } : type));
      }
      return new Promise((resolve) => clock.addEventListener('ready', resolve, { once: true })).then(() => {
        const { fluid } = clock;
        const step = fluid?.step;
        if (!step) return;
        fluid.step = (seconds) => {
          stage.steps++;
          now += (stage.stepCost * fluid.count) / 1000;
          step.call(fluid, seconds);
        };
      });
    },
  };
  const add = (map, value) => map.set(++ids, value) && ids;
  Object.assign(window, {
    stage,
    requestAnimationFrame: (callback) => ++stage.frameRequests && add(frames, callback),
    cancelAnimationFrame: (id) => frames.delete(id),
    setTimeout: (callback, delay = 0) => add(timers, { callback, at: now + Math.max(1, delay) }),
    clearTimeout: (id) => timers.delete(id),
  });
  performance.now = () => now;
  // Such as a loop of resize observers, which is no exception but reaches a page's own error reports.
  addEventListener('error', ({ error, message }) => error || !message || console.error(message));
  Date.now = () => Math.floor(stage.epoch + now);
  const { drawArrays } = WebGL2RenderingContext.prototype;
  let drawnAt;
  WebGL2RenderingContext.prototype.drawArrays = function (...args) {
    if (drawnAt !== now) stage.draws++;
    drawnAt = now;
    drawArrays.apply(this, args);
  };
}

/** The instant of a time of day in Beijing. */
export const beijing = (time) => Date.parse(`2031-03-14T${time}+08:00`);

/** Pure blue water on white, and nothing drawn over it but the face and the footer. */
export const PLAIN = `body { margin: 0 }
  water-clock { --clock-water: #00f; --clock-water-deep: #00f; --clock-foam: #00f; --clock-surface: #00f; --clock-background: #fff }
  water-clock::part(drop), water-clock::part(scale) { visibility: hidden }
  water-clock::part(face), water-clock::part(footer) { border-color: #fff; background: #fff }`;

/**
 * Opens a page whose first clock, `window.clock`, fills the window unless `css` says otherwise, and waits until it is
 * ready. `time` is Beijing's; `init` runs in the page first; other options are the harness's.
 */
export async function openClock(t, options = {}) {
  const { time = '12:00:00', attributes = '', inside = '', before = '', after = '', init, ...rest } = options;
  const { css = 'water-clock { position: fixed; inset: 0 }', wait = true, ...harness } = rest;
  const quality = attributes.includes('quality') ? '' : 'quality="low"';
  const page = await openHtml(
    t,
    `<style>${PLAIN} ${css}</style>${before}
    <water-clock theme="light" ${quality} ${attributes}>${inside}</water-clock>${after}
    <script>window.clock = document.querySelector('water-clock'); window.ready = stage.watch(clock)</script>
    <script type="module" src="/clepsydra.js"></script>`,
    {
      ...harness,
      async prepare(page) {
        await page.addInitScript(installStage, beijing(time));
        if (init) await page.addInitScript(init);
      },
    },
  );
  if (wait) await page.evaluate(() => ready.then(stage.flush));
  return page;
}

export const flush = (page) => page.evaluate(() => stage.flush());

/** Lets the browser catch up, then runs the page's display. */
export const run = (page, seconds, hertz) =>
  page.evaluate((args) => stage.flush().then(() => stage.run(...args)), [seconds, hertz]);

/** Runs until the solver sleeps, which it must do by itself, before the deadline that would force it. */
export async function settle(page) {
  await run(page, 0.1);
  const seconds = await page.evaluate(() => stage.run(39, 10, () => clock.resting));
  assert.ok(await page.evaluate(() => clock.resting), `still moving after ${seconds} s`);
  return seconds;
}

export const state = (page) =>
  page.evaluate(() => ({
    count: clock.fluid?.count,
    speed: clock.fluid?.measure().speed,
    angle: clock.fluid?.pendulum?.angle,
    resting: clock.resting,
    time: clock.shadowRoot.querySelector('time').textContent,
    steps: stage.steps,
    draws: stage.draws,
    frameRequests: stage.frameRequests,
    events: stage.events,
  }));

/** A part's box in the viewport, with its centre as `x` and `y`. */
export const partBox = (page, name) =>
  page.evaluate((name) => {
    const box = clock.shadowRoot.querySelector(`[part~=${name}]`).getBoundingClientRect().toJSON();
    return { ...box, x: box.left + box.width / 2, y: box.top + box.height / 2 };
  }, name);

/** The water in a screenshot. */
export async function look(page) {
  const picture = await pixels(page);
  const { width, height } = picture;
  const wet = (x, y) => {
    const [red, , blue] = picture.at(x, y);
    return blue - red > 100;
  };
  let [area, sumX, sumY] = [0, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!wet(x, y)) continue;
      area++;
      sumX += x;
      sumY += y;
    }
  }
  return {
    wet,
    /** Of the picture. */
    share: area / (width * height),
    /** Of the water, in shares of the picture from its top left. */
    centre: { x: sumX / area / width, y: sumY / area / height },
    /** The height above the floor of the highest water in a column. */
    level(x) {
      let y = 0;
      while (y < height && !wet(x, y)) y++;
      return height - y;
    },
  };
}

/** A mouse drag to a point, or through a list of them, a frame of the page's to each move. */
export async function drag(page, from, path, moves = 6) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  let last = from;
  for (const to of [path].flat()) {
    for (let move = 1; move <= moves; move++) {
      await page.mouse.move(last.x + ((to.x - last.x) * move) / moves, last.y + ((to.y - last.y) * move) / moves);
      await page.evaluate(() => stage.run(1 / 30, 30));
    }
    last = to;
  }
  await page.mouse.up();
}

/** The same with a finger. */
export async function swipe(page, from, to, moves = 6) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', { x: from.x, y: from.y });
  for (let move = 1; move <= moves; move++) {
    await send('touchMove', {
      x: from.x + ((to.x - from.x) * move) / moves,
      y: from.y + ((to.y - from.y) * move) / moves,
    });
    await run(page, 1 / 30, 30);
  }
  await send('touchEnd');
}

/** Hides or shows the page, as another tab would. */
export const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
