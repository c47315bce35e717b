#!/usr/bin/env node
// npx clepsydra
import { preview } from './preview.js';
import { command } from './shell.js';

await command(preview);
