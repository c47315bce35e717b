import { listen, queueTask } from '../../lib/dom.js';

/** What can move an element, other than scrolling, with no change to the DOM. */
const MOVES = 'resize load transitionrun transitionend animationstart toggle';

/** Follows the elements of the host page that a selector matches. With no selector it watches nothing. */
export class Matches {
  #window;
  #host;
  #onChange;
  #selector = '';
  /** @type {Document | ShadowRoot | undefined} */
  #root;
  /** @type {AbortController | undefined} */
  #watching;
  /** @type {Set<Element>} */
  #elements = new Set();
  #mutated = false;
  #sizes;
  #mutations;

  /**
   * @param {import('./context.js').Context} context
   * @param {(kind: 'scroll' | 'layout') => void} onChange they may have moved
   * @param {(element: Node) => boolean} isAfloat whether the clock itself moves an element, which is then no change
   */
  constructor({ window, host, signal }, onChange, isAfloat) {
    this.#window = window;
    this.#host = host;
    this.#onChange = onChange;
    this.#sizes = new window.ResizeObserver(() => onChange('layout'));
    this.#mutations = new window.MutationObserver((records) => {
      if (records.every(({ target, attributeName }) => attributeName === 'style' && isAfloat(target))) return;
      this.#mutated = true;
      onChange('layout');
    });
    listen(signal, 'abort', () => this.#stop());
  }

  get active() {
    return !!this.#watching;
  }

  /** The clock's own ancestors and children are passed over. */
  get elements() {
    if (this.#mutated) this.#match();
    return this.#elements;
  }

  /**
   * @param {string} selector matched in the tree that the clock is in now
   * @returns {'same' | 'good' | 'bad'}
   */
  select(selector) {
    const root = /** @type {Document | ShadowRoot} */ (this.#host.getRootNode());
    if (selector === this.#selector && root === this.#root) return 'same';
    this.#selector = selector;
    this.#root = root;
    this.#stop();
    this.#onChange('layout');
    if (!selector) return 'good';
    try {
      this.#match();
    } catch {
      return 'bad';
    }
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    for (const target of [this.#window, root]) {
      listen(target, MOVES, () => this.#onChange('layout'), signal, { capture: true });
      listen(target, 'scroll', () => this.#onChange('scroll'), signal, { capture: true });
    }
    this.#observe([this.#window.document.documentElement]);
    this.#mutations.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    return 'good';
  }

  #stop() {
    this.#watching?.abort();
    this.#watching = undefined;
    this.#sizes.disconnect();
    this.#mutations.disconnect();
    this.#elements.clear();
    this.#mutated = false;
  }

  #match() {
    const host = this.#host;
    const all = [...(this.#root?.querySelectorAll(this.#selector) ?? [])];
    const elements = new Set(all.filter((element) => !element.contains(host) && !host.contains(element)));
    const added = [...elements].filter((element) => !this.#elements.delete(element));
    if (added.length > 0) this.#observe(added);
    for (const gone of this.#elements) this.#sizes.unobserve(gone);
    this.#elements = elements;
    this.#mutated = false;
  }

  /**
   * Follows their sizes from the next task. To start inside a resize observer's callback would raise a loop error.
   * @param {Element[]} elements
   */
  #observe(elements) {
    queueTask(() => {
      const page = this.#window.document.documentElement;
      for (const element of elements) {
        if (element === page ? this.active : this.#elements.has(element)) this.#sizes.observe(element);
      }
    });
  }
}
