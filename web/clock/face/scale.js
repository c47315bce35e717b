// The scale at the tank's edge, against which the level is read.
import { html, render } from 'lit/html.js';

/** @import { Mark } from '../../time/marks.js' */
/** @import { Gauge } from '../model/gauge.js' */

/** Pixels that a label keeps from the floor and the top edge, and from the next label. */
const EDGE = 8;
const SPACING = 20;

export class Scale {
  #element;
  /** Holds the marks while they are hidden: a phone in the hand passes through plumb again and again. */
  #parked = new DocumentFragment();
  /** What the marks were laid out for. @type {{ marks?: Mark[], gauge?: Gauge, sunk?: number }} */
  #shown = {};

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /**
   * @param {Mark[]} marks
   * @param {Gauge} gauge
   * @param {number} share of the water that is left
   * @param {number} top of the tank; a new one comes with a new gauge
   */
  show(marks, gauge, share, top) {
    if (this.#parked.firstChild) this.#element.append(this.#parked);
    let sunk = 0;
    for (let n = 0; n < marks.length; n++) if (marks[n].share < share) sunk++;
    const shown = this.#shown;
    if (marks === shown.marks && gauge === shown.gauge && sunk === shown.sunk) return;
    this.#shown = { marks, gauge, sunk };
    render(rowsOf(marks, gauge, share, top), this.#element);
  }

  hide() {
    while (this.#element.firstChild) this.#parked.append(this.#element.firstChild);
  }
}

/**
 * Labels the major marks, leaving out any label that would crowd the last or be cut by an edge.
 * @param {Mark[]} marks
 * @param {Gauge} gauge
 * @param {number} left the share of the water
 * @param {number} top of the tank
 */
function rowsOf(marks, gauge, left, top) {
  let labelled = Infinity;
  return marks.map(({ share, label, major }) => {
    const height = gauge.level(share);
    const fits = major && height > EDGE && height < top - EDGE && Math.abs(height - labelled) > SPACING;
    if (fits) labelled = height;
    const kind = `${major ? 'major' : ''} ${share < left ? 'sunk' : ''}`;
    return html`<div class=${kind} .style=${`bottom: ${height}px`}>${fits && label ? html`<span>${label}</span>` : ''}</div>`;
  });
}
