import { Pour } from './pour.js';

/** Steps between looks at the water, and calm looks in a row that outlast a wave's standstill at its crest. */
const LOOK_EVERY = 15;
const CALM_LOOKS = 6;
/** Metres a second, root mean square, at which water is still to the eye, and nearly so. */
const STILL = 0.004;
const QUIET = 0.04;
/** The most that one particle, in metres a second, and the face, in radians a second, move in still water. */
const STILL_FASTEST = 0.08;
const STILL_SPIN = 0.003;
/** A particle this fast may be in the air, where it must not be left hanging. */
const FALLING = 0.25;
/** Real seconds without input after which the glass drags harder, and after which the water sleeps regardless. */
const HURRY = 12;
const DEADLINE = 40;
const HURRIED_DRAG = 1.5;

const seconds = () => performance.now() / 1000;

/** Steps the water from a disturbance until it is still again. */
export class Motion {
  awake = false;
  /** Whether solids may have cut the water into pools, which no flow would level. */
  divided = false;
  #water;
  #drag;
  #hurried = false;
  #uneven = false;
  #top = 0;
  #disturbedAt = 0;
  #steps = 0;
  #calm = 0;
  /** @type {Pour | undefined} */
  #pour;

  /** @param {import('./water.js').Water} water */
  constructor(water) {
    this.#water = water;
    this.#drag = water.fluid.options.drag;
  }

  get pouring() {
    return !!this.#pour;
  }

  wake() {
    this.awake = this.#uneven = true;
    this.#top = Infinity;
    this.#disturbedAt = seconds();
    this.#calm = 0;
    this.#hurry(false);
  }

  startPour() {
    this.#pour = new Pour(seconds());
  }

  endPour() {
    this.#pour = undefined;
  }

  step() {
    this.#water.step();
    // After the step, so that the picture has the jet joined to the edge.
    if (this.#pour && !this.#pour.step(this.#water, seconds())) this.endPour();
    if (++this.#steps % LOOK_EVERY === 0 && !this.#pour) this.#look();
  }

  /** Call once a frame: however slow the machine, the water sleeps on time, and at its level. */
  keepDeadline() {
    const idle = seconds() - this.#disturbedAt;
    this.#hurry(idle > HURRY);
    if (idle < DEADLINE) return;
    const { speed, fastest } = this.#water.fluid.measure();
    if (speed > QUIET || fastest > FALLING || (this.divided && this.#uneven)) this.#water.flatten();
    this.awake = false;
  }

  /** @param {boolean} hurried */
  #hurry(hurried) {
    if (hurried === this.#hurried) return;
    this.#hurried = hurried;
    this.#water.fluid.setOptions({ drag: hurried ? HURRIED_DRAG : this.#drag });
  }

  #look() {
    const water = this.#water;
    const { speed, fastest } = water.fluid.measure();
    const spin = Math.abs(water.fluid.pendulum?.spin ?? 0);
    this.#calm = speed < STILL && fastest < STILL_FASTEST && spin < STILL_SPIN ? this.#calm + 1 : 0;
    if (this.divided && this.#uneven && speed < QUIET) {
      // Pools are even once the highest stops sinking.
      const { top } = water;
      this.#uneven = top < this.#top - 0.5;
      this.#top = top;
      if (this.#uneven) water.evenOut();
      this.#calm = 0;
    }
    if (this.#calm >= CALM_LOOKS) this.awake = false;
  }
}
