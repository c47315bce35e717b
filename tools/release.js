// npm run release: writes what the Pages workflow publishes.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './build/index.js';
import { command, root, say } from './shell.js';

await command(async () => {
  await build();
  const { release } = await import('./build/release.js');
  const folder = join(root, 'build/release');
  rmSync(folder, { recursive: true, force: true });
  release(folder);
  say(`wrote ${folder}`);
});
