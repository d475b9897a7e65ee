/** The browser's own side of a push subscription. */

const registration = async () => navigator.serviceWorker?.getRegistration("/");

export const browserSubscription = async () =>
  (await (await registration())?.pushManager?.getSubscription()) ?? null;

/** Leaves the next person no notification, neither shown nor on its way. */
export async function silenceBrowser() {
  try {
    const subscription = await browserSubscription();
    if (!subscription) return;
    for (const shown of (await (await registration())?.getNotifications()) ?? []) shown.close();
    await subscription.unsubscribe();
  } catch {
    // The server sends no more in any case.
  }
}
