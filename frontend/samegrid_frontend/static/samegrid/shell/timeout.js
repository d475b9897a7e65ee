/**
 * A signal that aborts after `ms`. iOS 15 has no `AbortSignal.timeout`.
 * @param {number} ms
 */
export function timeout(ms) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}
