// The programs that building, linting and testing need. Each function installs what is missing.
import { fromConda } from './conda.js';
import { ensureSystem, program } from './system.js';

/** @param {string[]} pinned @param {import('./system.js').Need[]} otherwise */
function provide(pinned, otherwise) {
  const env = fromConda(pinned);
  if (!env) ensureSystem(otherwise);
  return env ?? process.env;
}

/** The environment in which to run `meson` and `emcc`. */
export const toolchain = () =>
  provide(
    ['emscripten=3.1.58', 'meson=1.12.0', 'ninja'],
    [program('emcc', 'emscripten'), program('meson'), program('ninja', 'ninja-build', 'ninja')],
  );

const LINTERS = {
  'clang-format': program('clang-format'),
  'clang-tidy': program('clang-tidy', 'clang-tidy', 'llvm'),
  actionlint: { ...program('actionlint'), name: 'actionlint (or micromamba, which fetches it)', apt: [] },
};

/**
 * The environment in which to run this linter. Clang is there for its built-in headers.
 * @param {keyof typeof LINTERS} name
 */
export const linter = (name) => provide(['clang-tools=19.1.7', 'clang=19.1.7', 'actionlint=1.7.12'], [LINTERS[name]]);

export const ensureNativeCompiler = () =>
  ensureSystem([program('cc', 'build-essential', 'gcc'), program('pkg-config', 'pkg-config', 'pkgconf')]);

/** What the tests of the packages run. */
export function ensureTestPrograms() {
  ensureNativeCompiler();
  ensureSystem([program('git'), program('openssl')]);
}
