/** The settings in force, written out for someone else. */
import { NAMES, SETTINGS } from './table.js';

/** @param {import('./index.js').Settings} settings */
const differences = (settings) =>
  NAMES.map((name) => /** @type {[import('./table.js').Name, string]} */ ([name, settings.text(name)])).filter(
    ([name, text]) => text !== SETTINGS[name].initial || (settings.isChosen(name) && text),
  );

/**
 * The address of a standalone page with these settings.
 * @param {import('./index.js').Settings} settings
 * @param {string} address
 */
export function shareLink(settings, address) {
  const url = new URL(address);
  url.hash = '';
  url.search = `${new URLSearchParams(differences(settings))}`.replace(/%2F|%3A/g, decodeURIComponent);
  return url.href;
}

/**
 * The tag of an embed with these settings.
 * @param {import('./index.js').Settings} settings
 */
export const embedCode = (settings) =>
  `<water-clock${differences(settings)
    .map(([name, text]) => ` ${name}="${text.replace(/["&]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`)
    .join('')}></water-clock>`;
