/**
 * Answers a friend's link at once with an opening that is nobody's, and then with the server's whole
 * page. So the tab gets ready while it waits for the network. docs/loading.md has the reasons.
 */
{
  /** @typedef {{kept: {page: string, opening: string, askAgain: string}}} Told */
  const scope = /** @type {ServiceWorkerGlobalScope & Told} */ (/** @type {unknown} */ (self));
  const { page, opening, askAgain } = scope.kept;
  const FRIENDS_LINK = /^\/[rc]\/[^/]+$/;
  /** Every page has them, so the offline page's are sent before the server's are known. */
  const PROMISED = [
    "Cache-Control",
    "Content-Security-Policy",
    "Content-Type",
    "Cross-Origin-Opener-Policy",
    "Referrer-Policy",
    "X-Content-Type-Options",
    "X-Frame-Options",
  ];
  /** @type {Set<string>} Addresses that are about to be loaded again, with no head start. */
  const askedAgain = new Set();

  /**
   * @param {Response} response
   * @returns {[string, string][]}
   */
  const promisedBy = ({ headers }) =>
    PROMISED.filter((name) => headers.has(name)).map((name) => [name, `${headers.get(name)}`]);

  /** @param {Request} request */
  const isFromAFriend = ({ method, destination, url, referrer }) =>
    method === "GET" &&
    destination === "document" &&
    FRIENDS_LINK.test(new URL(url).pathname) &&
    !referrer.startsWith(`${location.origin}/`);

  /**
   * @param {FetchEvent} event
   * @returns {Promise<Response>}
   */
  const fromServer = async ({ request, preloadResponse }) =>
    (await preloadResponse) ?? fetch(request);

  /**
   * A redirect, an error or other headers cannot follow a 200 that has gone out already.
   * @param {FetchEvent} event
   * @param {[string, string][]} promised
   */
  const restOfPage = async (event, promised) => {
    const answer = await fromServer(event).catch(() => Response.error());
    if (answer.status === 200 && `${promisedBy(answer)}` === `${promised}`) return answer;
    askedAgain.add(event.request.url);
    return new Response(askAgain);
  };

  /**
   * @param {WritableStream} tab
   * @param {Promise<Response>} rest
   */
  const send = async (tab, rest) => {
    await new Response(opening).body?.pipeTo(tab, { preventClose: true });
    await (await rest).body?.pipeTo(tab);
  };

  /** @param {FetchEvent} event */
  const startEarly = async (event) => {
    const offlinePage = await caches.match(page, { ignoreVary: true });
    if (!offlinePage) return fromServer(event);
    const headers = promisedBy(offlinePage);
    const { readable, writable } = new TransformStream();
    event.waitUntil(send(writable, restOfPage(event, headers)));
    return new Response(readable, { headers });
  };

  // It comes before offline.js, which gets whatever is not answered here.
  scope.addEventListener("fetch", (event) => {
    if (isFromAFriend(event.request) && !askedAgain.delete(event.request.url))
      event.respondWith(startEarly(event));
  });
}
