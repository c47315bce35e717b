/** One clock's record in local storage. Storage that is blocked, full, damaged or newer is never an error. */

const VERSION = 1;

/** @typedef {'choices' | 'switches' | 'pin' | 'timers'} Section */

/**
 * @param {unknown} value
 * @returns {Record<string, unknown>} the value if it is a plain object, else an empty one
 */
export const asRecord = (value) => (value && typeof value === 'object' && !Array.isArray(value) ? { ...value } : {});

/** @param {string} key */
function load(key) {
  try {
    return asRecord(JSON.parse(localStorage.getItem(key) ?? ''));
  } catch {
    return {};
  }
}

/**
 * Whether a later release wrote the record. It is then neither read nor replaced.
 * @param {Record<string, unknown>} record
 */
const isNewer = ({ version }) => typeof version === 'number' && version > VERSION;

/**
 * The key of an element's record: by the value of `remember`, else its id, else its place among the page's clocks.
 * @param {Element} host
 */
export function keyOf(host) {
  const clocks = [.../** @type {ParentNode} */ (host.getRootNode()).querySelectorAll('water-clock[remember]')];
  const name = host.getAttribute('remember')?.replace(/^(true|remember)$/, '');
  return `clepsydra:${name || host.id || clocks.indexOf(host)}`;
}

/**
 * @param {string | null} key null for a clock that remembers nothing
 * @param {Section} section
 * @returns {Record<string, unknown>} unchecked
 */
export function recall(key, section) {
  const record = key ? load(key) : {};
  return asRecord(record.version === VERSION && record[section]);
}

/**
 * Changes some entries of a section and leaves the rest, which another tab may have written. Undefined removes one.
 * @param {string | null} key
 * @param {Section} section
 * @param {Record<string, unknown>} entries
 */
export function store(key, section, entries) {
  if (!key) return;
  const record = load(key);
  if (isNewer(record)) return;
  const merged = { ...asRecord(record[section]), ...entries };
  try {
    localStorage.setItem(key, JSON.stringify({ ...record, version: VERSION, [section]: merged }));
  } catch {
    // The choice still holds for this visit.
  }
}
