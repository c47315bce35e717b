// The few ways in which the clock builds elements and sends events. No markup is parsed, so what a visitor typed stays text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Like a media element's events, these do not bubble: `error` would reach `window.onerror`. @param {EventTarget} target @param {string} type @param {unknown} [detail] */
export const emit = (target, type, detail) => target.dispatchEvent(new CustomEvent(type, { detail }));

/**
 * Calls back in a task of its own, which unlike a timer's is not put off in a hidden tab.
 * @param {() => void} callback
 */
export function queueTask(callback) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(0);
}

/**
 * Listens until a signal is aborted.
 * @param {EventTarget} target @param {string} types with spaces between them
 * @param {(event: any) => unknown} listener @param {AbortSignal} [signal] @param {AddEventListenerOptions} [options]
 */
export function listen(target, types, listener, signal, options) {
  for (const type of types.split(' ')) target.addEventListener(type, listener, { signal, ...options });
}
