import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import test from 'node:test';
import { dist, serve } from '../browser/harness.js';
import { assertNoon, QUERY } from './noon.js';
import { printed, start } from './outside.js';

const SERVER = join(dist, 'serve.js');
const address = (t, ...options) => printed(start(t, [SERVER, ...options]), /https?:\S+\/(?=\n)/);

test('--https gives the secure context that tilt needs', async (t) => {
  const url = await address(t, '--https', '--host', '127.0.0.1', '--port', '0');
  assert.match(url, /^https:/);
  // Chromium runs no service worker under a certificate that it does not trust.
  const page = await assertNoon(t, url + QUERY, { ignoreHTTPSErrors: true, allow: /SSL certificate error/ });
  assert.equal(await page.evaluate(() => isSecureContext), true);
});

test('a second server finds a port of its own, and both serve the site alone', async (t) => {
  const urls = [await address(t), await address(t)];
  assert.notEqual(urls[0], urls[1]);
  for (const url of urls) {
    assert.match(await (await fetch(url)).text(), /<water-clock/);
    for (const path of ['missing.html', '..%2fserve.js', '%'])
      assert.equal((await fetch(url + path)).status, 404, path);
  }
});

test('a wrong option is refused by name', async (t) => {
  const { port } = await serve(t);
  const refusals = [
    [['--port', 'eighty'], /--port .*"eighty"/],
    [['--port', '70000'], /--port .*"70000"/],
    [['--port', `${port}`], new RegExp(`cannot listen on port ${port}`)],
    [['--prot', '80'], /--prot/],
  ];
  for (const [options, message] of refusals) {
    const { status, stderr } = spawnSync(SERVER, options, { encoding: 'utf8', timeout: 60_000 });
    assert.equal(status, 1);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /\n\s+at /);
  }
});
