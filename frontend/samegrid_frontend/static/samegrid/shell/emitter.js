/** Named events with a plain payload. */
export class Emitter {
  #target = new EventTarget();

  /**
   * @param {string} type
   * @param {(payload: any) => void} listener
   * @param {AbortSignal} [signal] Ends the subscription.
   */
  on(type, listener, signal) {
    const relay = (/** @type {Event} */ event) =>
      listener(/** @type {CustomEvent} */ (event).detail);
    this.#target.addEventListener(type, relay, { signal });
  }

  /**
   * @param {string} type
   * @param {unknown} [payload]
   */
  emit(type, payload) {
    this.#target.dispatchEvent(new CustomEvent(type, { detail: payload }));
  }
}
