// Runs one clock for as long as it is in a page. A frame goes one way: the time, the page and the visitor's input go
// into the model, the model steps the solver, and the display shows the result.
import { emit, listen, queueTask } from '../lib/dom.js';
import { createFluidOnOneThread } from '../solver/loader.js';
import { Display } from './display/display.js';
import { Input } from './input/index.js';
import { Loop } from './loop.js';
import { chime, open, ring } from './model/cues.js';
import { Model } from './model/model.js';
import { Pace } from './model/pace.js';
import { beatOf, needsEveryFrame, untilNextTick } from './model/ticks.js';
import { Presence } from './page/presence.js';
import { mountPanel } from './panel/index.js';
import { Surroundings } from './surroundings.js';

/** @import { Context, Owned } from './page/context.js' */
/** @import { Reading } from '../time/index.js' */

/** A pour or a chime is left out when it is this many real milliseconds late, or above these speeds. */
const TOO_LATE = 2000;
const FASTEST_POUR = 10;
const FASTEST_CHIME = 60;
/** Real milliseconds: just under the second of a clock that ticks once in each. */
const POLL_INTERVAL = 950;

export class Clock {
  /** `loading` lasts until there is a solver or a reason for none, `starting` from then until the first layout. */
  #phase = /** @type {'loading' | 'starting' | 'running'} */ ('loading');
  /** Whether `ready` has been sent. */
  #announced = false;
  #running = new AbortController();
  #model = new Model(() => performance.now() / 1000);
  #pace = new Pace();
  /** @type {import('./model/appearance.js').Appearance} */
  #appearance;
  /** @type {Context} */
  #context;
  #loop;
  #panel;
  #presence;
  #page;
  #input;
  #display;
  #reducedMotion;
  #refreshQueued = false;
  #polledAt = 0;

  /** @param {Owned} owned */
  constructor(owned) {
    const { host, parts, settings, time } = owned;
    const window = /** @type {Context['window']} */ (host.ownerDocument.defaultView);
    const { signal } = this.#running;
    const context = { ...owned, window, signal };
    const askFrame = () => this.#askFrame();
    this.#context = context;
    this.#reducedMotion = window.matchMedia('(prefers-reduced-motion: reduce)');
    this.#loop = new Loop(
      window,
      (now) => this.#frame(now),
      () => this.#tick(),
    );
    this.#panel = mountPanel({
      host,
      root: parts.root,
      settings,
      time,
      signal,
      onPause: (paused) => (paused ? host.pause() : host.play()),
      onAllowTilt: () => this.#allowTilt(),
      onIdle: (idle) => parts.hideCursor(idle),
    });
    this.#presence = new Presence(window, parts.water, signal, () => this.#rearrange());
    this.#page = new Surroundings(context, { model: this.#model, onMove: askFrame, report: this.#report });
    this.#input = new Input(context, {
      model: this.#model,
      floats: this.#page.floats,
      controls: this.#panel.element,
      onInput: askFrame,
      onSensor: (tilt) => this.#panel.show({ tilt }),
    });
    this.#display = new Display(context, {
      model: this.#model,
      numerals: this.#page.numerals,
      floats: this.#page.floats,
      onStale: askFrame,
      onLost: (lost) => this.#report('noContext', lost ? '' : undefined),
    });
    this.#appearance = this.#page.appearance(false);
    this.#listen();
    this.#configure();
    this.#load();
    this.refresh();
  }

  /** @returns {import('./model/model.js').State} */
  get state() {
    return this.#model.state;
  }

  get fluid() {
    return this.#announced ? this.#model.water?.fluid : undefined;
  }

  /** Follows a change of settings or attributes, once the script that is running has made all of its changes. */
  refresh() {
    if (this.#refreshQueued) return;
    this.#refreshQueued = true;
    queueMicrotask(() => {
      this.#refreshQueued = false;
      if (!this.#running.signal.aborted) this.#applySettings();
    });
  }

  stop() {
    this.#running.abort();
    this.#loop.stop();
    this.#model.release();
  }

  // Starting.

  #listen() {
    const { parts, settings, time, signal } = this.#context;
    const model = this.#model;
    const refresh = () => this.refresh();
    /** @type {(crossing: CustomEvent<{ late: number }>, fastest: number) => boolean} */
    const isSeen = ({ detail }, fastest) =>
      detail.late < TOO_LATE && time.read().speed <= fastest && model.state !== 'hidden';
    const chimes = () => settings.values.chime === 'wave';

    for (const source of [settings, time, this.#reducedMotion, this.#page.darkScheme]) {
      listen(source, 'change', refresh, signal);
    }
    for (const swatch of parts.swatches) listen(swatch, 'transitionend animationend', refresh, signal);
    listen(time, 'change', () => model.endPour(), signal);
    listen(time, 'timerend phase', (event) => isSeen(event, FASTEST_CHIME) && ring(model), signal);
    listen(time, 'refill', (event) => isSeen(event, FASTEST_POUR) && model.startPour(), signal);
    listen(time, 'hour', (event) => chimes() && isSeen(event, FASTEST_CHIME) && chime(model), signal);
  }

  /** The solver loads while the browser lays the page out, sized for the commonest case: a clock that fills the window. */
  async #load() {
    const { window, signal } = this.#context;
    const tank = this.#model.tankFor({ width: window.innerWidth || 1, height: window.innerHeight || 1 });
    const { width, height, cellSize } = tank;
    const fluid = await createFluidOnOneThread({ width, height, cellSize }).catch(() => undefined);
    if (signal.aborted) return fluid?.dispose();
    if (fluid) this.#model.adopt(fluid, tank);
    else this.#report('noSimd', '');
    this.#phase = 'starting';
    this.#rearrange();
  }

  #open() {
    const { host, time, signal } = this.#context;
    this.#phase = 'running';
    open(this.#model);
    this.#draw(time.read(), 0);
    // This may be inside a resize observer, where a listener that changed the layout would raise a loop error.
    queueTask(() => {
      this.#announced = true;
      if (!signal.aborted) emit(host, 'ready');
    });
  }

  // Changes, each shown at once so that no frame is blank.

  #applySettings() {
    const { host, parts, settings } = this.#context;
    this.#pace.fps = settings.values.fps;
    this.#panel.show({ paused: host.paused });
    this.#page.select();
    this.#display.distrust();
    this.#presence.watch([parts.face, parts.pin, parts.footer, parts.safe, ...this.#controls()]);
    this.#rearrange();
  }

  /** Follows a change of size, sight or style. */
  #rearrange() {
    const { parts, settings } = this.#context;
    const model = this.#model;
    const { size, hasSize, inSight } = this.#presence;
    if (hasSize) this.#page.fit(size);
    const appearance = this.#page.appearance(true);
    this.#appearance = appearance;
    this.#polledAt = performance.now();
    parts.setStyle(settings, appearance);
    this.#configure();
    if (hasSize && (inSight || this.#phase !== 'running')) {
      this.#display.restyle({ appearance, medium: this.#page.survey(size, appearance, this.#controls()) });
      if (this.#phase === 'starting') this.#open();
      this.#input.followGravity();
    }
    if (model.state === 'hidden') this.#loop.cancelFrame();
    if (!model.stepping) this.#pace.restart();
    else this.#draw(this.#readInputs(), this.#pace.lag);
    this.#tick();
  }

  #configure() {
    const { host, settings } = this.#context;
    const { fill, quality, rest } = settings.values;
    const { night, boat, look, scenery } = this.#appearance;
    this.#model.configure({
      inSight: this.#presence.inSight,
      paused: host.paused,
      reduced: this.#reducedMotion.matches || night,
      fill,
      quality,
      rest,
      boat,
      inky: look === 'ink',
      sky: scenery,
    });
  }

  /** What lies over the tank and takes a touch. */
  #controls() {
    const links = this.#context.host.querySelectorAll(':scope > [slot=nav]');
    const { bar } = this.#panel;
    return bar ? [...links, bar] : [...links];
  }

  // Frames and ticks.

  #askFrame() {
    if (this.#model.state !== 'hidden') this.#loop.askFrame();
  }

  /** @param {number} now seconds */
  #frame(now) {
    const model = this.#model;
    const pace = this.#pace;
    if (!pace.admits(now)) return this.#askFrame();
    const start = performance.now();

    const reading = this.#readInputs();
    const steps = model.stepping ? this.#step(now) : 0;
    this.#draw(reading, model.stepping ? pace.lag : 0);

    if (this.#needsFrames(reading)) this.#askFrame();
    else pace.restart();
    // A low `fps` takes many steps in a frame by choice, which says nothing of the machine.
    if (steps) model.noteWork((performance.now() - start) * Math.min(1, pace.fps / 30));
  }

  /** All that a clock at rest does, once in each of its seconds or pixels, and with no animation frame. */
  #tick() {
    const model = this.#model;
    const { fps } = this.#context.settings.values;
    if (model.state !== 'hidden') this.#poll();
    const reading = this.#readInputs();
    if (this.#needsFrames(reading)) this.#askFrame();
    else this.#draw(reading, 0);
    if (model.state !== 'hidden') this.#display.showScale(reading);
    this.#loop.setTimer(untilNextTick(reading.wait + 1, this.#creep(reading), beatOf(model.alive, fps), fps));
  }

  /** Looks, once a second, for changes of the page that nothing announces. */
  #poll() {
    const now = performance.now();
    if (now - this.#polledAt < POLL_INTERVAL) return;
    this.#polledAt = now;
    this.#page.distrust();
    if (JSON.stringify(this.#page.appearance(false)) !== JSON.stringify(this.#appearance)) this.refresh();
  }

  /** Brings the model up to the page and the wall clock. */
  #readInputs() {
    const model = this.#model;
    const reading = this.#context.time.read();
    if (model.state === 'hidden' || !model.layout) return reading;
    this.#page.follow(model.layout, reading);
    model.hold(reading.share);
    model.followRise(reading.rate < 0);
    return reading;
  }

  /**
   * @param {number} now seconds
   * @returns {number} the steps taken
   */
  #step(now) {
    const steps = this.#pace.stepsUntil(now);
    const start = performance.now();
    for (let taken = 0; taken < steps; taken++) this.#model.step();
    if (steps) this.#pace.stepCost = (performance.now() - start) / 1000 / steps;
    return steps;
  }

  /**
   * @param {Reading} reading
   * @param {number} lag seconds before the last step
   */
  #draw(reading, lag) {
    const failure = this.#display.draw(reading, lag, this.#phase === 'running');
    if (!failure) return;
    this.#model.release();
    this.#report(failure.reason, failure.value);
    this.refresh();
    this.#display.draw(reading, 0, true);
  }

  /** @param {Reading} reading */
  #needsFrames(reading) {
    return this.#model.stepping || needsEveryFrame(this.#creep(reading));
  }

  /**
   * Pixels a second by which the level is seen to move.
   * @param {Reading} reading
   */
  #creep({ rate }) {
    const { conditions } = this.#model;
    return conditions.inSight ? Math.abs(rate) * conditions.fill * this.#presence.size.height : 0;
  }

  // Messages.

  /** @type {import('./page/context.js').Report} */
  #report = (notice, value) => {
    if (value === undefined) return this.#panel.unsay(notice);
    const message = this.#panel.say(notice, value);
    queueMicrotask(() => emit(this.#context.host, 'error', { reason: notice, value, message }));
  };

  async #allowTilt() {
    if (await this.#input.allowTilt()) this.#panel.show({ tilt: 'ready' });
    else this.#panel.say('tiltDenied');
  }
}
