/** Shows a push, and takes a tap on it to its page. services/push/messages.py has the words. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {{text: string, lang: string, dir: NotificationDirection, path: string, icon: string, tag: string}} message */
const show = ({ text, lang, dir, path, icon, tag }) =>
  worker.registration.showNotification("Samegrid", {
    body: text,
    lang,
    dir,
    icon,
    tag,
    data: path,
  });

/**
 * A window that is on another page is left alone, since it may hold a race.
 * @param {string} path
 */
async function openPage(path) {
  const { href } = new URL(path, location.origin);
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const there = windows.find(({ url }) => url === href);
  await (there ? there.focus() : worker.clients.openWindow(href));
}

worker.addEventListener("push", (event) => event.data && event.waitUntil(show(event.data.json())));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
