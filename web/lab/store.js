/** The lab's state, kept in the address bar, and the views that follow it. */
import { recall } from '../settings/storage.js';
import { SETTINGS as CLOCK, parse } from '../settings/table.js';
import { readLink, writeLink } from './link.js';
import { readValue } from './settings.js';
import { WORDS } from './words.js';

/** @import { Methods, State } from './settings.js' */

/** Where index.html's clock keeps the visitor's choices. */
const CLOCK_RECORD = 'clepsydra:clepsydra';
/** Milliseconds. Browsers refuse to change the address as often as a slider moves. */
const ADDRESS_DELAY = 300;

/** The visitor's choice for the clock, or else the default. @template {'lang' | 'theme'} N @param {N} name */
function clockSetting(name) {
  const text = `${recall(CLOCK_RECORD, 'choices')[name]}`;
  return parse(name, typeof readValue(CLOCK[name], name, text) === 'object' ? '' : text);
}

export class Store {
  /** @type {(() => void)[]} */
  #views = [];
  #timer = 0;
  #inherited = {
    lang: clockSetting('lang'),
    theme: clockSetting('theme'),
    paused: matchMedia('(prefers-reduced-motion: reduce)').matches,
  };
  #chosen;
  /** The solver's defaults, once the worker has told them. @type {Methods | undefined} */
  defaults;

  constructor() {
    const { state, problems } = readLink(location.search);
    this.#chosen = state;
    /** What could not be read in the link. */
    this.problems = problems;
  }

  get state() {
    return { ...this.#inherited, ...this.#chosen };
  }

  get words() {
    return WORDS[this.state.lang];
  }

  get link() {
    return new URL(`?${writeLink(this.#chosen)}`, location.href).href;
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    this.#chosen = { ...this.#chosen, ...changes };
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => history.replaceState(null, '', this.link), ADDRESS_DELAY);
    this.notify();
  }

  /** Runs a view now, and after every change. @param {() => void} view */
  bind(view) {
    this.#views.push(view);
    view();
  }

  notify() {
    for (const view of this.#views) view();
  }
}
