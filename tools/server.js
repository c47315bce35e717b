import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import { lookup } from 'mrmime';
import sirv from 'sirv';

/**
 * @typedef {object} ServerOptions
 * @property {number} [port] a free one by default
 * @property {string} [host] the address to listen on; this machine alone by default
 * @property {Record<string, string>} [headers] sent with every response
 * @property {Record<string, string | Uint8Array>} [files] contents by URL path, served ahead of the folder
 * @property {{ key: Buffer, cert: Buffer }} [tls]
 */

/** Serves a folder of static files. @param {string} folder @param {ServerOptions} [options] */
export async function serve(folder, { port = 0, host = '127.0.0.1', headers = {}, files = {}, tls } = {}) {
  const fromFolder = sirv(folder, { dev: true, etag: true });
  const server = tls ? https.createServer(tls) : http.createServer();
  server.on('request', (request, response) => {
    const path = (request.url ?? '').split('?')[0];
    const given = Object.hasOwn(files, path);
    if (given) response.setHeader('content-type', lookup(path) ?? 'text/html; charset=utf-8');
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (given) response.end(files[path]);
    else fromFolder(request, response);
  });
  await once(server.listen(port, host), 'listening');
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address()).port;
  return {
    server,
    port: bound,
    url: `${tls ? 'https' : 'http'}://${host}:${bound}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
