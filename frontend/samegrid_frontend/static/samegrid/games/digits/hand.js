/** What the player has chosen: the cells, the digit, and whether it is a note. */
import { settings } from "../../shell/settings.js";

/** The armed digit while, with digit-first entry, a tap erases. */
export const ERASER = 0;

export class Hand {
  /** @type {number[]} Never empty. The cursor is on the last. */
  chosen;
  armed = 1;
  noting = false;
  #onChange;

  /**
   * @param {number} index
   * @param {() => void} onChange
   */
  constructor(index, onChange) {
    this.chosen = [index];
    this.#onChange = onChange;
  }

  get cursor() {
    return this.chosen[this.chosen.length - 1];
  }

  get hasSeveral() {
    return this.chosen.length > 1;
  }

  /** One digit is seldom right in several cells, so there it is always a note. */
  get writesNotes() {
    return this.noting || this.hasSeveral;
  }

  get erases() {
    return settings.digitFirst && this.armed === ERASER;
  }

  /** @param {Partial<Pick<Hand, "chosen" | "armed" | "noting">>} changes */
  change(changes) {
    Object.assign(this, changes);
    this.#onChange();
  }

  /** @param {number} index */
  choose(index) {
    this.change({ chosen: [index] });
  }

  /** @param {number} index */
  add(index) {
    if (index !== this.cursor) this.change({ chosen: [...this.#allBut(index), index] });
  }

  /** @param {number} index */
  toggle(index) {
    if (!this.chosen.includes(index)) this.add(index);
    else if (this.hasSeveral) this.change({ chosen: this.#allBut(index) });
  }

  /** @param {number} index */
  #allBut(index) {
    return this.chosen.filter((other) => other !== index);
  }
}
