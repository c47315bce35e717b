// The binding of src/picture.h, which describes each field.

/** One fluid's picture, which lives in that fluid's memory. `field`, `blocks` and `points` are byte offsets into the module's memory. */
export class Picture {
  bytes = new Uint8Array();
  floats = new Float32Array();
  #words = new Int32Array();
  #address = 0;
  field = 0;
  cols = 0;
  rows = 0;
  stride = 0;
  blocks = 0;
  blockCols = 0;
  blockRows = 0;
  points = 0;
  pointCount = 0;
  upX = 0;
  upY = 0;
  level = 0;
  depth = 0;
  waves = 0;
  calm = 0;

  /**
   * Shows the fluid as it was `lag` seconds ago, until the next call on it.
   * @param {import('./module.js').Module} module @param {number} lag
   * @param {boolean} everyPoint all particles as points, in place of the droplets
   */
  take({ exports, handle }, lag, everyPoint) {
    this.#address = exports.clep_take_picture(this.#address, handle, lag, +everyPoint);
    if (!this.#address) throw new RangeError('there is no memory left for a picture of the water');
    // Growing the memory empties every view of it.
    if (!this.bytes.length) {
      const { buffer } = exports.memory;
      this.bytes = new Uint8Array(buffer);
      this.floats = new Float32Array(buffer);
      this.#words = new Int32Array(buffer);
    }
    const words = this.#words;
    const { floats } = this;
    let at = this.#address / 4;
    this.field = words[at++];
    this.cols = words[at++];
    this.rows = words[at++];
    this.stride = words[at++];
    this.blocks = words[at++];
    this.blockCols = words[at++];
    this.blockRows = words[at++];
    this.points = words[at++];
    this.pointCount = words[at++];
    this.upX = floats[at++];
    this.upY = floats[at++];
    this.level = floats[at++];
    this.depth = floats[at++];
    this.waves = floats[at++];
    this.calm = floats[at];
    return this;
  }
}
