import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../shell.js';

/** The comments with which a bundle passes on the licences of the packages in it. @param {string[]} inputs its sources */
export function notices(inputs) {
  const folders = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  /** @type {Map<string, string[]>} */
  const namesByText = new Map();
  for (const folder of folders) {
    const { name, license, author } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
    const file = readdirSync(join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file
      ? readFileSync(join(root, folder, file), 'utf8')
      : `${license} licence, ${author?.name ?? author}`;
    namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  }
  return [...namesByText].map(([text, names]) => `/*! ${names.join(', ')}\n${text.trim()}\n*/\n`).join('');
}
