// The solver's JavaScript API. It checks types; C checks ranges, and clepsydra.h has the details.
import { bits, integer, number, object, string } from './arguments.js';
import {
  CLEP_OK,
  ClepHanging,
  ClepMeasures,
  ClepOptions,
  ClepParticles,
  ClepPendulum,
  ClepPhase,
  ClepProfile,
  ClepSolid,
  ClepSolidState,
  ClepSpout,
  ClepSwing,
  ClepTank,
  ClepWater,
} from './generated/layout.js';
import { readOptions, threadsOf, writeOptions } from './options.js';
import { putSolid } from './solids.js';

/** @import { Module } from './module.js' */
/** @import { Options } from './options.js' */
/** @import { Solid } from './solids.js' */
/** @typedef {{ x: number, y: number, width: number, height: number, vx?: number, vy?: number, spin?: number }} Region */

/**
 * The structs that calls read and fill: one of each, made once.
 * @param {Module} module
 */
const structsIn = (module) => ({
  hanging: module.struct(ClepHanging),
  measures: module.struct(ClepMeasures),
  options: module.struct(ClepOptions),
  particles: module.struct(ClepParticles),
  pendulum: module.struct(ClepPendulum),
  profile: module.struct(ClepProfile),
  solid: module.struct(ClepSolid),
  solidState: module.struct(ClepSolidState),
  spout: module.struct(ClepSpout),
  swing: module.struct(ClepSwing),
  tank: module.struct(ClepTank),
  water: module.struct(ClepWater),
});

/** A tank of water, in metres, seconds and radians, with its origin at the lower left and y up. */
export class Fluid {
  /** @type {{ module: Module, structs: ReturnType<typeof structsIn>, time: number } | null} */
  #instance;
  /** C's number for each solid. @type {Map<string, number>} */
  #solidNumbers = new Map();
  #nextSolidNumber = 0;
  /** Each phase's running total at the last `timings()`. */
  #timesRead = new Float64Array(ClepPhase.length);
  /** Stands in for the dye while every particle is clear. */
  #noDye = new Uint32Array();

  /**
   * @param {Module} module an instance that is this fluid's alone
   * @param {{ width: number, height: number, cellSize: number } & Partial<Options>} options
   */
  constructor(module, options) {
    const { width, height, ...rest } = object(options, 'options');
    const structs = structsIn(module);
    const { address } = structs.options;
    number(rest.cellSize, 'cellSize');
    module.exports.clep_default_options(address);
    writeOptions(structs.options, rest);
    const status = module.exports.clep_create(number(width, 'width'), number(height, 'height'), address, module.out);
    module.handle = module.result(status);
    this.#instance = { module, structs, time: 0 };
    this.#setProfiling(rest.profile);
  }

  get #live() {
    if (!this.#instance) throw new TypeError('fluid was used after dispose()');
    const failure = this.#instance.module.crew?.failure;
    if (failure) throw failure;
    return this.#instance;
  }

  /** The WebAssembly instance, for the bindings of the picture and of the grid. Not part of the stable API. */
  get module() {
    return this.#live.module;
  }

  /**
   * Has C fill a struct, and returns it.
   * @template {{ address: number }} Struct
   * @param {(fluid: number, result: number) => number} get
   * @param {Struct} struct
   */
  #fill(get, struct) {
    const { module } = this;
    module.check(get(module.handle, struct.address));
    return struct;
  }

  get #tank() {
    const { module, structs } = this.#live;
    return this.#fill(module.exports.clep_get_tank, structs.tank);
  }

  get #options() {
    const { module, structs } = this.#live;
    return this.#fill(module.exports.clep_get_options, structs.options);
  }

  get #profile() {
    const { module, structs } = this.#live;
    return this.#fill(module.exports.clep_get_profile, structs.profile);
  }

  // The tank

  /** In metres: a whole number of cells. */
  get width() {
    return this.#tank.width;
  }

  /** In metres: a whole number of cells. */
  get height() {
    return this.#tank.height;
  }

  get cols() {
    return this.#tank.cols;
  }

  get rows() {
    return this.#tank.rows;
  }

  get cellSize() {
    return this.#options.cellSize;
  }

  /** A copy of the options in force. */
  get options() {
    return { ...readOptions(this.#options), threads: this.#threads };
  }

  get #threads() {
    return this.module.crew?.threads ?? 1;
  }

  /**
   * Changes any options but `threads`. A new `cellSize` or `particlesPerCell` resamples the water.
   * @param {Partial<Options>} options
   */
  setOptions(options) {
    const { module } = this;
    const threads = threadsOf(options) ?? this.#threads;
    if (threads !== this.#threads) throw new RangeError('threads cannot change once the fluid is made');
    const struct = this.#options;
    writeOptions(struct, options);
    module.check(module.exports.clep_set_options(module.handle, struct.address));
    this.#setProfiling(options.profile);
  }

  /** @param {boolean | undefined} on */
  #setProfiling(on) {
    const { module } = this;
    if (on !== undefined) module.check(module.exports.clep_use_host_clock(module.handle, Number(on)));
  }

  /**
   * Keeps the cell size, the motion and all the water that fits.
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    const { module } = this;
    module.check(module.exports.clep_resize(module.handle, number(width, 'width'), number(height, 'height')));
  }

  /**
   * In m/s²; it starts as (0, -9.81).
   * @param {number} x
   * @param {number} y
   */
  setGravity(x, y) {
    const { module } = this;
    module.check(module.exports.clep_set_gravity(module.handle, number(x, "gravity's x"), number(y, "gravity's y")));
  }

  /**
   * Advances in as many substeps as it needs.
   * @param {number} dt in seconds
   */
  step(dt) {
    const { module } = this;
    module.check(module.exports.clep_step(module.handle, number(dt, 'dt')));
    this.#live.time += dt;
  }

  /** The seconds stepped so far. */
  get time() {
    return this.#live.time;
  }

  /** Lets go of the fluid's memory, and ends its workers. Any use but another `dispose` then throws. */
  dispose() {
    this.#instance?.module.crew?.end();
    this.#instance = null;
    this.#noDye = new Uint32Array();
    this.#solidNumbers.clear();
  }

  // Water

  /** How many particles there are. */
  get count() {
    return this.#tank.count;
  }

  /** The most particles that there is room for around the solids. */
  get capacity() {
    const { module } = this;
    return module.result(module.exports.clep_get_capacity(module.handle, module.out));
  }

  /**
   * Fills a rectangle whose lower left corner is `x`, `y`, or with `round` the ellipse in it, around any solid and water.
   * @param {Region & { round?: boolean, dye?: number }} water
   */
  addWater(water) {
    const { module, structs } = this.#live;
    const { x, y, width, height, vx = 0, vy = 0, spin = 0, round = false, dye = 0 } = object(water, 'water');
    const address = structs.water.write({ x, y, width, height, vx, vy, spin, round });
    module.check(module.exports.clep_add_dyed_water(module.handle, address, bits(dye, 'dye')));
  }

  /**
   * Takes away the particles in a region such as `addWater` fills, and returns how many they were.
   * @param {{ x: number, y: number, width: number, height: number, round?: boolean }} region
   */
  removeWater(region) {
    const { module, structs } = this.#live;
    const { x, y, width, height, round = false } = object(region, 'region');
    const address = structs.water.write({ x, y, width, height, vx: 0, vy: 0, spin: 0, round });
    return module.result(module.exports.clep_remove_water(module.handle, address, module.out));
  }

  /**
   * Takes particles off the free surface, or lays them on it.
   * @param {number} count
   */
  setCount(count) {
    const { module } = this;
    module.check(module.exports.clep_set_count(module.handle, integer(count, 'count')));
  }

  /**
   * Adds particles at a spout centred on `x`, `y`. Its jet is turned anticlockwise from gravity's direction by `angle`.
   * @param {{ count: number, x: number, y: number, width: number, speed: number, angle?: number, dye?: number }} spout
   */
  pour(spout) {
    const { module, structs } = this.#live;
    const { count, x, y, width, speed, angle = 0, dye = 0 } = object(spout, 'spout');
    const particles = integer(count, 'count');
    const address = structs.spout.write({ x, y, width, speed, angle, dye });
    module.check(module.exports.clep_pour_from(module.handle, particles, address));
  }

  /**
   * Drags the water in a disc toward a velocity. With `dye`, its particles take that in place of their own.
   * @param {{ x: number, y: number, vx: number, vy: number, radius: number, dye?: number }} disc
   */
  stir(disc) {
    const { module } = this;
    const { exports, handle } = module;
    const { dye } = object(disc, 'disc');
    const x = number(disc.x, 'x');
    const y = number(disc.y, 'y');
    const vx = number(disc.vx, 'vx');
    const vy = number(disc.vy, 'vy');
    const radius = number(disc.radius, 'radius');
    if (dye === undefined) module.check(exports.clep_stir(handle, x, y, vx, vy, radius));
    else module.check(exports.clep_stir_dye(handle, x, y, vx, vy, radius, bits(dye, 'dye')));
  }

  /**
   * Lowers the opacity of every particle's dye. One that has none left becomes clear.
   * @param {number} amount from 0 to 255
   */
  fadeDye(amount) {
    const { module } = this;
    module.check(module.exports.clep_fade_dye(module.handle, integer(amount, 'amount')));
  }

  // Solids and the pendulum

  /**
   * Adds or moves a solid: its pose now, and a motion that lasts until it is set again. With a `density` it is a free
   * body, let go in that pose and motion.
   * @param {string} id
   * @param {Solid} solid
   */
  setSolid(id, solid) {
    const { module, structs } = this.#live;
    const known = this.#solidNumbers.get(string(id, 'id'));
    putSolid(module, structs.solid, known ?? this.#nextSolidNumber, solid);
    if (known !== undefined) return;
    this.#solidNumbers.set(id, this.#nextSolidNumber);
    this.#nextSolidNumber = (this.#nextSolidNumber + 1) % 2 ** 31;
  }

  /**
   * Does nothing if there is no such solid.
   * @param {string} id
   */
  removeSolid(id) {
    const { module } = this;
    const known = this.#solidNumbers.get(string(id, 'id'));
    if (known === undefined) return;
    module.check(module.exports.clep_remove_solid(module.handle, known));
    this.#solidNumbers.delete(id);
  }

  /**
   * C's number for a solid, or one that names none.
   * @param {string} id
   */
  #numberOf(id) {
    return this.#solidNumbers.get(string(id, 'id')) ?? this.#nextSolidNumber;
  }

  /**
   * A solid's pose and motion, and the water's force on it in the last step; null if there is no such solid.
   * @param {string} id
   */
  solid(id) {
    const { module, structs } = this.#live;
    const status = module.exports.clep_get_solid(module.handle, this.#numberOf(id), structs.solidState.address);
    return status === CLEP_OK ? { ...structs.solidState.read() } : null;
  }

  /**
   * Takes hold of a free body at a point of the tank, and holds it there. It may turn about that point.
   * @param {string} id
   * @param {number} x
   * @param {number} y
   */
  grab(id, x, y) {
    const { module } = this;
    module.check(module.exports.clep_grab(module.handle, this.#numberOf(id), number(x, 'x'), number(y, 'y')));
  }

  /**
   * The next steps take the held point there, as far as the body can follow.
   * @param {string} id
   * @param {number} x
   * @param {number} y
   */
  moveGrip(id, x, y) {
    const { module } = this;
    module.check(module.exports.clep_move_grip(module.handle, this.#numberOf(id), number(x, 'x'), number(y, 'y')));
  }

  /**
   * Lets go of a body, which keeps its motion. Does nothing if it is not held.
   * @param {string} id
   */
  release(id) {
    const { module } = this;
    module.check(module.exports.clep_release(module.handle, this.#numberOf(id)));
  }

  /**
   * Hangs the one hinged box from a pin at `x`, `y`, with its centre `arm` below; or moves it, and keeps its swing.
   * `radius` rounds its corners, and `angle` puts it at that angle, still.
   * @param {{ x: number, y: number, width: number, height: number, arm: number, radius?: number, angle?: number }} pendulum
   */
  hang(pendulum) {
    const { module, structs } = this.#live;
    const { radius = 0, angle } = object(pendulum, 'pendulum');
    const box = structs.pendulum.write(pendulum);
    const hanging = structs.hanging.write({ radius, atAngle: angle !== undefined, angle: angle ?? 0 });
    module.check(module.exports.clep_hang_with(module.handle, box, hanging));
  }

  /** Takes the pendulum away, if one hangs. */
  unhang() {
    const { module } = this;
    module.exports.clep_unhang(module.handle);
  }

  /**
   * The next steps take the pin there, as far as the box can follow.
   * @param {number} x
   * @param {number} y
   */
  movePin(x, y) {
    const { module } = this;
    module.check(module.exports.clep_move_pin(module.handle, number(x, 'x'), number(y, 'y')));
  }

  /**
   * Adds to the pendulum's spin.
   * @param {number} spin in rad/s
   */
  swing(spin) {
    const { module } = this;
    module.check(module.exports.clep_add_spin(module.handle, number(spin, 'spin')));
  }

  /** The pin's place and the pendulum's swing, in one reused object; null if none hangs. */
  get pendulum() {
    const { module, structs } = this.#live;
    const status = module.exports.clep_get_swing(module.handle, structs.swing.address);
    return status === CLEP_OK ? structs.swing.read() : null;
  }

  // Reading

  /** Positions, velocities and dyes, in no fixed order; good until the next call. */
  particles() {
    const { module, structs } = this.#live;
    const { x, y, vx, vy, count } = this.#fill(module.exports.clep_get_particles, structs.particles);
    /** @param {number} address */
    const floats = (address) => module.array(Float32Array, address, count);
    return { x: floats(x), y: floats(y), vx: floats(vx), vy: floats(vy), dye: this.#dye(count) };
  }

  /** @param {number} count */
  #dye(count) {
    const { module } = this;
    const address = module.result(module.exports.clep_get_dye(module.handle, module.out));
    if (address) return module.array(Uint32Array, address, count);
    if (this.#noDye.length < count) this.#noDye = new Uint32Array(Math.max(count, this.capacity));
    return this.#noDye.subarray(0, count);
  }

  /** The rms and greatest speed, and the energy and angular momentum per unit of mass, in one reused object. */
  measure() {
    const { module, structs } = this.#live;
    return this.#fill(module.exports.clep_measure, structs.measures).read();
  }

  /** How many substeps, each with one pressure solve, the last step took. */
  get substeps() {
    return this.#profile.substeps;
  }

  /** How many iterations the last step's pressure solves took in all. */
  get iterations() {
    return this.#profile.iterations;
  }

  /** Milliseconds in each phase since the last call. Needs the option `profile`. */
  timings() {
    const totals = this.module.array(Float64Array, this.#profile.time, ClepPhase.length);
    const spent = ClepPhase.map((phase, n) => [phase, totals[n] - this.#timesRead[n]]);
    this.#timesRead.set(totals);
    return /** @type {Record<(typeof ClepPhase)[number], number>} */ (Object.fromEntries(spent));
  }

  /** The size of this fluid's WebAssembly memory. */
  get memoryBytes() {
    return this.module.bytes.length;
  }
}
