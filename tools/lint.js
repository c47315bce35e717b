// npm run lint [-- PATH...] runs the static checks; npm run format [-- PATH...] mends what the formatters can.
import { parseArgs } from 'node:util';
import { ensurePackages } from './setup/packages.js';
import { command, pick } from './shell.js';
import { CHECKS } from './test/checks.js';

await command(async () => {
  const { values, positionals } = parseArgs({ options: { write: { type: 'boolean' } }, allowPositionals: true });
  ensurePackages();
  for (const [, check] of pick(CHECKS, values.write ? ['biome', 'clang-format'] : [])) {
    await command(() => check({ write: values.write, paths: positionals }));
  }
});
