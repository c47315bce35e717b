// The clock in Firefox and WebKitGTK. No driver is involved: the page reports over HTTP, and the test looks at the screen.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { firefoxPath, webkitPath } from '../../tools/setup/browsers.js';
import { decode, dist, PATIENCE } from '../browser/harness.js';
import { ELEMENT, isNoon, wetShare } from './noon.js';
import { emptyFolder, printed, start } from './outside.js';

const options = { skip: process.platform !== 'linux' && 'needs Xvfb' };
const [WIDTH, HEIGHT, FRAME] = [480, 270, 8];

// The picture holds the page's load event back until the test answers it.
const PAGE = `<!doctype html><meta charset="utf-8">
  <style>body { margin: 0 } water-clock { width: ${WIDTH}px; height: ${HEIGHT}px } div { float: left; border: ${FRAME}px solid #f0f }</style>
  <script>
    const tell = (what) => fetch('/tell?' + encodeURIComponent(what));
    addEventListener('ready', ({ target }) => tell('ready at ' + target.shadowRoot.querySelector('time').textContent), true);
    addEventListener('error', (event) => event.target.localName === 'img' || tell('error: ' + (event.detail ?? event).message), true);
    addEventListener('unhandledrejection', ({ reason }) => tell('error: ' + reason));
    onload = () => {
      const pin = document.querySelector('water-clock').shadowRoot.querySelector('[part~=pin]');
      for (let n = 0; n < 6; n++) pin.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', shiftKey: true }));
    };
  </script>
  <script src="/clepsydra.js"></script><div>${ELEMENT}</div><img hidden src="/hold">`;

/** Serves the page. It is Firefox's proxy too, and refuses whatever is meant for another host. */
async function servePage(t) {
  const told = [];
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const server = createServer(async ({ url }, response) => {
    if (url === '/') return response.setHeader('content-type', 'text/html').end(PAGE);
    if (url === '/clepsydra.js')
      return response.setHeader('content-type', 'text/javascript').end(readFileSync(join(dist, url)));
    if (url.startsWith('/tell?')) told.push(decodeURIComponent(url.slice(6)));
    if (url === '/hold') await released;
    response.writeHead(url.startsWith('/') ? 204 : 403).end();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  t.after(() => server.close().closeAllConnections());
  const { port } = server.address();
  return { port, url: `http://127.0.0.1:${port}/`, told, release };
}

function firefox(port, webgl2) {
  const profile = emptyFolder();
  const preferences = {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.dns.forceResolve': '127.0.0.1',
    'network.connectivity-service.enabled': false,
    'network.captive-portal-service.enabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'browser.preonboarding.enabled': false,
    'browser.aboutwelcome.enabled': false,
    'webgl.enable-webgl2': webgl2,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  return [firefoxPath(), '--no-remote', '--profile', profile];
}

const launch = (t, command, env) =>
  start(t, command, {
    stdio: 'ignore',
    env: { PATH: process.env.PATH, HOME: emptyFolder(), GSETTINGS_BACKEND: 'memory', NO_AT_BRIDGE: '1', ...env },
  });

/** Reads Xvfb's screen, an XWD file of 32-bit pixels. */
function readScreen(path) {
  const file = readFileSync(path);
  const [header, width, height, stride, colours] = [0, 4, 5, 12, 19].map((field) => file.readUInt32BE(4 * field));
  const at = (x, y) => {
    const pixel = header + 12 * colours + Math.floor(y) * stride + 4 * Math.floor(x);
    return [file[pixel + 2], file[pixel + 1], file[pixel]];
  };
  return { width, height, at };
}

/** The part of a screen inside the page's magenta frame, if that is showing. */
function clockOn(screen) {
  for (let top = 0; top < screen.height - HEIGHT - FRAME; top++) {
    for (let left = 0; left < 4 * FRAME; left++) {
      if (screen.at(left, top).slice(0, 3).join() !== '255,0,255') continue;
      return { width: WIDTH, height: HEIGHT, at: (x, y) => screen.at(left + FRAME + x, top + FRAME + y) };
    }
  }
}

async function until(what, holds, told) {
  for (const deadline = Date.now() + PATIENCE; !holds(); await sleep(100)) {
    assert.ok(Date.now() < deadline, `never saw ${what}; the page told of: ${told.join(', ')}`);
  }
}

const BROWSERS = {
  Firefox: ({ port, url }) => [...firefox(port, true), '--width', '640', '--height', '480', url],
  WebKitGTK: ({ url }) => [webkitPath(), url],
};

for (const [name, command] of Object.entries(BROWSERS)) {
  test(
    `in ${name} the water stands at noon's level, then runs to the side when keys turn gravity`,
    options,
    async (t) => {
      const page = await servePage(t);
      const folder = emptyFolder();
      const xvfb = start(t, [
        'Xvfb',
        '-displayfd',
        '1',
        '-nolisten',
        'tcp',
        '-screen',
        '0',
        '800x600x24',
        '-fbdir',
        folder,
      ]);
      launch(t, command(page), { DISPLAY: `:${await printed(xvfb, /\d+(?=\n)/)}` });
      const shows = (what, holds) =>
        until(
          what,
          () => {
            const clock = clockOn(readScreen(join(folder, 'Xvfb_screen0')));
            return clock && holds(clock);
          },
          page.told,
        );

      await until('the clock get ready', () => page.told.length > 0, page.told);
      await shows("noon's level", isNoon);
      page.release();
      await shows('the water at the right wall', (clock) => {
        const dry = clock.at(0.15 * WIDTH, 0.2 * HEIGHT);
        return wetShare(clock, 0.15 * WIDTH, dry) < 0.1 && wetShare(clock, 0.85 * WIDTH, dry) > 0.9;
      });
      assert.deepEqual(page.told, ['ready at 12:00:00']);
    },
  );
}

test('headless Firefox, with no WebGL2, shows the time over a still level and says why', options, async (t) => {
  const page = await servePage(t);
  const picture = join(emptyFolder(), 'page.png');
  const ended = once(
    launch(t, [...firefox(page.port, false), '--headless', '--window-size=640,480', '--screenshot', picture, page.url]),
    'exit',
  );
  await until('the clock get ready', () => page.told.includes('ready at 12:00:00'), page.told);
  await until('the reason', () => page.told.some((line) => /^error: .*WebGL/.test(line)), page.told);
  page.release();
  await ended;
  assert.ok(isNoon(clockOn(decode(readFileSync(picture)))), "the level is not noon's");
});
