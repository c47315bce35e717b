// Turns a folder of web/ into the files of a page.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join, relative } from 'node:path';
import { root } from '../shell.js';
import { bundle } from './bundle.js';

/** @typedef {Map<string, string | Buffer>} Files contents by relative path */

const SCRIPT = /<script\b[^>]*\bsrc="([^"]+)"[^>]*><\/script>/g;
const LINK = /[ \t]*<link\b[^>]*\bhref="([^"]+)"[^>]*>\n?/g;
const SITE_ONLY = /<a data-site-only\b.*?<\/a>/g;

/** Everything under a folder. @param {string} folder @returns {Map<string, Buffer>} */
export function readFolder(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.sort().map((path) => [relative(folder, path), readFileSync(path)]));
}

/**
 * Every file of the folder as it is, except that JavaScript appears only as the bundles that its pages load.
 * @param {string} folder
 * @param {(script: string) => string | Promise<string>} [finish] is applied to each bundle
 */
export async function pageFiles(folder, finish = String) {
  const sources = readFolder(join(root, folder));
  /** @type {Files} */
  const files = new Map();
  for (const [path, contents] of sources) {
    if (['.js', '.ts'].includes(extname(path))) continue;
    files.set(path, contents);
    if (extname(path) !== '.html') continue;
    for (const [, script] of String(contents).matchAll(SCRIPT)) {
      if (sources.has(script)) files.set(script, await finish(await bundle(join(folder, script))));
    }
  }
  return files;
}

/** The page with its scripts, styles and SVG icon inside it, and no link to a file beside it. @param {Files} files */
export function singleFile(files) {
  /** @param {string} path */
  const text = (path) => String(files.get(path));
  return text('index.html')
    .replace(SITE_ONLY, '')
    .replace(LINK, (tag, path) => {
      if (path.endsWith('.css')) return `<style>${text(path)}</style>\n`;
      return path.endsWith('.svg') ? tag.replace(path, `data:image/svg+xml,${encodeURIComponent(text(path))}`) : '';
    })
    .replace(SCRIPT, (_, path) => `<script type="module">${text(path)}</script>`);
}

/** The service worker, with the site's files listed as Workbox takes them. @param {Files} files */
export function serviceWorker(files) {
  const list = [...files].map(([url, contents]) => ({
    url,
    revision: createHash('sha256').update(contents).digest('hex').slice(0, 16),
  }));
  return bundle('web/site/sw.js', { define: { 'self.__WB_MANIFEST': JSON.stringify(list) } });
}
