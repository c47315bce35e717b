import { chromium } from 'playwright-core';
import { chromiumPath, ensureChromium } from './setup/browsers.js';

/**
 * Headless Chromium that reaches this machine only, with WebGL2 in software so that pictures are the same anywhere.
 * @param {string[]} [args]
 */
export function launchChromium(args = []) {
  ensureChromium();
  return chromium.launch({
    executablePath: chromiumPath(),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--disable-gpu-compositing',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE *localhost',
      ...args,
    ],
  });
}
