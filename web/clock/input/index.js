// Lets the pointer, the keys and the tilt sensor act on the model.

import { listen } from '../../lib/dom.js';
import { BOAT } from '../model/boat.js';
import { dragBody, dragPin, dropBody, dropPin, resetPin, shake, stir, turn } from '../model/gestures.js';
import { watchKeys } from './keys.js';
import { watchPointer } from './pointer.js';
import { watchSensor } from './sensor.js';

/** A key moves the pin by this share of the element's shorter side, or turns gravity by one of this many notches. */
const KEY_STEP = 0.04;
const NOTCHES = 24;

export class Input {
  #model;
  #settings;
  #onInput;
  #sensor;
  /** Gravity is turned by the sum of the keys' notches and the sensor's angle. */
  #notch = 0;
  #tilt = 0;
  /** Under reduced motion, picking the phone up is not yet a touch. */
  #touched = false;

  /**
   * @param {import('../page/context.js').Context} context
   * @param {object} options
   * @param {import('../model/model.js').Model} options.model
   * @param {import('../page/floats.js').PageFloats} options.floats
   * @param {Element} options.controls where a press is not meant for the water
   * @param {() => void} options.onInput the visitor has changed the model
   * @param {(state: import('./sensor.js').SensorState) => void} options.onSensor
   */
  constructor({ window, host, parts, settings, time, signal }, { model, floats, controls, onInput, onSensor }) {
    this.#model = model;
    this.#settings = settings;
    this.#onInput = onInput;
    this.#sensor = watchSensor({
      window,
      signal,
      onTilt: () => this.followGravity(),
      onShake: (acceleration) => this.#hearsSensor() && this.#act(() => shake(model, acceleration)),
      onState: onSensor,
    });
    listen(window, 'pointermove pointerdown keydown wheel', () => model.attend(), signal, {
      capture: true,
      passive: true,
    });

    watchPointer({
      window,
      host,
      parts,
      controls,
      signal,
      size: () => (model.state === 'hidden' ? undefined : model.layout),
      handleAmong: (targets) => this.#handleAmong(targets, parts, floats),
      onStir: (from, to, seconds) => this.#act(() => stir(model, from, to, seconds)),
    });

    watchKeys({
      window,
      host,
      pin: parts.pin,
      signal,
      onMove: (right, up) => this.#act(() => this.#nudge(right, up)),
      onTurn: (direction) => this.#act(() => this.#turnTo(this.#notch + direction)),
      onReset: () => this.#act(() => this.#reset()),
      onPause() {
        if (time.timer.length) time.timer.toggle();
        else host.paused = !host.paused;
      },
    });
  }

  /**
   * Asks for the sensor's permission. Call inside a gesture.
   * @returns {Promise<boolean>} whether it was given
   */
  allowTilt() {
    return this.#sensor.allow();
  }

  /** Gives the model the gravity that the keys and the sensor ask for. */
  followGravity() {
    const model = this.#model;
    if (!this.#settings.tilt) this.#tilt = 0;
    else if (this.#hearsSensor()) this.#tilt = this.#sensor.angle();
    const { revision } = model;
    turn(model, (2 * Math.PI * this.#notch) / NOTCHES + this.#tilt);
    if (model.revision === revision) return;
    model.attend();
    this.#onInput();
  }

  /**
   * @param {EventTarget[]} targets of a press
   * @param {import('../face/parts.js').Parts} parts
   * @param {import('../page/floats.js').PageFloats} floats
   * @returns {import('./pointer.js').Handle | undefined}
   */
  #handleAmong(targets, parts, floats) {
    const model = this.#model;
    const id = targets.includes(parts.boat) ? BOAT : floats.idAmong(targets);
    if (id) {
      return {
        onDrag: (point) => this.#act(() => dragBody(model, id, point)),
        onDrop: () => this.#act(() => dropBody(model)),
      };
    }
    if (!targets.includes(parts.pin) && !targets.includes(parts.face)) return undefined;
    return {
      origin: () => model.hanger.pose(model.water, 0),
      onDrag: (point) => this.#act(() => dragPin(model, point)),
      onDrop: () => this.#act(() => this.#drop()),
    };
  }

  #hearsSensor() {
    const { paused, reduced, inSight } = this.#model.conditions;
    return this.#settings.tilt && inSight && !paused && (this.#touched || !reduced);
  }

  /** @param {() => void} action */
  #act(action) {
    this.#touched = true;
    this.#model.attend();
    action();
    this.followGravity();
    this.#onInput();
  }

  #drop() {
    this.#settings.pin = dropPin(this.#model);
  }

  /**
   * @param {number} right steps
   * @param {number} up steps
   */
  #nudge(right, up) {
    const { layout, hanger } = this.#model;
    if (!layout?.face.width) return;
    const step = KEY_STEP * Math.min(layout.width, layout.height);
    dragPin(this.#model, { x: hanger.rest.x + right * step, y: hanger.rest.y + up * step });
    this.#drop();
  }

  /** @param {number} notch */
  #turnTo(notch) {
    this.#notch = notch % NOTCHES;
  }

  #reset() {
    this.#turnTo(0);
    resetPin(this.#model);
    this.#settings.pin = null;
  }
}
