import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { Failure, root } from '../shell.js';
import { memo } from './memo.js';
import { notices } from './notices.js';

/** Drops comments and spare white space, keeping directives on lines of their own. @param {string} source */
export const minifyGlsl = (source) =>
  source
    .replace(/\/\/.*|\/\*[\s\S]*?\*\//g, ' ')
    .split(/^[ \t]*(#.*\n)/m)
    .map((part, index) =>
      index % 2
        ? `\n${part}`
        : part.replace(/\s+/g, ' ').replace(/(?<![-+]) (?=\W|$)|(?<=[^-+\w]|^) | (?![-+])(?<=[-+] )/g, ''),
    )
    .join('')
    .replace(/\n+/g, '\n')
    .trimStart();

/** Zopfli's gzip is some 5% smaller than zlib's. @param {Buffer} bytes */
const gzipHard = async (bytes) => (await import('@gfx/zopfli')).gzipAsync(bytes, { numiterations: 15 });

/** esbuild escapes other characters everywhere but in regular expressions. @param {string} code */
const toAscii = (code) =>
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
      contents: await memo(await readFile(join(root, `build/wasm/${path}.wasm`)), gzipHard),
      loader: 'binary',
    }));
    build.onLoad({ filter: /./, namespace: 'wasm' }, ({ path }) => ({
      contents: `import packed from '#gzip/${path}';
        export default () => new Response(new Response(packed).body.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();`,
    }));
    build.onLoad({ filter: /\.(glsl|vert|frag)$/ }, async ({ path }) => ({
      contents: minifyGlsl(await readFile(path, 'utf8')),
      loader: 'text',
    }));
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

/** Minifies a bundle again with Terser, which takes a second or two and saves 4% of its code. @param {string} script */
export async function squeeze(script) {
  if (process.env.CLEPSYDRA_READABLE) return script;
  const smaller = await memo(script, async (code) => {
    const { minify } = await import('terser');
    return (await minify(code, { ecma: 2020, compress: { passes: 2 }, format: { ascii_only: true } })).code ?? '';
  });
  return String(smaller);
}
