// Keeps the manual's measured tables current.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, root, say } from './shell.js';

/** Replaces the body of the table whose first line starts with `heading`. @param {string} page @param {string} heading @param {unknown[][]} rows */
export function rewriteTable(page, heading, rows) {
  const path = join(root, page);
  const lines = readFileSync(path, 'utf8').split('\n');
  const first = lines.findIndex((line) => line.startsWith(heading)) + 2;
  if (first < 2) throw new Failure(`${page} has no table that starts with "${heading}"`);
  const end = lines.findIndex((line, n) => n >= first && !line.startsWith('|'));
  lines.splice(first, end - first, ...rows.map((row) => `| ${row.join(' | ')} |`));
  writeFileSync(path, lines.join('\n'));
  say(`wrote the table in ${page}`);
}
