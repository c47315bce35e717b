/** The standalone page: one clock, joined to the address bar and the tab. */
import '../clock/index.js';
import { followAddress } from './address.js';
import { workOffline } from './offline.js';
import { followTheme, followTimer } from './tab.js';

const clock = /** @type {HTMLElement} */ (document.querySelector('water-clock'));
followAddress(clock);
followTimer(clock);
followTheme(clock);
workOffline();
