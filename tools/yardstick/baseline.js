// The speed baseline: the usual tutorial FLIP in plain JavaScript. Bilinear transfers, 50 Gauss-Seidel
// sweeps over-relaxed by 1.9, two passes of particle separation, density drift compensation, 90% FLIP.
// It ignores solids, which only favours it. Lengths are in cells inside; a ring of solid cells is the tank.
// biome-ignore-all lint/suspicious/noAssignInExpressions lint/complexity/useMathMinMax: a rewrite would move its speed

const RADIUS = 0.3;
const BIN = 2.2 * RADIUS;
const SWEEPS = 50;
const OVER_RELAXATION = 1.9;
const FLIP_RATIO = 0.9;

/** @type {import('./peer.js').CreatePeer} */
export async function createFluid({ width, height, cellSize }) {
  return new TutorialFlip(Math.round(width / cellSize) + 2, Math.round(height / cellSize) + 2, cellSize);
}

class TutorialFlip {
  count = 0;
  restDensity = 0;

  /** @param {number} cols @param {number} rows @param {number} cellSize */
  constructor(cols, rows, cellSize) {
    this.cols = cols;
    this.rows = rows;
    this.cellSize = cellSize;
    const cells = cols * (rows + 1) + 1;
    this.u = new Float32Array(cells);
    this.v = new Float32Array(cells);
    this.oldU = new Float32Array(cells);
    this.oldV = new Float32Array(cells);
    this.weight = new Float32Array(cells);
    this.density = new Float32Array(cells);
    this.open = new Float32Array(cells);
    this.x = new Float32Array(4 * cells);
    this.y = new Float32Array(4 * cells);
    this.vx = new Float32Array(4 * cells);
    this.vy = new Float32Array(4 * cells);
    this.wet = new Uint8Array(cells);
    this.binCols = Math.ceil(cols / BIN) + 1;
    this.binStart = new Int32Array(this.binCols * (Math.ceil(rows / BIN) + 2) + 1);
    this.binned = new Int32Array(4 * cells);
    for (let j = 1; j < rows - 1; j++) this.open.fill(1, j * cols + 1, (j + 1) * cols - 1);
    this.gx = 0;
    this.gy = -9.81 / cellSize;
  }

  /** @param {number} x @param {number} y */
  setGravity(x, y) {
    this.gx = x / this.cellSize;
    this.gy = y / this.cellSize;
  }

  setSolid() {}
  dispose() {}

  /** @param {import('./peer.js').Rectangle} area */
  addWater({ x, y, width, height }) {
    const h = this.cellSize;
    for (let row = 0, b = RADIUS; b < height / h - RADIUS; row++, b += Math.sqrt(3) * RADIUS) {
      for (let a = RADIUS * (1 + (row % 2)); a < width / h; a += 2 * RADIUS) {
        this.x[this.count] = 1 + x / h + a;
        this.y[this.count++] = 1 + y / h + b;
      }
    }
  }

  particles() {
    /** @param {Float32Array} values @param {number} origin */
    const metres = (values, origin) => values.slice(0, this.count).map((value) => (value - origin) * this.cellSize);
    return { x: metres(this.x, 1), y: metres(this.y, 1), vx: metres(this.vx, 0), vy: metres(this.vy, 0) };
  }

  /** @param {number} dt */
  step(dt) {
    this.move(dt);
    this.keepInside();
    this.bin();
    this.separate();
    this.separate();
    this.keepInside();
    this.markWater();
    this.toGrid(this.vx, this.u, 0, 0.5, 1);
    this.toGrid(this.vy, this.v, 0.5, 0, this.cols);
    this.measureDensity();
    this.oldU.set(this.u);
    this.oldV.set(this.v);
    this.project();
    this.toParticles(this.vx, this.u, this.oldU, 0, 0.5, 1);
    this.toParticles(this.vy, this.v, this.oldV, 0.5, 0, this.cols);
  }

  /** @param {number} dt */
  move(dt) {
    const { x, y, vx, vy, count, gx, gy } = this;
    for (let p = 0; p < count; p++) {
      x[p] += dt * (vx[p] += dt * gx);
      y[p] += dt * (vy[p] += dt * gy);
    }
  }

  keepInside() {
    /** @param {Float32Array} position @param {Float32Array} velocity @param {number} cells */
    const confine = (position, velocity, cells) => {
      for (let p = 0; p < this.count; p++) {
        const inside = Math.min(Math.max(position[p], 1 + RADIUS), cells - 1 - RADIUS);
        if (inside === position[p]) continue;
        position[p] = inside;
        velocity[p] = 0;
      }
    };
    confine(this.x, this.vx, this.cols);
    confine(this.y, this.vy, this.rows);
  }

  bin() {
    const { x, y, count, binStart, binned, binCols } = this;
    binStart.fill(0);
    for (let p = 0; p < count; p++) binStart[((y[p] / BIN) | 0) * binCols + ((x[p] / BIN) | 0)]++;
    for (let b = 1; b < binStart.length; b++) binStart[b] += binStart[b - 1];
    for (let p = 0; p < count; p++) binned[--binStart[((y[p] / BIN) | 0) * binCols + ((x[p] / BIN) | 0)]] = p;
  }

  separate() {
    const { x, y, count, binStart, binned, binCols } = this;
    for (let p = 0; p < count; p++) {
      const px = x[p],
        py = y[p];
      const home = ((py / BIN) | 0) * binCols + ((px / BIN) | 0);
      for (let b = home - binCols; b <= home + binCols; b += binCols) {
        for (let k = binStart[b - 1], end = binStart[b + 2]; k < end; k++) {
          const q = binned[k],
            dx = x[q] - px,
            dy = y[q] - py,
            squared = dx * dx + dy * dy;
          if (q === p || squared === 0 || squared > 4 * RADIUS * RADIUS) continue;
          const push = RADIUS / Math.sqrt(squared) - 0.5;
          x[p] -= push * dx;
          y[p] -= push * dy;
          x[q] += push * dx;
          y[q] += push * dy;
        }
      }
    }
  }

  markWater() {
    const { x, y, count, cols, wet } = this;
    wet.fill(0);
    for (let p = 0; p < count; p++) wet[(y[p] | 0) * cols + (x[p] | 0)] = 1;
  }

  /**
   * Adds each particle's value (1 where `values` is null) to the four nodes around it.
   * @param {Float32Array | null} values @param {Float32Array} sum @param {Float32Array | null} weight
   * @param {number} shiftX @param {number} shiftY
   */
  splat(values, sum, weight, shiftX, shiftY) {
    const { x, y, count, cols } = this;
    sum.fill(0);
    weight?.fill(0);
    for (let p = 0; p < count; p++) {
      const a = x[p] - shiftX,
        b = y[p] - shiftY,
        i = a | 0,
        j = b | 0,
        s = a - i,
        t = b - j,
        c = j * cols + i;
      const w00 = (1 - s) * (1 - t),
        w10 = s * (1 - t),
        w01 = (1 - s) * t,
        w11 = s * t;
      const value = values ? values[p] : 1;
      sum[c] += w00 * value;
      sum[c + 1] += w10 * value;
      sum[c + cols] += w01 * value;
      sum[c + cols + 1] += w11 * value;
      if (!weight) continue;
      weight[c] += w00;
      weight[c + 1] += w10;
      weight[c + cols] += w01;
      weight[c + cols + 1] += w11;
    }
  }

  /**
   * @param {Float32Array} velocity @param {Float32Array} faces
   * @param {number} shiftX @param {number} shiftY @param {number} across
   */
  toGrid(velocity, faces, shiftX, shiftY, across) {
    const { weight, open } = this;
    this.splat(velocity, faces, weight, shiftX, shiftY);
    for (let c = across; c < faces.length; c++) {
      faces[c] = weight[c] > 0 && open[c] && open[c - across] ? faces[c] / weight[c] : 0;
    }
  }

  measureDensity() {
    const { density, wet } = this;
    this.splat(null, density, null, 0.5, 0.5);
    if (this.restDensity) return;
    const inWater = density.filter((_, c) => wet[c]);
    this.restDensity = inWater.reduce((a, b) => a + b, 0) / inWater.length;
  }

  project() {
    const { u, v, open, wet, density, restDensity, cols, rows, cellSize } = this;
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (let c = cols; c < cols * (rows - 1); c++) {
        if (!wet[c]) continue;
        const west = open[c - 1],
          east = open[c + 1],
          south = open[c - cols],
          north = open[c + cols];
        const crowding = (density[c] - restDensity) / cellSize;
        const outflow = u[c + 1] - u[c] + v[c + cols] - v[c] - (crowding > 0 ? crowding : 0);
        const share = (OVER_RELAXATION * outflow) / (west + east + south + north);
        u[c] += west * share;
        u[c + 1] -= east * share;
        v[c] += south * share;
        v[c + cols] -= north * share;
      }
    }
  }

  /**
   * @param {Float32Array} velocity @param {Float32Array} faces @param {Float32Array} oldFaces
   * @param {number} shiftX @param {number} shiftY @param {number} across
   */
  toParticles(velocity, faces, oldFaces, shiftX, shiftY, across) {
    const { x, y, count, cols, wet, open } = this;
    /** @param {number} c */
    const defined = (c) => (wet[c] || wet[c - across] || !open[c] || !open[c - across] ? 1 : 0);
    for (let p = 0; p < count; p++) {
      const a = x[p] - shiftX,
        b = y[p] - shiftY,
        i = a | 0,
        j = b | 0,
        s = a - i,
        t = b - j;
      const c = j * cols + i,
        d = c + cols;
      const w00 = defined(c) * (1 - s) * (1 - t),
        w10 = defined(c + 1) * s * (1 - t);
      const w01 = defined(d) * (1 - s) * t,
        w11 = defined(d + 1) * s * t;
      const total = w00 + w10 + w01 + w11;
      if (total === 0) continue;
      const now = w00 * faces[c] + w10 * faces[c + 1] + w01 * faces[d] + w11 * faces[d + 1];
      const before = w00 * oldFaces[c] + w10 * oldFaces[c + 1] + w01 * oldFaces[d] + w11 * oldFaces[d + 1];
      velocity[p] = FLIP_RATIO * (velocity[p] - before / total) + now / total;
    }
  }
}
