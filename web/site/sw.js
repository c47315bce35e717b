/**
 * The service worker. It answers for the site's own files and for nothing else in its scope. It asks the network
 * first, because a page edited by hand changes with no build to announce it.
 */
import { clientsClaim, copyResponse } from 'workbox-core';
import { registerRoute } from 'workbox-routing';
import { NetworkFirst } from 'workbox-strategies';

/**
 * The part of a worker's scope that is used here; the build supplies the list of files.
 * @typedef {object} WorkerScope
 * @property {{ url: string }[]} __WB_MANIFEST
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: ExtendableEvent) => void) => void} addEventListener
 */

/** @typedef {import('workbox-core').RouteHandlerCallbackOptions['event']} ExtendableEvent */

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
const folder = new URL('./', location.href);
const files = new Set(
  /** @type {WorkerScope} */ (/** @type {unknown} */ (self)).__WB_MANIFEST.map(({ url }) => new URL(url, folder).href),
);

/** Named for the folder, so that two copies of the site on one origin keep apart. */
const cacheName = `clepsydra ${folder.pathname}`;

/**
 * The file of the site that an address means, if any. Some hosts serve `lab.html` as `lab`.
 * @param {string} address
 */
function fileAt(address) {
  const bare = address.replace(/[?#].*/, '');
  return [bare, `${bare}index.html`, `${bare}.html`].find((file) => files.has(file));
}

const strategy = new NetworkFirst({
  cacheName,
  networkTimeoutSeconds: 3,
  plugins: [
    {
      // Static hosts let browsers reuse a file for minutes or days without asking.
      requestWillFetch: async ({ request }) => new Request(request, { cache: 'no-cache' }),
      async fetchDidSucceed({ response }) {
        if (response.status >= 500) throw new Error(`${response.url} answered ${response.status}`);
        return response;
      },
      cacheKeyWillBeUsed: async ({ request }) => fileAt(request.url) ?? request,
      // A browser refuses a page that is marked as redirected.
      cacheWillUpdate: async ({ response }) =>
        response.status !== 200 ? null : response.redirected ? copyResponse(response) : response,
    },
  ],
});

registerRoute(({ url }) => fileAt(url.href), strategy);

worker.addEventListener('install', (event) => {
  // A file that the owner has deleted must not keep the rest from working offline.
  event.waitUntil(Promise.allSettled([...files].flatMap((request) => strategy.handleAll({ event, request }))));
  worker.skipWaiting();
});

worker.addEventListener('activate', (event) => event.waitUntil(dropOldFiles()));
clientsClaim();

async function dropOldFiles() {
  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) if (!files.has(request.url)) await cache.delete(request);
}
