// What dist/ holds, and how each part is made.
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { manifests } from '../../web/wallpaper/manifests.js';
import { root, run, say } from '../shell.js';
import { bundle, THREADS_FILE } from './bundle.js';
import { buildWasm } from './meson.js';
import { pageFiles, readFolder, serviceWorker, singleFile } from './pages.js';

/** @param {string} path @param {string | Buffer} contents */
function write(path, contents) {
  const target = join(root, 'dist', path);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, contents);
}

/** @param {string} folder @param {import('./pages.js').Files} files */
function writeFolder(folder, files) {
  rmSync(join(root, 'dist', folder), { recursive: true, force: true });
  for (const [path, contents] of files) write(join(folder, path), contents);
}

/** @param {'solver' | 'solver/threads' | 'view'} name */
const library = (name) => bundle(`web/${name}/index.js`, { format: 'esm' });

/** The toy as it is written, with the two modules that it imports beside it. */
async function toyFiles() {
  /** @type {import('./pages.js').Files} */
  const files = readFolder(join(root, 'examples/toy'));
  files.set('index.html', String(files.get('index.html')).replaceAll('../../dist/', './'));
  return files.set('solver.js', await library('solver')).set('view.js', await library('view'));
}

/** @type {Record<string, () => unknown>} */
export const PARTS = {
  wasm: buildWasm,

  async solver() {
    write('solver.js', await library('solver'));
    write(THREADS_FILE, await library('solver/threads'));
  },

  async view() {
    write('view.js', await library('view'));
  },

  async element() {
    const script = await bundle('web/clock/index.js');
    write('clepsydra.js', script);
    say(`dist/clepsydra.js is ${gzipSync(script).length} bytes gzipped`);
  },

  async site() {
    const files = await pageFiles('web/site');
    write('clock.html', singleFile(files));
    for (const file of await pageFiles('web/lab')) files.set(...file);
    files.set('sw.js', await serviceWorker(files));
    writeFolder('site', files);
    writeFolder('site/toy', await toyFiles());
  },

  async wallpaper() {
    const files = await pageFiles('web/wallpaper');
    for (const [name, manifest] of Object.entries(manifests())) files.set(name, JSON.stringify(manifest, null, 2));
    files.set('preview.png', readFileSync(join(root, 'web/site/icon-512.png')));
    writeFolder('wallpaper', files);
  },

  types() {
    rmSync(join(root, 'dist/types'), { recursive: true, force: true });
    run(['node_modules/.bin/tsc', '--project', 'tools/build']);
    for (const name of ['clepsydra', 'solver'])
      write(`types/${name}.d.ts`, readFileSync(join(root, `web/${name}.d.ts`)));
  },

  async server() {
    write(
      'serve.js',
      await bundle('tools/bin.js', { format: 'esm', platform: 'node', target: 'node20', minify: false }),
    );
    chmodSync(join(root, 'dist/serve.js'), 0o755);
  },
};
