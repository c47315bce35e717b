import { readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as esbuild from 'esbuild';
import { Failure, root } from '../shell.js';
import { SHORT_NAMES, shortenExports } from './exports.js';
import { minifyGlsl, shortenGlsl } from './glsl.js';
import { memo } from './memo.js';
import { notices } from './notices.js';

/** Zopfli's gzip is some 5% smaller than zlib's. @param {Buffer} bytes */
const gzipHard = async (bytes) => (await import('@gfx/zopfli')).gzipAsync(bytes, { numiterations: 60 });

/** esbuild escapes other characters everywhere but in regular expressions. @param {string} code */
export const toAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** What web/ imports besides JavaScript; tools/build/imports.d.ts has the types. @type {esbuild.Plugin} */
const assets = {
  name: 'assets',
  setup(build) {
    // Base64 hides repeats from gzip, so a module is compressed first: it then costs its own gzipped size.
    build.onResolve({ filter: /^#(wasm|gzip)\// }, ({ path }) => ({
      namespace: path.slice(1, 5),
      path: path.slice(6),
    }));
    build.onLoad({ filter: /./, namespace: 'gzip' }, async ({ path }) => ({
      contents: await memo(
        shortenExports(await readFile(join(root, `build/wasm/${path}.wasm`)), path === 'clock'),
        gzipHard,
      ),
      loader: 'base64',
    }));
    build.onLoad({ filter: /./, namespace: 'wasm' }, ({ path }) => ({
      contents: `import packed from '#gzip/${path}';
        const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
        export default () => new Response(new Response(bytes).body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();`,
    }));
    build.onLoad({ filter: /\.(glsl|vert|frag)$/ }, async ({ path }) => {
      const folder = dirname(path);
      const family = await Promise.all(
        (await readdir(folder)).sort().map((name) => readFile(join(folder, name), 'utf8')),
      );
      const source = await readFile(path, 'utf8');
      return {
        contents: minifyGlsl(process.env.CLEPSYDRA_READABLE ? source : shortenGlsl(source, family)),
        loader: 'text',
      };
    });
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundle(path, { plugins: [] }),
      loader: 'text',
    }));
  },
};

/**
 * One minified file from an entry and all that it imports. The default form, with no exports and only ASCII,
 * runs as a module and from a plain script tag alike, on a page of any encoding.
 * @param {string} entry @param {esbuild.BuildOptions} [options]
 */
export async function bundle(entry, options) {
  const { outputFiles, metafile } = await esbuild
    .build({
      absWorkingDir: root,
      entryPoints: [entry],
      bundle: true,
      minify: !process.env.CLEPSYDRA_READABLE,
      format: 'iife',
      target: ['es2022', 'safari16.4'],
      plugins: [assets],
      mangleProps: new RegExp(`^(${Object.keys(SHORT_NAMES).join('|')})$`),
      mangleCache: SHORT_NAMES,
      legalComments: 'none',
      ...options,
      define: { 'process.env.NODE_ENV': '"production"', ...options?.define },
      metafile: true,
      write: false,
    })
    .catch(() => {
      throw new Failure(`${entry} does not bundle`); // esbuild has printed why
    });
  return toAscii(outputFiles[0].text) + notices(Object.keys(metafile.inputs));
}
