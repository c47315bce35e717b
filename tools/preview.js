// Serves the built site: the body of `npm start` and of `npx clepsydra`.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { serve } from './server.js';
import { Failure, root, run } from './shell.js';

const USUAL_PORT = 8640;

const USAGE = `Serves the water clock.

  --port N        the port (${USUAL_PORT}, or a free one where that is taken)
  --https         serve to the local network over HTTPS, which a phone needs for tilt; uses openssl
  --host ADDRESS  the address to listen on (this machine alone; with --https, every address)`;

/** A self-signed certificate whose key is kept in memory only. */
function certificate() {
  const cwd = mkdtempSync(join(tmpdir(), 'clepsydra-'));
  try {
    run('openssl req -x509 -newkey rsa:2048 -nodes -days 30 -subj /CN=clepsydra -keyout key -out cert'.split(' '), {
      cwd,
    });
    return { key: readFileSync(join(cwd, 'key')), cert: readFileSync(join(cwd, 'cert')) };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** The names under which a server that listens on `host` is reached. @param {string} host */
function namesOf(host) {
  if (host !== '0.0.0.0') return [host === '127.0.0.1' ? 'localhost' : host.includes(':') ? `[${host}]` : host];
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return [
    'localhost',
    ...addresses.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address),
  ];
}

/** Reads the command line and starts the server. */
export async function preview() {
  const { values } = parseArgs({
    options: {
      port: { type: 'string' },
      host: { type: 'string' },
      https: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  const asked = values.port?.normalize('NFKC').trim() ?? String(USUAL_PORT);
  if (!/^\d+$/.test(asked) || Number(asked) > 65535)
    throw new Failure(`--port must be from 0 to 65535, not "${values.port}"`);
  const host = values.host?.trim() || (values.https ? '0.0.0.0' : '127.0.0.1');
  const tls = values.https ? certificate() : undefined;

  /** @param {number} port */
  const listen = (port) => serve(join(root, 'dist/site'), { port, host, tls });
  const { port } = await listen(Number(asked)).catch((error) => {
    if (error.code === 'EADDRINUSE' && values.port === undefined) return listen(0);
    throw new Failure(`cannot listen on port ${asked} of ${host}: ${error.message}`);
  });
  for (const name of namesOf(host)) console.log(`The clock is at ${tls ? 'https' : 'http'}://${name}:${port}/`);
  if (tls) console.log('The certificate is self-signed, so the browser will ask you to accept it.');
}
