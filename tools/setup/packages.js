import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, say } from '../shell.js';

/** @param {string} folder */
function manifest(folder) {
  const path = join(root, folder, 'package.json');
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
}

/** Installs the npm packages unless they are there. Modules that use one must be imported after this. */
export function ensurePackages() {
  const wanted = Object.entries(manifest('.').devDependencies);
  if (wanted.every(([name, version]) => manifest(`node_modules/${name}`).version === version)) return;
  say('installing npm packages');
  // `npm pack --dry-run` and `npm install --global` hand their flags down through the environment.
  run(['npm', 'ci', '--ignore-scripts', '--include=dev', '--no-dry-run', '--no-global'], { show: true });
}
