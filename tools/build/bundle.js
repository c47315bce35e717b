import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as esbuild from 'esbuild';
import { Failure, root } from '../shell.js';
import { notices } from './notices.js';

/** The oldest browsers in which the element shows the time. What they cannot parse is lowered, or fails the build. */
const TARGET = ['safari15', 'chrome100', 'firefox100'];

export const THREADS_FILE = 'solver-threads.js';

/** A regular expression that looks behind throws before Safari 16.4, even one made from a string. */
const LOOKBEHIND = /.{0,30}\(\?<[=!].{0,30}/;

/** esbuild escapes other characters everywhere but in regular expressions. @param {string} code */
const toAscii = (code) =>
  code.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Styles and shaders that JavaScript imports are text. imports.d.ts has the types. @type {esbuild.Plugin} */
const texts = {
  name: 'texts',
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await bundle(path), loader: 'text' }));
    // Comments and indents go. Lines stay, so that a driver's error names the right one.
    build.onLoad({ filter: /\.(glsl|vert|frag)$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/ *\/\/.*|^ +/gm, ''),
      loader: 'text',
    }));
  },
};

/** The code for threads is a file beside the solver's, and holds its worker's script as text. @type {esbuild.Plugin} */
const threads = {
  name: 'threads',
  setup(build) {
    build.onResolve({ filter: /^\.\/threads\/index\.js$/ }, () => ({ path: `./${THREADS_FILE}`, external: true }));
    build.onLoad({ filter: /worker\.js$/ }, async ({ path, suffix }) =>
      suffix === '?script' ? { contents: await bundle(path), loader: 'text' } : undefined,
    );
  },
};

/** @type {esbuild.Plugin} */
const libraries = {
  name: 'libraries',
  setup(build) {
    // Lit's build for Node is the same code, but harmless to import where there is no document.
    build.onLoad({ filter: /lit-html\/lit-html\.js$/ }, async ({ path }) => ({
      contents: await readFile(join(path, '../node/lit-html.js')),
    }));
    // twgl.js makes its cubes and spheres by calls that a bundler must be told it may drop.
    build.onLoad({ filter: /twgl-full\.module\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/= (?=createBuffer(Info)?Func\()/g, '= /* @__PURE__ */ '),
    }));
  },
};

/**
 * One minified file from a script or a style sheet and all that it imports. A script's default form, with no exports
 * and only ASCII, runs as a module and from a plain script tag alike, on a page of any encoding.
 * @param {string} entry
 * @param {esbuild.BuildOptions} [options]
 * @returns {Promise<string>}
 */
export async function bundle(entry, options) {
  const { outputFiles, metafile } = await esbuild
    .build({
      absWorkingDir: root,
      entryPoints: [entry],
      bundle: true,
      minify: !process.env.CLEPSYDRA_READABLE,
      format: 'iife',
      target: TARGET,
      supported: { 'regexp-unicode-property-escapes': true }, // esbuild asks for the very latest Unicode
      logOverride: { 'unsupported-regexp': 'error', 'unsupported-css-nesting': 'error' },
      plugins: entry.endsWith('.css') ? [] : [texts, threads, libraries],
      loader: { '.gz': 'binary' },
      legalComments: 'none',
      ...options,
      define: { 'process.env.NODE_ENV': '"production"', ...options?.define },
      metafile: true,
      write: false,
    })
    .catch(() => {
      throw new Failure(`${entry} does not bundle`); // esbuild has printed why
    });
  const [{ text }] = outputFiles;
  const lookbehind = options?.platform !== 'node' && text.match(LOOKBEHIND);
  if (lookbehind) throw new Failure(`${entry} has a lookbehind, which Safari 15 lacks: ${lookbehind[0]}`);
  return toAscii(text) + notices(Object.keys(metafile.inputs));
}
