import { chromium } from 'playwright-core';
import { chromiumPath, ensureChromium } from './setup/browsers.js';

/** Headless Chromium with WebGL2 in software, so that pictures are the same on any machine. @param {string[]} [args] */
export function launchChromium(args = []) {
  ensureChromium();
  return chromium.launch({
    executablePath: chromiumPath(),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--disable-gpu-compositing',
      '--disable-quic',
      ...args,
    ],
  });
}
