// What must work in an empty folder once the package is installed, whichever way it came.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../tools/shell.js';
import { frames, open, openHtml, pixels, root, serve } from '../browser/harness.js';
import { assertNoon, ELEMENT, QUERY } from './noon.js';
import { emptyFolder, env, printed, start } from './outside.js';

const ADDRESS = /http:\/\/[\w.]+:\d+\//;
const VITE = join(root, 'node_modules/.bin/vite');
const STRICT = { 'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };

const FALL = `import { createFluid } from 'clepsydra/solver';
import 'clepsydra';
import 'clepsydra/view';
const fluid = await createFluid({ width: 1, height: 2, cellSize: 0.05, drag: 0 });
fluid.addWater({ x: 0.25, y: 1.25, width: 0.5, height: 0.5 });
for (let n = 0; n < 12; n++) fluid.step(1 / 60);
console.log(JSON.stringify({ count: fluid.count, vy: fluid.particles().vy[0] }));`;

const TYPED = `import 'clepsydra';
import { createFluid, type Fluid } from 'clepsydra/solver';
import { createView } from 'clepsydra/view';
const fluid: Fluid = await createFluid({ width: 1, height: 2, cellSize: 0.05 });
const heights: Float32Array = fluid.particles().y;
// @ts-expect-error a step is a number
fluid.step('soon');
// @ts-expect-error there is no such option
fluid.setOptions({ colour: 1 });
createView(document.createElement('canvas'), fluid, { look: 'liquid' }).draw();
// @ts-expect-error there is no such look
createView(document.createElement('canvas'), fluid, { look: 'oil' });
const clock = document.createElement('water-clock');
clock.pause();
clock.addEventListener('error', ({ detail }) => detail.message.trim());
clock.zone = 'Europe/Paris';
// @ts-expect-error there is no such method
clock.rewind();`;

const html = (head) => `<!doctype html><html lang="en"><title>Site</title>${head}<body>${ELEMENT}</body></html>`;

/** The toy draws water, and draws it otherwise in another look. */
async function assertToy(t, url) {
  const page = await open(t, url, { viewport: { width: 480, height: 400 } });
  const canvas = page.locator('canvas');
  const colourIn = async (look) => {
    await page.getByRole('combobox').selectOption(look);
    await frames(page, 3);
    const picture = await pixels(canvas);
    return picture.at(0.05 * picture.width, 0.7 * picture.height);
  };
  await page.waitForFunction(() => document.querySelector('canvas').width !== 300);
  const [[red, , blue], [inkRed, , inkBlue]] = [await colourIn('liquid'), await colourIn('ink')];
  assert.ok(blue - red > 40, `the water is not blue: red ${red}, blue ${blue}`);
  assert.ok(inkBlue - inkRed < blue - red, 'ink is as blue');
  await page.close();
}

const THREADS = `
  import { createFluid } from 'clepsydra/solver';
  const fluid = await createFluid({ width: 2, height: 2, cellSize: 0.01, threads: 2 });
  fluid.addWater({ x: 0, y: 0, width: 1, height: 1 });
  fluid.step(1 / 60);
  console.log(String(fluid.options.threads), String(fluid.count));`;

/** Installs the package from `source` and runs the subtests on it. */
export async function installAndUse(t, source) {
  const cwd = emptyFolder();
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  write('package.json', '{ "type": "module" }');
  run(['npm', 'install', '--prefer-offline', '--no-audit', source], { cwd, env });

  await t.test('it brings no other package', () => {
    assert.deepEqual(
      readdirSync(join(cwd, 'node_modules')).filter((name) => !name.startsWith('.')),
      ['clepsydra'],
    );
  });

  await t.test('the solver runs in Node with nothing on PATH, where importing the element is harmless', () => {
    write('fall.js', FALL);
    const { count, vy } = JSON.parse(run([process.execPath, 'fall.js'], { cwd, env: { PATH: '' } }));
    assert.equal(count, 400);
    assert.ok(Math.abs(vy / (-9.81 * 0.2) - 1) < 0.01, `after 0.2 s of free fall the water moves at ${vy} m/s`);
  });

  await t.test('so do its threads, also from a Vite build, which splits their code off', () => {
    write('threads.js', THREADS);
    assert.equal(run([process.execPath, 'threads.js'], { cwd, env: { PATH: '' } }), '2 40000\n');
    write('ssr.config.js', 'export default { ssr: { noExternal: true } };');
    run([VITE, 'build', '--config', 'ssr.config.js', '--ssr', 'threads.js', '--outDir', 'server'], { cwd, env });
    assert.match(readdirSync(join(cwd, 'server/assets')).join(), /^solver-threads-/);
    assert.equal(run([process.execPath, 'server/threads.js'], { cwd, env: { PATH: '' } }), '2 40000\n');
  });

  await t.test('its declarations cover the element, accept right use and refuse wrong use', async (t) => {
    const page = await openHtml(t, '<script src="/clepsydra.js"></script>');
    const members = await page.evaluate(() => Object.getOwnPropertyNames(customElements.get('water-clock').prototype));
    const named = members.filter((name) => !/^constructor$|Callback$/.test(name));
    write('typed.ts', `${TYPED}\nconst members: (keyof typeof clock)[] = ${JSON.stringify(named)};`);
    for (const module of ['nodenext', 'preserve']) {
      const options = ['--strict', '--noEmit', '--target', 'es2022', '--module', module];
      assert.equal(run([join(root, 'node_modules/.bin/tsc'), ...options, 'typed.ts'], { cwd, env }), '');
    }
  });

  await t.test('npx clepsydra serves the clock and the toy', async (t) => {
    const url = await printed(start(t, ['npx', '--no', '--', 'clepsydra', '--port', '0'], { cwd }), ADDRESS);
    await assertNoon(t, url + QUERY);
    await assertToy(t, `${url}toy/`);
  });

  write(
    'index.html',
    html('<meta charset="utf-8"><link rel="icon" href="data:,"><script type="module" src="main.js"></script>'),
  );
  write('main.js', "import 'clepsydra';");

  await t.test("the element works under Vite's development server", async (t) => {
    const vite = start(t, [VITE, '--host', '127.0.0.1', '--port', '0'], { cwd, env: { ...env, NO_COLOR: '1' } });
    await assertNoon(t, await printed(vite, ADDRESS));
  });

  await t.test('the element works in a Vite build', async (t) => {
    run([VITE, 'build'], { cwd, env });
    await assertNoon(t, (await serve(t, join(cwd, 'dist'))).url);
  });

  await t.test("the toy's source builds against it, and runs", async (t) => {
    cpSync(join(root, 'examples/toy'), join(cwd, 'toy'), { recursive: true });
    run([VITE, 'build', 'toy'], { cwd, env });
    await assertToy(t, (await serve(t, join(cwd, 'toy/dist'))).url);
  });

  const installed = join(cwd, 'node_modules/clepsydra/dist');

  await t.test(
    'a plain script tag loads it from another origin that sends no special header, on a GBK page',
    async (t) => {
      const other = await serve(t, installed);
      const files = { '/': html(`<script src="${other.url}/clepsydra.js"></script>`) };
      await assertNoon(
        t,
        (await serve(t, emptyFolder(), { files, headers: { 'content-type': 'text/html; charset=gbk' } })).url,
      );
    },
  );

  await t.test("it runs as a module under a policy of 'self' and 'wasm-unsafe-eval'", async (t) => {
    const files = { '/': html('<script type="module" src="clepsydra.js"></script>') };
    await assertNoon(t, (await serve(t, installed, { files, headers: STRICT })).url);
  });
}
