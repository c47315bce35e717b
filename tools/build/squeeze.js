// The last pass over a bundle of the clock: shorter names for its private properties, and two more minifiers.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from '@swc/core';
import { parse } from 'acorn';
import { transform } from 'esbuild';
import uglify from 'uglify-js';
import { SETTINGS } from '../../web/settings/table.js';
import { root } from '../shell.js';
import { toAscii } from './bundle.js';
import { memo } from './memo.js';

/** The keys in local storage, which must mean the same to every release. */
const STORED = ['version', 'tilt', 'awake', 'left', 'since', 'running'];
/** TypeScript's declarations of the language and the browser, against which the source is checked. */
const LIBRARY = `node_modules/@typescript/typescript-${process.platform}-${process.arch}/lib`;

/** @param {string} path */
const source = (path) => readFileSync(join(root, path), 'utf8');

/** The members and parameters in a file of type declarations. @param {string} path */
const declaredIn = (path) => source(path).match(/(?<=^ +(?:readonly |get |set )?|[{;] )\w+(?=\??[:(<])/gm) ?? [];

const platformNames = () =>
  readdirSync(join(root, LIBRARY))
    .filter((name) => /^lib\.(dom|es\d).*\.d\.ts$/.test(name))
    .flatMap((name) => declaredIn(join(LIBRARY, name)));

/** What pages, storage and the table of settings know by name. */
const publicNames = () => [
  ...Object.entries(SETTINGS).flatMap(([name, { choices = [] }]) => [name, ...choices]),
  ...declaredIn('web/clepsydra.d.ts'),
  ...propertiesOf(source('web/solver/fluid.js')).defined,
  ...STORED,
];

/** The property names that a script writes in an object or a class, those that it reads, and its strings. @param {string} script */
function propertiesOf(script) {
  /** @type {Record<'defined' | 'read' | 'strings', Set<string>>} */
  const { defined, read, strings } = { defined: new Set(), read: new Set(), strings: new Set() };
  /** @param {Set<string>} names @param {any} node */
  const add = (names, { key, property = key, computed }) =>
    !computed && property?.type === 'Identifier' && names.add(property.name);
  JSON.stringify(parse(script, { ecmaVersion: 'latest', sourceType: 'module' }), (_, node) => {
    if (node?.type === 'Literal') return void strings.add(node.value);
    if (node?.type === 'MemberExpression') add(read, node);
    if (node?.type === 'ObjectPattern') for (const member of node.properties) add(read, member);
    if (node?.type === 'ObjectExpression') for (const member of node.properties) add(defined, member);
    if (node?.type === 'ClassBody') for (const member of node.body) add(defined, member);
    return node;
  });
  return { defined, read, strings };
}

/**
 * The properties that only a script itself can care about. It both defines them and reads them by name, so they are
 * not made for others or got from them; no string spells them, so they are not looked up; and they are neither public
 * nor the platform's.
 * @param {string} script
 */
export function privateNames(script) {
  const { defined, read, strings } = propertiesOf(script);
  const kept = new Set([...strings, ...platformNames(), ...publicNames()]);
  return [...defined].filter((name) => read.has(name) && !kept.has(name));
}

/** @param {string} script */
export async function squeeze(script) {
  if (process.env.CLEPSYDRA_READABLE) return script;
  const mangleProps = new RegExp(`^(${privateNames(script).join('|')})$`);
  const { code } = await transform(script, { mangleProps, minify: true });
  const smaller = await memo(code, async (input) => {
    // SWC makes the functions alike, which gzip rewards. UglifyJS then shares variables, and inlines what is used once.
    const alike = await minify(input, { ecma: 2022, compress: { passes: 3 } });
    const result = uglify.minify(alike.code, { compress: { passes: 2, inline: false } });
    if (result.error) throw result.error;
    return result.code;
  });
  return toAscii(String(smaller));
}
