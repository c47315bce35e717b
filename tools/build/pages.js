// Turns a folder of web/ into the files of a page.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join, relative } from 'node:path';
import { root } from '../shell.js';
import { bundle } from './bundle.js';

/** @typedef {Map<string, string | Buffer>} Files contents by relative path */

const SCRIPT = /<script\b[^>]*\bsrc="([^"]+)"[^>]*><\/script>/g;
const ICON = /(<link rel="icon"[^>]*\bhref=")([^"]+)/;
const SITE_ONLY = /[ \t]*<!-- site -->[\s\S]*?<!-- \/site -->\n?/g;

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
 */
export async function pageFiles(folder) {
  const sources = readFolder(join(root, folder));
  /** @type {Files} */
  const files = new Map();
  for (const [path, contents] of sources) {
    if (['.js', '.ts'].includes(extname(path))) continue;
    files.set(path, contents);
    if (extname(path) !== '.html') continue;
    for (const [, script] of String(contents).matchAll(SCRIPT)) {
      if (sources.has(script)) files.set(script, await bundle(join(folder, script)));
    }
  }
  return files;
}

/** The site's front page with this script and its icon inside, and nothing that needs another file. @param {string} entry */
export async function singleFile(entry) {
  /** @param {string} path */
  const read = (path) => readFileSync(join(root, 'web/site', path), 'utf8');
  const script = await bundle(entry);
  return read('index.html')
    .replace(SITE_ONLY, '')
    .replace(ICON, (_, start, path) => `${start}data:image/svg+xml,${encodeURIComponent(read(path))}`)
    .replace(SCRIPT, () => `<script type="module">${script}</script>`);
}

/** The service worker, told which files are the site's. Its text changes whenever one of them does. @param {Files} files */
export function serviceWorker(files) {
  const hash = createHash('sha256');
  for (const contents of files.values()) hash.update(contents);
  const define = {
    SITE_FILES: JSON.stringify([...files.keys()]),
    SITE_VERSION: `"${hash.digest('hex').slice(0, 16)}"`,
  };
  return bundle('web/site/sw.js', { define });
}
