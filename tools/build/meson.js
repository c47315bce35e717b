import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { ensureNativeCompiler, toolchain } from '../setup/programs.js';
import { ensureSystem, program } from '../setup/system.js';
import { root, run, say, which } from '../shell.js';
import { declarations } from './declarations.js';
import { layoutModule } from './layout.js';

const CROSS_FILE = 'tools/emscripten.ini';

/** Sets a build folder up, afresh where it was made with other options or programs. @param {string} folder @param {string[]} options */
function configure(folder, options, env = toolchain()) {
  const stamp = join(root, folder, 'configured-with');
  const setting = JSON.stringify([
    root,
    options,
    readFileSync(join(root, CROSS_FILE), 'utf8'),
    run(['sh', '-c', 'command -v meson emcc'], { env }),
  ]);
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== setting) {
    say(`configuring ${folder}; the first build can take a minute`);
    rmSync(join(root, folder), { recursive: true, force: true });
    run(['meson', 'setup', folder, ...options], { env });
    writeFileSync(stamp, setting);
  }
  return { cwd: join(root, folder), env };
}

/**
 * Runs Clang on src/wasm/'s source with the flags that Meson gives it.
 * @param {ReturnType<typeof configure>} place @returns {import('./declarations.js').Compile}
 */
function compilerOfExports(place) {
  /** @type {{ file: string, command: string }[]} */
  const commands = JSON.parse(readFileSync(join(place.cwd, 'compile_commands.json'), 'utf8'));
  const [{ file, command }] = commands.filter(({ file }) => file.endsWith('src/wasm/exports.c'));
  const flags = command.match(/(?<= '?)-(I|D|m|std)[^ ']+/g) ?? [];
  return (more, input = '') =>
    run(['emcc', ...flags, ...more, '-x', 'c', '-'], { ...place, input: `#include "${file}"\n${input}` });
}

const GENERATED = join(root, 'web/solver/generated');

/**
 * The bundles hold a module as base64, which hides its repeats from a server's compression. So it is packed first.
 * @param {string} name
 * @param {Buffer} bytes
 */
async function pack(name, bytes) {
  const packed = join(GENERATED, `${name}.wasm.gz`);
  if (existsSync(packed) && gunzipSync(readFileSync(packed)).equals(bytes)) return;
  const { gzipAsync } = await import('@gfx/zopfli');
  writeFileSync(packed, await gzipAsync(bytes, {}));
}

/** Builds the module for one thread and that for shared memory, and writes them and their layout into GENERATED. */
export async function buildWasm() {
  const place = configure('build/wasm', ['--cross-file', CROSS_FILE]);
  const output = run(['ninja'], place);
  if (/\.[ch]:\d+.*warning:/.test(output)) say(output);

  const [solver, shared] = ['solver', 'shared'].map((name) => readFileSync(join(place.cwd, `src/wasm/${name}.wasm`)));
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(shared)).map(({ name }) => name);
  const functions = exported.filter((name) => name.startsWith('clep_'));
  mkdirSync(GENERATED, { recursive: true });
  writeFileSync(join(GENERATED, 'layout.js'), layoutModule(declarations(compilerOfExports(place), functions)));
  await pack('solver', solver);
  await pack('shared', shared);
}

/** Builds the library and its tests under the sanitizers, and returns where and how to run Meson on them. */
export function buildNative() {
  ensureNativeCompiler();
  const native = configure('build/native', ['-Db_sanitize=address,undefined', '-Db_lundef=false', '-Ddebug=true']);
  run(['ninja'], native);
  return native;
}

/** Builds the test of threads under the thread sanitizer, which cannot join the others, and returns its path. */
export function buildRaceTest() {
  ensureNativeCompiler();
  const options = ['-Db_sanitize=thread', '-Db_lundef=false', '-Ddebug=true', '-Doptimization=1'];
  const place = configure('build/races', options);
  run(['ninja', 'tests/c/threads_test'], place);
  return join(place.cwd, 'tests/c/threads_test');
}

/** Builds the library as its users do, and returns its folder. @param {string} compiler */
export function buildLibrary(compiler) {
  ensureSystem([program(compiler)]);
  const place = configure(`build/${compiler}`, [], { ...toolchain(), CC: which(compiler) });
  run(['meson', 'compile', 'clepsydra:shared_library'], place);
  return place.cwd;
}

/** The name and version of the compiler that makes the WebAssembly. */
export function wasmCompiler() {
  const macros = run(['emcc', '-dM', '-E', '-x', 'c', '/dev/null'], { env: toolchain() });
  const emscripten = run(['emcc', '-dumpversion'], { env: toolchain() }).trim();
  return `Emscripten ${emscripten}, Clang ${macros.match(/__clang_version__ "([\d.]+)/)?.[1]}`;
}
