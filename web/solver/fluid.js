// The solver's JavaScript face. It checks types; C checks ranges, and src/clepsydra.h has the details.
import { integer, number, object } from './module.js';
import { readOptions, writeOptions } from './options.js';

/** @import { Module } from './module.js' */
/** @import { Options } from './options.js' */
/** @typedef {{ x: number, y: number, width: number, height: number, vx?: number, vy?: number, spin?: number }} Region */

/** Writes what `clep_water` and `clep_box` begin with. @param {Float64Array} to @param {Region} region */
function writeRectangle(to, { x, y, width, height }) {
  to[0] = number(x, 'x');
  to[1] = number(y, 'y');
  to[2] = number(width, 'width');
  to[3] = number(height, 'height');
}

/** Writes a rectangle and its motion. @param {Float64Array} to @param {Region} region */
export function writeRegion(to, region) {
  const { vx = 0, vy = 0, spin = 0 } = region;
  writeRectangle(to, region);
  to[4] = number(vx, 'vx');
  to[5] = number(vy, 'vy');
  to[6] = number(spin, 'spin');
}

/** A tank of water, in metres, seconds and radians, with its origin at the lower left and y up. */
export class Fluid {
  /** @type {Module | null} */
  #module;
  /** C's number for each solid. @type {Map<string, number>} */
  #ids = new Map();
  #lastId = 0;
  #swing = { x: 0, y: 0, angle: 0, spin: 0 };
  #measures = { speed: 0, fastest: 0, energy: 0, angularMomentum: 0 };

  /** @param {Module} module @param {{ width: number, height: number, cellSize: number } & Partial<Options>} options */
  constructor(module, options) {
    const { width, height, ...rest } = object(options, 'options');
    const { exports, mailbox } = module;
    exports.clep_default_options(mailbox);
    number(rest.cellSize, 'cellSize');
    writeOptions(module, rest);
    module.check(exports.clep_create(number(width, 'width'), number(height, 'height'), mailbox, mailbox + 128));
    module.handle = module.ints[32];
    this.#module = module;
  }

  /** The WebAssembly instance, for the bindings of the picture and of the grid. Not part of the stable API. */
  get module() {
    if (!this.#module) throw new TypeError('fluid was used after dispose()');
    return this.#module;
  }

  /** Has the mailbox hold a `clep_tank`. */
  get #tank() {
    const { module } = this;
    module.ask(module.exports.clep_get_tank);
    return module;
  }

  /** In whole cells. */
  get width() {
    return this.#tank.doubles[0];
  }

  /** In whole cells. */
  get height() {
    return this.#tank.doubles[1];
  }

  get cols() {
    return this.#tank.ints[4];
  }

  get rows() {
    return this.#tank.ints[5];
  }

  /** How many particles there are. */
  get count() {
    return this.#tank.ints[6];
  }

  get cellSize() {
    return this.module.ask(this.module.exports.clep_get_options)[0];
  }

  /** A copy of the options in force. */
  get options() {
    this.module.ask(this.module.exports.clep_get_options);
    return readOptions(this.module);
  }

  /** The most particles that there is room for around the solids. */
  get capacity() {
    this.module.ask(this.module.exports.clep_get_capacity);
    return this.module.ints[0];
  }

  /** The size of this fluid's WebAssembly memory. */
  get memoryBytes() {
    return this.module.exports.memory.buffer.byteLength;
  }

  /** The pin's place and the pendulum's swing, in one reused object; null if none hangs. */
  get pendulum() {
    const { exports, handle, mailbox, doubles } = this.module;
    if (exports.clep_get_swing(handle, mailbox)) return null;
    const swing = this.#swing;
    swing.x = doubles[0];
    swing.y = doubles[1];
    swing.angle = doubles[2];
    swing.spin = doubles[3];
    return swing;
  }

  /** Changes any options. A new `cellSize` or `particlesPerCell` resamples the water. @param {Partial<Options>} options */
  setOptions(options) {
    const { module } = this;
    module.ask(module.exports.clep_get_options);
    writeOptions(module, options);
    module.ask(module.exports.clep_set_options);
  }

  /** Keeps the cell size, the motion and all the water that fits. @param {number} width @param {number} height */
  resize(width, height) {
    const { module } = this;
    module.check(module.exports.clep_resize(module.handle, number(width, 'width'), number(height, 'height')));
  }

  /** In m/s²; it starts as (0, -9.81). @param {number} x @param {number} y */
  setGravity(x, y) {
    const { module } = this;
    module.check(module.exports.clep_set_gravity(module.handle, number(x, "gravity's x"), number(y, "gravity's y")));
  }

  /** Advances by `dt` seconds, in as many substeps as it needs. @param {number} dt */
  step(dt) {
    const { module } = this;
    module.check(module.exports.clep_step(module.handle, number(dt, 'dt')));
  }

  /** Takes particles off the free surface, or lays them on it. @param {number} count */
  setCount(count) {
    const { module } = this;
    module.check(module.exports.clep_set_count(module.handle, integer(count, 'count')));
  }

  /**
   * Adds particles at a spout centred on `x`, `y`, flowing along gravity.
   * @param {{ count: number, x: number, y: number, width: number, speed: number }} spout
   */
  pour(spout) {
    const { count, x, y, width, speed } = object(spout, 'spout');
    const { module } = this;
    module.check(
      module.exports.clep_pour(
        module.handle,
        integer(count, 'count'),
        number(x, 'x'),
        number(y, 'y'),
        number(width, 'width'),
        number(speed, 'speed'),
      ),
    );
  }

  /** Drags the water in a disc toward a velocity. @param {{ x: number, y: number, vx: number, vy: number, radius: number }} disc */
  stir(disc) {
    const { x, y, vx, vy, radius } = object(disc, 'disc');
    const { module } = this;
    module.check(
      module.exports.clep_stir(
        module.handle,
        number(x, 'x'),
        number(y, 'y'),
        number(vx, 'vx'),
        number(vy, 'vy'),
        number(radius, 'radius'),
      ),
    );
  }

  /**
   * Adds or moves a box centred on `x`, `y`: its pose now, and a motion that lasts until it is set again.
   * @param {string} id @param {Region & { angle?: number }} box
   */
  setSolid(id, box) {
    const { module } = this;
    const known = this.#idOf(id);
    const { angle = 0 } = object(box, 'box');
    writeRegion(module.doubles, box);
    module.doubles[7] = number(angle, 'angle');
    const next = (this.#lastId + 1) % 2 ** 31;
    module.check(module.exports.clep_set_solid(module.handle, known ?? next, module.mailbox));
    if (known !== undefined) return;
    this.#ids.set(id, next);
    this.#lastId = next;
  }

  /** Does nothing if there is no such solid. @param {string} id */
  removeSolid(id) {
    const { exports, handle } = this.module;
    const known = this.#idOf(id);
    if (known !== undefined) exports.clep_remove_solid(handle, known);
    this.#ids.delete(id);
  }

  /** @param {string} id */
  #idOf(id) {
    if (typeof id !== 'string') throw new TypeError('id must be a string');
    return this.#ids.get(id);
  }

  /**
   * Hangs the one hinged box from a pin at `x`, `y`, with its centre `arm` below; or moves it, and keeps its swing.
   * @param {{ x: number, y: number, width: number, height: number, arm: number }} pendulum
   */
  hang(pendulum) {
    const { module } = this;
    writeRectangle(module.doubles, object(pendulum, 'pendulum'));
    module.doubles[4] = number(pendulum.arm, 'arm');
    module.ask(module.exports.clep_hang);
  }

  unhang() {
    this.module.exports.clep_unhang(this.module.handle);
  }

  /** The next steps take the pin there, as far as the box can follow. @param {number} x @param {number} y */
  movePin(x, y) {
    const { module } = this;
    module.check(module.exports.clep_move_pin(module.handle, number(x, 'x'), number(y, 'y')));
  }

  /** Adds to the pendulum's spin. @param {number} spin in rad/s */
  swing(spin) {
    const { module } = this;
    module.check(module.exports.clep_add_spin(module.handle, number(spin, 'spin')));
  }

  /** Positions and velocities, in no fixed order; good until the next call. */
  particles() {
    const { module } = this;
    module.ask(module.exports.clep_get_particles);
    const [x, y, vx, vy] = Array.from(module.ints.subarray(0, 4), (address) => module.floats(address, module.ints[4]));
    return { x, y, vx, vy };
  }

  /** The rms and greatest speed, and the energy and angular momentum per unit of mass, in one reused object. */
  measure() {
    const values = this.module.ask(this.module.exports.clep_measure);
    const measures = this.#measures;
    measures.speed = values[0];
    measures.fastest = values[1];
    measures.energy = values[2];
    measures.angularMomentum = values[3];
    return measures;
  }

  /** Lets go of the fluid's memory. Any use but another `dispose` then throws. */
  dispose() {
    this.#module = null;
    this.#ids.clear();
  }
}
