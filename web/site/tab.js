/** What the browser shows around the page. */

/**
 * Puts a timer in the tab's title.
 * @param {HTMLElement} clock
 */
export function followTimer(clock) {
  const { title } = document;
  clock.addEventListener('timerchange', (event) => {
    const timer = /** @type {CustomEvent<{ time: string, state: string, label: string } | null>} */ (event).detail;
    const left = timer?.time.replace(/^00:|^0/, '');
    document.title = timer ? `${left}${timer.state === 'running' ? '' : ` ${timer.label}`} · ${title}` : title;
  });
}

/**
 * Gives the browser's bars, and the page behind the clock, the clock's background.
 * @param {HTMLElement} clock
 */
export function followTheme(clock) {
  function paint() {
    const tank = clock.shadowRoot?.querySelector('[part~=tank]');
    if (!tank) return;
    const colour = getComputedStyle(tank).backgroundColor;
    document.documentElement.style.background = colour;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', colour);
  }
  // The clock applies its settings once the running script has made all its changes.
  const repaint = () => queueMicrotask(paint);
  clock.addEventListener('settingchange', repaint);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', repaint);
  repaint();
}
