import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readLink, writeLink } from '../../web/lab/link.js';
import { PER_TANK, SHARED } from '../../web/lab/settings.js';
import { STOP_NAMES, setupOf } from '../../web/lab/tour.js';

const read = (query) => readLink(new URL(`http://localhost/lab.html?${query}`).search);

test('a stop alone is its whole comparison', () => {
  for (const stop of STOP_NAMES) {
    assert.deepEqual(read(`stop=${stop}`), { state: { ...setupOf(stop), stop }, problems: [] });
    assert.equal(writeLink({ ...setupOf(stop), stop }), `stop=${stop}`);
  }
});

test('any state comes back from its link', () => {
  const valuesOf = ({ choices, range, whole }) => {
    if (!range) return fc.constantFrom(...choices.map((choice) => ({ on: true, off: false })[choice] ?? choice));
    const [min, max] = range;
    return whole ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true });
  };
  const some = (table) =>
    fc.record(Object.fromEntries(Object.entries(table).map(([name, setting]) => [name, valuesOf(setting)])), {
      requiredKeys: [],
    });
  const shared = some({ ...SHARED, lang: { choices: ['zh', 'en'] } });
  const holds = fc.property(shared, some(PER_TANK), some(PER_TANK), ({ stop = 'start', ...rest }, a, b) => {
    const setup = setupOf(stop);
    const state = { ...setup, ...rest, stop, a: { ...setup.a, ...a }, b: { ...setup.b, ...b } };
    assert.deepEqual(read(writeLink(state)), { state, problems: [] });
  });
  fc.assert(holds, { seed: 7 });
});

test('a link is read as people type it', () => {
  const clean = read('scene=drop&surface=off&a.transfer=narrow-band&b.flipRatio=0.9&b.maxIterations=2000&lang=zh');
  assert.deepEqual(clean.problems, []);
  for (const typed of [
    'Scene=Falling drop&SURFACE=No&A.Transfer=Narrow_Band&b.flip-ratio=90%25&b.max_iterations=2,000&lang=zh-CN',
    'scene＝落滴＆surface＝关＆ａ．transfer＝窄带＆b。flipRatio＝０。９＆b.maxIterations＝2e3＆lang＝中文',
    ' scene = "drop" &amp;surface=0&amp;a.transfer=narrowband&b.flipratio=0,9&b.maxIterations=2000&lang=zh&utm_source=x',
  ]) {
    assert.deepEqual(read(typed), clean, typed);
  }
});

test('a method with no tank is for both, but yields to one with a tank in either order', () => {
  for (const query of ['kernel=cubic&b.kernel=linear', 'b.kernel=linear&kernel=cubic']) {
    const { a, b } = read(query).state;
    assert.deepEqual([a.kernel, b.kernel], ['cubic', 'linear']);
  }
});

test('a bad value is named, with its cause, and the rest of the link holds', () => {
  for (const [name, text, reason] of [
    ['scene', 'tsunami', 'form'],
    ['stop', 'constructor', 'form'],
    ['grid', '100000', 'form'],
    ['b.transfer', 'sph', 'form'],
    ['a.viscosity', '-1', 'range'],
    ['tolerance', 'NaN', 'form'],
    ['a.drag', '0/0', 'range'],
    ['a.particlesPerCell', '2.5', 'ambiguous'],
    ['a.cfl', '1'.repeat(500), 'long'],
    ['a.transfr', 'pic', 'form'],
  ]) {
    const { state, problems } = read(`${name}=${text}&field=density`);
    assert.deepEqual(state, read('field=density').state);
    assert.deepEqual(
      problems.map((problem) => [problem.name, problem.text, problem.error.reason]),
      [[name, text, reason]],
    );
  }
});
