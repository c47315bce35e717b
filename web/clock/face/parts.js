// The element's shadow tree. Here lengths are CSS pixels from the tank's top left corner, as CSS has them.
import { html, render } from 'lit/html.js';
import { unitFor } from '../model/geometry.js';
import { Scale } from './scale.js';
import { Sheet } from './sheet.js';

/** @import { Size } from '../model/geometry.js' */
/** @import { Pose } from '../model/hanger.js' */

const TEXTS = /** @type {const} */ (['time', 'period', 'date', 'zone', 'left', 'note', 'calendar']);
/** Radians: a third of a pixel at the corner of the largest face. */
const PLUMB = 0.0005;
/** Below these sides in pixels there is no room for the scale, and for the motto. */
const NARROW = 150;
const LOW = 140;
/** The boat's length in pixels, as the style sheet has its box. */
const BOAT_BOX = 100;
const DEGREES = 180 / Math.PI;

/** What is sized by the water's box lies deeper than it, so that one resize is observed to its end in one frame. */
const tree = () => html`<div class="tank" part="tank">
  <div class="water" aria-hidden="true"><div class="level"></div></div>
  <div class="swatch"></div>
  <div class="swatch"></div>
  <div class="drop" part="drop"></div>
  <div class="scale" part="scale" aria-hidden="true"></div>
  <div class="fittings">
    <div class="safe"></div>
    <div class="footer" part="footer"><slot name="footer"><span class="motto" lang="zh">逝者如斯夫，不舍昼夜</span></slot></div>
  </div>
  <div class="hung">
    <div class="face" part="face" role="timer">
      <div class="row">
        <div class="title" part="title"><slot name="title"><span lang="zh">逝者如斯</span></slot></div>
        <span class="zone" part="zone"></span>
      </div>
      <div class="reading"><time class="time" part="time"></time><span class="period" part="period"></span><i class="baseline"></i></div>
      <div class="rule"><span class="calendar" part="calendar"></span><span class="note" part="note"></span></div>
      <div class="row"><span class="date" part="date"></span><span class="left" part="left"></span></div>
    </div>
    <button class="pin" part="pin"></button>
    <div class="hint" part="hint" aria-hidden="true"></div>
  </div>
  <div class="boat"></div>
</div>`;

export class Parts {
  #sheet;
  #hung;
  #level;
  #hint;
  #texts;
  #transform = '';
  /** Of the boat's box, in whole pixels and degrees. */
  #boatPlace = { x: 0, y: 0, degrees: 0, length: 0 };
  #levelHeight = 0;

  /** @param {ShadowRoot} root */
  constructor(root) {
    render(tree(), root);
    /** @param {string} name */
    const find = (name) => /** @type {HTMLElement} */ (root.querySelector(`.${name}`));
    this.root = root;
    this.tank = find('tank');
    this.water = find('water');
    this.safe = find('safe');
    this.face = find('face');
    this.time = find('time');
    this.pin = find('pin');
    this.footer = find('footer');
    this.scale = new Scale(find('scale'));
    this.period = find('period');
    this.baseline = find('baseline');
    this.boat = find('boat');
    this.drop = find('drop');
    this.swatches = [...root.querySelectorAll('.swatch')];
    this.#hint = find('hint');
    this.#hung = find('hung');
    this.#level = find('level');
    this.#texts = TEXTS.map((name) => find(name).appendChild(new Text()));
    this.#sheet = new Sheet(root);
    this.#sheet.apply({ dark: false, night: false });
  }

  /**
   * @param {import('../../settings/index.js').Settings} settings
   * @param {import('../model/appearance.js').Appearance} appearance
   */
  setStyle({ values, words, pinMoved }, appearance) {
    this.#sheet.apply(appearance);
    this.tank.dataset.look = appearance.look;
    this.tank.dataset.face = appearance.face;
    this.tank.classList.toggle('sunlit', appearance.scenery && !appearance.dark && appearance.look !== 'ink');
    this.#hint.textContent = pinMoved || appearance.night ? '' : words.pinHint;
    this.tank.lang = words.locale;
    this.tank.style.setProperty('--size', `${values.size}`);
    this.tank.style.setProperty('--dimmed', values.dim ? `brightness(${1 - 0.85 * values.dim})` : 'none');
    this.pin.setAttribute('aria-label', words.pin);
  }

  /**
   * Sizes what scales with the tank. Container units would do it, but Safari 15 has none.
   * @param {Size} size
   * @param {number} channel the gap that the footer keeps from the floor and the sides
   */
  fit({ width, height }, channel) {
    const { style, classList } = this.tank;
    style.setProperty('--width', `${width}px`);
    style.setProperty('--height', `${height}px`);
    style.setProperty('--unit', `${unitFor({ width, height })}px`);
    style.setProperty('--channel', `${channel}px`);
    classList.toggle('narrow', width < NARROW);
    classList.toggle('small', width < NARROW || height < LOW);
  }

  /**
   * Touches only the nodes whose text differs.
   * @param {import('../../time/index.js').Reading} reading
   */
  setText({ text, ended }) {
    const shown = {
      ...text,
      time: ['digits', 'docked'].includes(this.tank.dataset.face ?? '') ? text.short : text.time,
    };
    TEXTS.forEach((name, index) => {
      const node = this.#texts[index];
      if (node.data !== shown[name]) node.data = shown[name];
    });
    const [first, second] = text.periodFirst ? [this.period, this.time] : [this.time, this.period];
    if (first.nextSibling !== second) first.after(second);
    this.time.setAttribute('datetime', text.datetime);
    this.face.classList.toggle('twelve', !!text.period);
    this.face.classList.toggle('short', shown.time.length <= 'HH:MM'.length);
    this.tank.classList.toggle('ended', ended);
  }

  /**
   * Leaves the plates, and if asked the digits, for the canvas to show; or takes them back.
   * @param {'plates' | 'digits'} what
   * @param {boolean} painted
   */
  setPainted(what, painted) {
    this.tank.classList.toggle(`painted-${what}`, painted);
  }

  /** @param {boolean} shown */
  showCords(shown) {
    this.#hung.classList.toggle('corded', shown);
  }

  /**
   * Lays the box by which the boat is picked up over its picture. It is not seen, so it moves only by whole pixels.
   * @param {import('../model/boat.js').BoatPose | null} pose
   * @param {number} height of the tank
   */
  setBoat(pose, height) {
    const place = this.#boatPlace;
    const x = pose ? Math.round(pose.x) : 0;
    const y = pose ? Math.round(height - pose.y) : 0;
    const degrees = pose ? Math.round(pose.angle * -DEGREES) : 0;
    const length = pose ? Math.round(pose.length) : 0;
    if (x === place.x && y === place.y && degrees === place.degrees && length === place.length) return;
    place.x = x;
    place.y = y;
    place.degrees = degrees;
    place.length = length;
    this.boat.style.transform = `translate(${x}px,${y}px) rotate(${degrees}deg) scale(${length / BOAT_BOX})`;
  }

  /**
   * @param {Pose | null} pose as the model has it; null where nothing hangs
   * @param {number} height of the tank
   * @param {number} stretch a cell's height over its width, by which the solid shears as it turns
   */
  setPose(pose, height, stretch) {
    const transform = pose ? this.#transformOf(pose, height, stretch) : '';
    if (transform !== this.#transform) this.#hung.style.transform = transform;
    this.#transform = transform;
  }

  /** @param {number} height of still water to draw in CSS, for want of a canvas; 0 for none */
  showLevel(height) {
    if (height !== this.#levelHeight) this.#level.style.height = height ? `${Math.max(height, 2)}px` : '';
    this.#levelHeight = height;
  }

  /** @param {boolean} hidden */
  hideCursor(hidden) {
    this.tank.classList.toggle('idle', hidden);
  }

  /**
   * @param {Pose} pose
   * @param {number} height
   * @param {number} stretch
   */
  #transformOf({ x, y, angle, scale }, height, stretch) {
    const top = height - y;
    if (Math.abs(angle) >= PLUMB) {
      return `translate(${x}px,${top}px) scaleY(${stretch}) rotate(${-angle}rad) scale(${scale},${scale / stretch})`;
    }
    // A face that hangs plumb sits on whole device pixels, or the compositor would blur its type.
    const ratio = this.tank.ownerDocument.defaultView?.devicePixelRatio ?? 1;
    return `translate(${Math.round(x * ratio) / ratio}px,${Math.round(top * ratio) / ratio}px) scale(${scale})`;
  }
}
