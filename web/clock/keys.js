import { listen } from '../dom.js';

/** Pin steps right and up for each arrow. @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * Follows keys pressed on the pin, or on a page that is nothing but the clock.
 * @param {object} options
 * @param {HTMLElement} options.host
 * @param {HTMLElement} options.pin
 * @param {AbortSignal} options.signal
 * @param {(right: number, up: number) => void} options.onMove
 * @param {(direction: number) => void} options.onTurn 1 turns gravity to the right
 * @param {() => void} options.onReset
 * @param {() => void} options.onPause
 */
export function watchKeys({ host, pin, signal, onMove, onTurn, onReset, onPause }) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const arrow = ARROWS[event.key];
    if (arrow && !event.shiftKey) onMove(...arrow);
    else if (arrow?.[0]) onTurn(arrow[0]);
    else if (event.key === 'Home') onReset();
    else if (event.key !== ' ') return;
    else if (!event.repeat) onPause();
    event.preventDefault();
  }
  listen(pin, 'keydown', press, signal);
  listen(
    window,
    'keydown',
    (event) => event.target === document.body && host.hasAttribute('standalone') && press(event),
    signal,
  );
}
