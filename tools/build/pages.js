// Turns a folder of web/ into the files of a page.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join, relative } from 'node:path';
import { root } from '../shell.js';
import { bundle } from './bundle.js';

/** @typedef {Map<string, string | Buffer>} Files contents by relative path */

const SCRIPT = /<script\b[^>]*\bsrc="([^"]+)"[^>]*><\/script>/g;
const LINK = /<link\b[^>]*\bhref="([^"]+)"[^>]*>/g;

/**
 * Every file of the folder as it is, except that JavaScript appears only as the bundles that its pages load.
 * @param {string} folder
 */
export async function pageFiles(folder) {
  /** @type {Files} */
  const files = new Map();
  for (const entry of readdirSync(join(root, folder), { recursive: true, withFileTypes: true })) {
    if (!entry.isFile() || ['.js', '.ts'].includes(extname(entry.name))) continue;
    const path = join(entry.parentPath, entry.name);
    const contents = readFileSync(path);
    files.set(relative(join(root, folder), path), contents);
    if (extname(path) !== '.html') continue;
    for (const [, script] of String(contents).matchAll(SCRIPT))
      files.set(join(script), await bundle(join(folder, script)));
  }
  return files;
}

/** The page with its scripts, styles and SVG icon inside it, and no link left for a browser to follow. @param {Files} files */
export function singleFile(files) {
  /** @param {string} path */
  const text = (path) => String(files.get(join(path)));
  return text('index.html')
    .replace(LINK, (tag, path) => {
      if (tag.includes('rel="stylesheet"')) return `<style>${text(path)}</style>`;
      return path.endsWith('.svg')
        ? `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(text(path))}">`
        : '';
    })
    .replace(SCRIPT, (_, path) => `<script type="module">${text(path)}</script>`);
}

/** The service worker, with the list of the site's files as Workbox takes it. @param {string} entry @param {Files} files */
export function serviceWorker(entry, files) {
  const list = [...files].map(([url, contents]) => ({
    url,
    revision: createHash('sha256').update(contents).digest('hex').slice(0, 16),
  }));
  return bundle(entry, {
    define: { 'process.env.NODE_ENV': '"production"', 'self.__WB_MANIFEST': JSON.stringify(list) },
  });
}
