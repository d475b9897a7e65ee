/** Asks the browser for push, and says what stands in the way. */
import { browserSubscription } from "../../shell/push.js";

/** @returns {"http" | "install" | "unable" | "blocked" | null} */
export function obstacle() {
  if (!isSecureContext) return "http";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window)) {
    // An iPad calls itself a Mac.
    const isIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
    return isIos && !matchMedia("(display-mode: standalone)").matches ? "install" : "unable";
  }
  return Notification.permission === "denied" ? "blocked" : null;
}

/**
 * Call it straight from a press, or Safari will not ask.
 * @param {string} key The site's, in base64url.
 * @returns {Promise<PushSubscription | null>} Null if the player does not allow it.
 */
export async function subscribeBrowser(key) {
  if ((await Notification.requestPermission()) !== "granted") return null;
  // An earlier one may be another player's, or for another key.
  await (await browserSubscription())?.unsubscribe();
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}
