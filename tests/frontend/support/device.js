/** A browser's local storage, and the tabs that share it. */
import { Shelf } from "#shell/play/shelf.js";
import { recordsIn } from "#shell/records.js";

export class Device {
  stored = new Map();
  blocked = false;
  full = false;
  /** Everything that any tab has told the player. */
  told = [];
  #tabs = [];

  /** The records as a new page sees them. */
  records() {
    const tab = new EventTarget();
    this.#tabs.push(tab);
    Object.defineProperty(tab, "localStorage", { get: () => this.#storageOf(tab) });
    return recordsIn(tab, (words) => this.told.push(words));
  }

  shelf(prefix = "") {
    return new Shelf(this.records(), prefix);
  }

  #storageOf(tab) {
    if (this.blocked) throw new DOMException("Denied", "SecurityError");
    return {
      getItem: (key) => this.stored.get(key) ?? null,
      removeItem: (key) => this.stored.delete(key),
      setItem: (key, text) => {
        if (this.full) throw new DOMException("Full", "QuotaExceededError");
        this.stored.set(key, text);
        for (const other of this.#tabs) {
          if (other !== tab) other.dispatchEvent(Object.assign(new Event("storage"), { key }));
        }
      },
    };
  }
}
