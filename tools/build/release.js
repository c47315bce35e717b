import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { root, run } from '../shell.js';
import { readFolder } from './pages.js';

/** `npm pack` of dist/ as it stands: on a copy without the scripts, as npm 10 would build again. @param {string} folder */
function pack(folder) {
  const cwd = mkdtempSync(join(tmpdir(), 'clepsydra-'));
  try {
    const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    writeFileSync(join(cwd, 'package.json'), JSON.stringify({ ...manifest, scripts: undefined }, null, 2));
    const always = readdirSync(root).filter((name) => /^(README|LICENSE)/.test(name));
    for (const name of [...manifest.files, ...always]) cpSync(join(root, name), join(cwd, name), { recursive: true });
    const [{ filename }] = JSON.parse(run(['npm', 'pack', '--json', '--pack-destination', folder], { cwd }));
    renameSync(join(folder, filename), join(folder, 'clepsydra.tgz'));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Writes the site, with the downloads beside it, into a folder. @param {string} folder */
export function release(folder) {
  cpSync(join(root, 'dist/site'), folder, { recursive: true });
  for (const name of ['clepsydra.js', 'clock.html']) cpSync(join(root, 'dist', name), join(folder, name));
  for (const name of ['site', 'wallpaper']) {
    const files = Object.fromEntries(readFolder(join(root, 'dist', name)));
    writeFileSync(join(folder, `clepsydra-${name}.zip`), zipSync(files));
  }
  pack(folder);
}
