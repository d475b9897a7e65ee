/**
 * Shows the offline page in place of any that cannot be reached. It keeps that page and its files,
 * which web/pages/service_worker.py names, and never anything that it has passed on.
 */
{
  /**
   * @typedef {{kept: {page: string, files: string[]}}} Told
   * @typedef {{addRoutes?: (rule: object) => Promise<void>}} Routing
   */
  const scope = /** @type {ServiceWorkerGlobalScope & Told} */ (/** @type {unknown} */ (self));
  const { page, files } = scope.kept;
  const CACHE = `samegrid:${page}`;
  /** What a proxy says for a server that is down. */
  const NO_SERVER = [502, 504];

  /** @param {string} address */
  const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

  /** All or nothing, so that the page is never kept without its own scripts. */
  const keepAll = async () => {
    await (await caches.open(CACHE)).addAll([page, ...files]);
    await scope.skipWaiting();
  };

  const takeOver = async () => {
    // The browser then asks for a page while this worker wakes, and not after.
    await scope.registration.navigationPreload?.enable();
    for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
    await scope.clients.claim();
  };

  /** @param {FetchEvent} event */
  const pageOrOffline = async ({ request, preloadResponse }) => {
    /** @type {Response} */
    const answer = await Promise.resolve(preloadResponse)
      .then((preloaded) => preloaded ?? fetch(request))
      .catch(() => Response.error());
    const isUnreached = answer.type === "error" || NO_SERVER.includes(answer.status);
    return (isUnreached && (await kept(page))) || answer;
  };

  scope.addEventListener("install", (/** @type {ExtendableEvent & Routing} */ event) => {
    // Where the browser can, the API's calls do not wake this worker.
    event.addRoutes?.({ condition: { urlPattern: "/api/*" }, source: "network" });
    event.waitUntil(keepAll());
  });

  scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));

  scope.addEventListener("fetch", (event) => {
    const { request } = event;
    const { pathname } = new URL(request.url);
    // Only the server can switch the language. Without it, the player goes back to their page.
    if (pathname === "/language")
      return event.respondWith(
        fetch(request).catch(() => Response.redirect(request.referrer, 303)),
      );
    if (request.method !== "GET") return;
    if (request.mode === "navigate") event.respondWith(pageOrOffline(event));
    else if (files.includes(pathname))
      event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
  });
}
