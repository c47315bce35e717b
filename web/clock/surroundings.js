// All that the clock reads from the page around it, handed to the model in its own terms.
import { pixelSizeFor } from '../view/index.js';
import { appearanceOf } from './model/appearance.js';
import { splash } from './model/cues.js';
import { channelWidth } from './model/tank.js';
import { Background } from './page/background.js';
import { PageFloats } from './page/floats.js';
import { isDarkAround } from './page/ground.js';
import { measureLayout } from './page/measure.js';
import { PageSolids } from './page/solids.js';
import { isSet, isShown, measureInks, measureNumerals } from './page/styles.js';
import { Numerals } from './sprites/numerals.js';

/** @import { Reading } from '../time/index.js' */
/** @import { Size } from './model/geometry.js' */

export class Surroundings {
  numerals = new Numerals();
  #context;
  #model;
  #solids;
  #background;

  /**
   * @param {import('./page/context.js').Context} context
   * @param {object} options
   * @param {import('./model/model.js').Model} options.model
   * @param {() => void} options.onMove something of the page's has moved, and wants a frame
   * @param {import('./page/context.js').Report} options.report
   */
  constructor(context, { model, onMove, report }) {
    this.#context = context;
    this.#model = model;
    this.floats = new PageFloats(context, { onMove, report });
    this.darkScheme = context.window.matchMedia('(prefers-color-scheme: dark)');
    this.#solids = new PageSolids(context, { onScroll: onMove, isAfloat: this.floats.has, report });
    this.#background = new Background(context, this.floats.has);
  }

  /** Follows the attributes that hold selectors. */
  select() {
    const { host } = this.#context;
    this.#solids.select(host.getAttribute('solids')?.trim() ?? '');
    this.floats.select(host.getAttribute('floats')?.trim() ?? '');
  }

  /**
   * How the clock should look in this page, now. An embed's theme is its page's; a page of its own has the system's.
   * @param {boolean} thorough whether to survey the page behind a background even if that was done a moment ago
   */
  appearance(thorough) {
    const { host, parts, settings, time } = this.#context;
    const standalone = host.hasAttribute('standalone');
    this.#background.update(thorough);
    const page = {
      standalone,
      behind: host.hasAttribute('background'),
      hasBackground: isSet(parts, '--clock-background'),
      dark: standalone ? this.darkScheme.matches : isDarkAround(host),
      cramped: this.#background.cramped,
    };
    return appearanceOf(settings.values, page, time.read().night);
  }

  /**
   * Sizes what scales with the tank.
   * @param {Size} size
   */
  fit(size) {
    const { parts, settings } = this.#context;
    parts.fit(size, channelWidth(size, settings.values.fill));
  }

  /**
   * Measures everything, and arranges the model by it.
   * @param {Size} size
   * @param {import('./model/appearance.js').Appearance} appearance
   * @param {Element[]} controls
   * @returns {import('./page/styles.js').Medium} what sprites are to be painted in
   */
  survey(size, { look, face }, controls) {
    const { window, parts, settings, time } = this.#context;
    const model = this.#model;
    const reading = time.read();
    parts.setText(reading);
    parts.showCords(isShown(parts.pin) && isShown(parts.face));

    const pixelSize = pixelSizeFor(size, look, window.devicePixelRatio);
    const medium = { pixelated: look === 'pixel', pixelSize, inks: measureInks(parts) };
    const numerals = face === 'digits' && model.water ? measureNumerals(parts, size.height) : undefined;
    this.numerals.restyle(numerals && { ...numerals, ...medium });
    this.numerals.spell(reading.text.short);

    this.distrust();
    model.share = reading.share;
    model.choosePin(settings.pin);
    model.arrange(measureLayout(parts, size, controls, face === 'card'), this.#measureSolids(size));
    this.floats.stale = true;
    return medium;
  }

  /** Has the next `follow` read the solids again, for changes that nothing announces. */
  distrust() {
    this.#solids.distrust();
  }

  /**
   * Hands the model whatever has moved since the last call. It reads no layout if nothing has.
   * @param {Size} size
   * @param {Reading} reading
   */
  follow(size, reading) {
    const model = this.#model;
    const solids = this.#solids;
    if (this.floats.stale) model.setFloats(this.floats.measure(size, !!model.water && !model.conditions.reduced));
    const cause = solids.stale;
    const changed = this.numerals.spell(reading.text.short);
    if (changed.length === 0 && !cause) return;
    // What has just moved may be in a transition, and is measured again in the next frame.
    if (model.moveSolids(this.#measureSolids(size))) solids.stale = cause === 'scroll' ? '' : 'transition';
    splash(model, changed);
  }

  /** @param {Size} size */
  #measureSolids(size) {
    return [...this.numerals.solids, ...this.#solids.measure(size)];
  }
}
