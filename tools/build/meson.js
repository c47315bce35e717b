import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureNativeCompiler, toolchain } from '../setup/programs.js';
import { root, run, say } from '../shell.js';

const CROSS_FILE = 'tools/emscripten.ini';

/** Sets a build folder up, afresh where it was made with other options or programs. @param {string} folder @param {string[]} options */
function configure(folder, options) {
  const env = toolchain();
  const stamp = join(root, folder, 'configured-with');
  const setting = JSON.stringify([
    root,
    options,
    readFileSync(join(root, CROSS_FILE), 'utf8'),
    run(['sh', '-c', 'command -v meson emcc'], { env }),
  ]);
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== setting) {
    say(`configuring ${folder}; a new toolchain first compiles its C library, for about a minute`);
    rmSync(join(root, folder), { recursive: true, force: true });
    run(['meson', 'setup', folder, ...options], { env });
    writeFileSync(stamp, setting);
  }
  return { cwd: join(root, folder), env };
}

export function buildWasm() {
  const output = run(['ninja'], configure('build/wasm', ['--cross-file', CROSS_FILE]));
  if (/\.[ch]:\d+.*warning:/.test(output)) say(output);
}

/** Builds the library and its tests under the sanitizers, and returns where and how to run Meson on them. */
export function buildNative() {
  ensureNativeCompiler();
  const native = configure('build/native', ['-Db_sanitize=address,undefined', '-Db_lundef=false', '-Ddebug=true']);
  run(['ninja'], native);
  return native;
}

/** The name and version of the compiler that makes the WebAssembly. */
export function wasmCompiler() {
  const macros = run(['emcc', '-dM', '-E', '-x', 'c', '/dev/null'], { env: toolchain() });
  const emscripten = run(['emcc', '-dumpversion'], { env: toolchain() }).trim();
  return `Emscripten ${emscripten}, Clang ${macros.match(/__clang_version__ "([\d.]+)/)?.[1]}`;
}
