/**
 * Named events with a plain payload.
 * @template [Events=Record<string, unknown>] Each event's payload, by its name.
 */
export class Emitter {
  #target = new EventTarget();

  /**
   * @template {keyof Events & string} Type
   * @param {Type} type
   * @param {(payload: Events[Type]) => void} listener
   * @param {AbortSignal} [signal] Ends the subscription.
   */
  on(type, listener, signal) {
    const relay = (/** @type {Event} */ event) =>
      listener(/** @type {CustomEvent<Events[Type]>} */ (event).detail);
    this.#target.addEventListener(type, relay, { signal });
  }

  /**
   * @template {keyof Events & string} Type
   * @param {Type} type
   * @param {Events[Type]} [payload]
   */
  emit(type, payload) {
    this.#target.dispatchEvent(new CustomEvent(type, { detail: payload }));
  }
}
