import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../shell.js';

/**
 * The result of a slow, pure step, kept in build/ for as long as its input, its code and the packages stay the same.
 * @template {string | Buffer} T
 * @param {T} input @param {(input: T) => Promise<string | Uint8Array>} make
 */
export async function memo(input, make) {
  const folder = join(root, 'build/memo');
  const packages = readFileSync(join(root, 'package-lock.json'));
  const path = join(folder, createHash('sha256').update(packages).update(String(make)).update(input).digest('hex'));
  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${path}.${process.pid}`, await make(input));
    renameSync(`${path}.${process.pid}`, path);
  }
  return readFileSync(path);
}
