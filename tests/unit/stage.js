// A clock's settings and time with no browser: a stand-in element, storage and wall clock.
import { createSettings } from '../../web/settings/index.js';
import { createTime } from '../../web/time/index.js';

/** Installs an empty local storage, or one with these texts, and returns its contents. */
export function useStorage(entries = {}) {
  const items = new Map(Object.entries(entries));
  const value = { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
  Object.defineProperty(globalThis, 'localStorage', { value, configurable: true });
  return items;
}

/** A clock with this markup, opened at a real time that `clock.now` then sets. `events` lists its crossings. */
export function stage(attributes = {}, now = '2027-01-02T04:00:00Z') {
  const settings = createSettings();
  const clock = { settings, now: new Date(now).getTime(), events: [] };
  clock.time = createTime(settings, () => clock.now);
  for (const type of ['hour', 'midnight', 'refill', 'timerend']) {
    clock.time.addEventListener(type, ({ detail }) => clock.events.push([type, detail.late]));
  }
  for (const [name, text] of Object.entries(attributes)) settings.setAttribute(name, text);
  const host = {
    id: attributes.id ?? '',
    hasAttribute: (name) => name in attributes,
    getAttribute: (name) => attributes[name] ?? null,
    getRootNode: () => ({ querySelectorAll: () => [host] }),
  };
  settings.open(host);
  /** Lets real milliseconds pass, and reads the time. */
  clock.after = (milliseconds = 0) => {
    clock.now += milliseconds;
    return clock.time.read();
  };
  return clock;
}
