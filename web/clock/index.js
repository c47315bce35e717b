// Defines <water-clock>. Importing this twice, or where there is no DOM, does nothing.
import { createElementClass } from './element.js';

if (globalThis.customElements && !customElements.get('water-clock')) {
  customElements.define('water-clock', createElementClass());
}
