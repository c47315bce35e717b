// Physics scenes with a known right answer. Each takes `createFluid` and optional overrides of its set-up,
// and returns findings: { what, value, limit }, which hold where value <= limit. Tanks and water
// are whole numbers of cells, and `slosh` needs a depth of a quarter of the width for linear theory to apply.
/** @import { CreateFluid } from './pool.js' */
import { mean, percentOff, quantile, rms } from '../statistics.js';
import { COLUMN_H, collapse, SURGE_Z, standingWave } from './experiments.js';
import { depthOf, pool, run, SCREEN, speedOf, unevenness } from './pool.js';
import { FRAME, G } from './workloads.js';

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** @param {Float32Array} values @param {(value: number, p: number) => boolean} test */
const countWhere = (values, test) => values.reduce((n, value, p) => n + (test(value, p) ? 1 : 0), 0);
/** @param {string} what @param {number} value @param {number} limit */
const finding = (what, value, limit) => ({ what, value, limit });

/** @param {Parameters<typeof collapse>} setUp */
export async function surge(...setUp) {
  const { fronts, heights } = await collapse(...setUp);
  return [
    finding('front against Martin & Moyce, rms %', rms(fronts.map((Z, k) => percentOff(Z, SURGE_Z[k]))), 5),
    finding('column height against them, worst', Math.max(...heights.map((H, k) => Math.abs(H - COLUMN_H[k]))), 0.05),
  ];
}

/** @param {Parameters<typeof standingWave>} setUp */
export async function slosh(...setUp) {
  const { period, measured, offsets } = await standingWave(...setUp);
  const cycle = Math.round(period / FRAME);
  return [
    finding('period against linear theory, %', percentOff(measured, period), 1),
    finding(
      'amplitude change in five periods, %',
      percentOff(rms(offsets.slice(-cycle)), rms(offsets.slice(0, cycle))),
      10,
    ),
  ];
}

/** @param {CreateFluid} createFluid */
export async function rest(createFluid, { tank = SCREEN, column = [2.88, 2.16], dt = FRAME } = {}) {
  const fluid = await pool(createFluid, tank, column[1], column[0]);
  const count = fluid.count;
  const depth = (column[0] * column[1]) / tank.width;
  let lively = 0;
  run(fluid, 3, undefined, dt);
  run(
    fluid,
    2,
    () => {
      lively = Math.max(lively, speedOf(fluid));
    },
    dt,
  );
  run(fluid, 35, undefined, dt);
  const before = depthOf(fluid);
  const still = speedOf(fluid);
  run(fluid, 60, undefined, dt);
  return [
    finding(
      'syrup: speed of the collapse over the peak rms speed from 3 to 5 s',
      Math.sqrt(G * (column[1] - depth)) / lively,
      10,
    ),
    finding('rms speed after 40 s, mm/s', 1000 * still, 10),
    finding('volume error, %', percentOff(before, depth), 0.25),
    finding('unevenness, %', unevenness(fluid, tank.width, depth, tank.cellSize), 25),
    finding('volume drift in the next minute, %', percentOff(depthOf(fluid), before), 0.1),
    finding('particles lost or gained', Math.abs(fluid.count - count), 0),
  ];
}

/** @param {CreateFluid} createFluid */
export async function tilt(createFluid, { tank = SCREEN, depth = 1.08, degrees = [20, 90, 180, 250] } = {}) {
  const fluid = await pool(createFluid, tank, depth);
  const lattice = Array.from({ length: 160_000 }, (_, n) => [
    ((n + 0.5) / 160_000) * tank.width,
    ((n * GOLDEN) % 1) * tank.height,
  ]);
  let worstCentre = 0,
    worstStuck = 0,
    worstSpeed = 0;
  for (const angle of degrees) {
    const down = [Math.sin((angle * Math.PI) / 180), -Math.cos((angle * Math.PI) / 180)];
    /** @param {number} x @param {number} y */
    const elevation = (x, y) => -x * down[0] - y * down[1];
    fluid.setGravity(G * down[0], G * down[1]);
    run(fluid, 40);
    const surface = quantile(
      lattice.map(([x, y]) => elevation(x, y)),
      depth / tank.height,
    );
    const wet = lattice.filter(([x, y]) => elevation(x, y) <= surface);
    const { x, y } = fluid.particles();
    const miss = Math.hypot(mean(x) - mean(wet.map((point) => point[0])), mean(y) - mean(wet.map((point) => point[1])));
    worstCentre = Math.max(worstCentre, miss / tank.cellSize);
    worstStuck = Math.max(
      worstStuck,
      countWhere(x, (_, p) => !(elevation(x[p], y[p]) < surface + 2 * tank.cellSize)),
    );
    worstSpeed = Math.max(worstSpeed, speedOf(fluid));
  }
  return [
    finding('centre of mass against hydrostatics, cells', worstCentre, 0.5),
    finding('particles left above the surface', worstStuck, 0),
    finding('rms speed after 40 s, mm/s', 1000 * worstSpeed, 10),
  ];
}

/** @param {CreateFluid} createFluid */
export async function ceiling(createFluid, { tank = SCREEN, depth = 0.6, degrees = 0 } = {}) {
  const fluid = await pool(createFluid, { ...tank, drag: 0 }, depth);
  const seconds = Math.min(0.5, Math.sqrt((tank.height - depth) / G));
  const up = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  run(fluid, 1);
  const start = mean(fluid.particles().y);
  fluid.setGravity(G * up[0], G * up[1]);
  run(fluid, seconds);
  const fallen = mean(fluid.particles().y) - start;
  return [
    finding(
      'shortfall from free fall off an upturned floor, %',
      percentOff(fallen, (G * up[1] * seconds ** 2) / 2),
      20,
    ),
  ];
}

/** @param {CreateFluid} createFluid */
export async function stir(createFluid, { tank = SCREEN, depth = 1.5, box = [1.2, 0.48], rate = 4 } = {}) {
  const fluid = await pool(createFluid, tank, depth);
  const count = fluid.count;
  const [width, height] = box;
  // Starts and ends at rest; descends from the air to half depth, swinging ever wider and then ever less.
  /** @param {number} t */
  const pose = (t) => {
    const swing = Math.sin((Math.PI * Math.min(t, 12)) / 12) ** 2;
    const sunk = Math.sin((Math.PI * Math.min(t, 2)) / 4) ** 2;
    const x = tank.width * (0.5 + 0.3 * swing * Math.sin(rate * t));
    return { x, y: depth / 2 + (1 - sunk) * (depth / 2 + height), angle: 0.6 * swing * Math.sin(1.7 * t) };
  };
  let worstInside = 0,
    fastest = 0;
  run(fluid, 12, (t) => {
    const now = pose(t),
      next = pose(t + FRAME);
    const { x, y } = fluid.particles();
    const cos = Math.cos(now.angle),
      sin = Math.sin(now.angle),
      skin = tank.cellSize / 4;
    /** @param {number} _ @param {number} p */
    const inside = (_, p) =>
      Math.abs(cos * (x[p] - now.x) + sin * (y[p] - now.y)) < width / 2 - skin &&
      Math.abs(cos * (y[p] - now.y) - sin * (x[p] - now.x)) < height / 2 - skin;
    worstInside = Math.max(worstInside, countWhere(x, inside));
    fastest = Math.max(fastest, speedOf(fluid));
    const velocity = {
      vx: (next.x - now.x) / FRAME,
      vy: (next.y - now.y) / FRAME,
      spin: (next.angle - now.angle) / FRAME,
    };
    fluid.setSolid('box', { ...now, ...velocity, width, height });
  });
  run(fluid, 40, () => fluid.setSolid('box', { ...pose(12), width, height }));
  const level = depth + (width * height) / tank.width;
  const centre = ((tank.width * level * level) / 2 - (width * height * depth) / 2) / (tank.width * depth);
  return [
    finding('particles inside the box, worst frame', worstInside, 0),
    finding('unmoved: peak speed of the box over the peak rms speed', (0.3 * rate * tank.width) / fastest, 6),
    finding('level against Archimedes, %', percentOff(mean(fluid.particles().y), centre), 0.5),
    finding('rms speed 40 s after the box stops, mm/s', 1000 * speedOf(fluid), 10),
    finding('particles lost or gained', Math.abs(fluid.count - count), 0),
  ];
}

/** @param {CreateFluid} createFluid */
export async function drain(createFluid, { tank = SCREEN, depth = 2.16, shares = [0.75, 0.5, 0.25, 0.05, 0, 1] } = {}) {
  const fluid = await pool(createFluid, tank, depth);
  const full = fluid.count;
  let worstLevel = 0,
    worstCount = 0,
    worstSpeed = 0,
    worstBlock = 0;
  for (const share of shares) {
    const from = fluid.count,
      to = Math.round(share * full);
    run(fluid, to > from ? 30 : 10, (t) => fluid.setCount(Math.round(from + (to - from) * Math.min(1, t / 8))));
    worstCount = Math.max(worstCount, Math.abs(fluid.count - to));
    if (to === 0) continue;
    worstBlock = Math.max(worstBlock, unevenness(fluid, tank.width, share * depth, tank.cellSize));
    worstLevel = Math.max(worstLevel, (Math.abs(depthOf(fluid) - share * depth) / depth) * 24 * 60);
    worstSpeed = Math.max(worstSpeed, speedOf(fluid));
  }
  fluid.setGravity(G / 2, -G);
  run(fluid, 0.5);
  return [
    finding('level read as a time of day, worst error in minutes', worstLevel, 4),
    finding('unevenness, %', worstBlock, 25),
    finding('count against the one asked for', worstCount, 0),
    finding('rms speed after each change, mm/s', 1000 * worstSpeed, 20),
    finding('frozen: 0.1 m/s over the rms speed after a tilt', 0.1 / speedOf(fluid), 1),
  ];
}

/** @param {CreateFluid} createFluid */
export async function reshape(
  createFluid,
  {
    tank = SCREEN,
    depth = 1.08,
    sizes = [
      [2.7, 4.8],
      [6, 1.5],
      [4.8, 2.7],
    ],
  } = {},
) {
  const fluid = await pool(createFluid, tank, depth);
  const count = fluid.count;
  let worstVolume = 0,
    worstOutside = 0,
    worstBlock = 0,
    worstStall = 0;
  for (const [width, height] of sizes) {
    fluid.setGravity(G / 2, -G);
    run(fluid, 0.4);
    fluid.setGravity(0, -G);
    const moving = speedOf(fluid);
    fluid.resize(width, height);
    worstStall = Math.max(worstStall, moving / speedOf(fluid));
    run(fluid, 40);
    const { x, y } = fluid.particles();
    worstOutside = Math.max(
      worstOutside,
      countWhere(x, (_, p) => !(x[p] >= 0 && x[p] <= width && y[p] >= 0 && y[p] <= height)),
    );
    worstVolume = Math.max(worstVolume, percentOff(depthOf(fluid) * width, depth * tank.width));
    worstBlock = Math.max(worstBlock, unevenness(fluid, width, (depth * tank.width) / width, tank.cellSize));
  }
  return [
    finding('volume error after a resize, %', worstVolume, 0.5),
    finding('unevenness, %', worstBlock, 25),
    finding('restarted: rms speed before a resize over that after', worstStall, 2),
    finding('particles outside the tank', worstOutside, 0),
    finding('particles lost or gained', Math.abs(fluid.count - count), 0),
  ];
}
