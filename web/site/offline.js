/** Registers the site's service worker, from any of its pages. */

export async function workOffline() {
  // The single-file clock has no manifest, and no worker beside it.
  if (!document.querySelector('link[rel=manifest]') || !location.protocol.startsWith('http')) return;
  const script = new URL('sw.js', location.href);
  try {
    // A folder has one worker. If another program's is there already, it stays.
    const present = await navigator.serviceWorker.getRegistration();
    const taken = present?.scope === new URL('./', script).href && present.active?.scriptURL !== script.href;
    if (!taken || !present.active) await navigator.serviceWorker.register(script);
  } catch {
    // Without HTTPS, or with storage blocked, there are no workers, and the site simply needs its network.
  }
}
