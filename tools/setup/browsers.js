// The browsers that tests and benchmarks drive.
import { existsSync } from 'node:fs';
import { run, which } from '../shell.js';
import { ensureSystem } from './system.js';

/** @param {string} name */
const macApp = (name) => [`/Applications/${name}.app/Contents/MacOS/${name}`].find((path) => existsSync(path));

export const chromiumPath = () =>
  process.env.CHROMIUM ||
  which('chromium', 'chromium-browser', 'google-chrome') ||
  macApp('Google Chrome') ||
  macApp('Chromium');

const hasChineseFont = () => process.platform !== 'linux' || (which('fc-list') && run(['fc-list', ':lang=zh-cn']));

export const ensureChromium = () =>
  ensureSystem([
    { name: 'Chromium (or set CHROMIUM to its path)', found: chromiumPath, apt: ['chromium'], brew: ['google-chrome'] },
    { name: 'a Chinese font', found: hasChineseFont, apt: ['fontconfig', 'fonts-noto-cjk', 'fonts-liberation'] },
  ]);
