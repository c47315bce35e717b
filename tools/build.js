// npm run build [-- PART...]
import { build } from './build/index.js';
import { command } from './shell.js';

await command(() => build(process.argv.slice(2)));
