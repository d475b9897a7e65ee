/** Calls to the HTTP API. A guest is made by the first call that needs one. */
import { accountId, isPupil, startAfresh } from "../identity.js";
import { isOfflinePage } from "../offline/present.js";
import { say } from "../say.js";
import { timeout } from "../timeout.js";
import { pageData } from "../ui/dom.js";

/**
 * @import {Answer, Body, Method, Route} from "./routes.js"
 * @import {Player, Refusal} from "./types.js"
 */

const TIMEOUT_MS = 60_000;

export class ApiError extends Error {
  /**
   * @param {number} status 0 when the server could not be reached.
   * @param {Refusal} detail
   */
  constructor(status, detail) {
    super(detail.message);
    this.status = status;
    this.code = detail.code;
    this.detail = detail;
  }
}

function unreached() {
  const message = say("The server cannot be reached. Check your connection and try again.");
  return new ApiError(0, { code: "offline", message });
}

/** @type {Player | null} */
let player = pageData("player");
/** @type {Promise<Player> | null} */
let creating = null;

export const currentPlayer = () => player;

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

let becomeKnown = () => {};
/** @type {Promise<void>} Settles once the visitor is a player. */
export const knownPlayer = new Promise((resolve) => (player ? resolve() : (becomeKnown = resolve)));

/**
 * Like `api`, but makes no guest.
 * @template {Method} M
 * @template {string} Address
 * @param {M} method
 * @param {Route<M, Address>} route Below /api/v1/.
 * @param {Body<M, Address>} [body]
 * @returns {Promise<Answer<M, Address>>}
 */
export async function send(method, route, body) {
  const response = await fetch(`/api/v1/${route}`, {
    method,
    headers: { "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
    body: method === "GET" ? null : JSON.stringify(body ?? {}),
    keepalive: method === "DELETE", // It may be a page's last word.
    signal: timeout(TIMEOUT_MS),
  }).catch(() => {
    throw unreached();
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  const message = say("The server could not answer (error {code}). Try again in a moment.", {
    code: response.status,
  });
  throw new ApiError(response.status, answer?.error ?? { code: "unavailable", message });
}

/**
 * @param {string} [name] For a new guest; the server makes one up if it is left out.
 * @returns {Promise<Player>}
 */
export async function ensurePlayer(name) {
  if (player) return player;
  if (isOfflinePage) throw unreached(); // That page is nobody's, and must not make a new guest.
  creating ??= findOrCreatePlayer(name).finally(() => (creating = null));
  player = await creating;
  becomeKnown();
  return player;
}

/** @param {string} [name] */
async function findOrCreatePlayer(name) {
  const created = await send("POST", "players", { name: name || null, token: false });
  // Another tab may have made a guest since this page loaded; the cookie stays with that one.
  const me = await send("GET", "me").catch((error) => {
    if (error.status !== 401) throw error;
    const message = say(
      "Samegrid needs a cookie to tell you from other players. Allow it and retry.",
    );
    throw new ApiError(401, { code: "no_cookie", message });
  });
  return name && me.id !== created.id ? send("PATCH", "me", { name }) : me;
}

/**
 * @template {Method} M
 * @template {string} Address
 * @param {M} method
 * @param {Route<M, Address>} route Below /api/v1/.
 * @param {Body<M, Address>} [body]
 * @returns {Promise<Answer<M, Address>>}
 */
export async function api(method, route, body) {
  await ensurePlayer();
  try {
    return await send(method, route, body);
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 401) throw error;
    if (accountId || isPupil) return startAfresh();
    player = null;
    await ensurePlayer();
    return send(method, route, body);
  }
}

/** @param {string} name */
export async function playAs(name) {
  const me = await ensurePlayer(name);
  if (name && me.name !== name) player = await api("PATCH", "me", { name });
}

/** Goes no further if the browser has changed its player since this page loaded. */
export async function confirmIdentity() {
  const account = await api("GET", "account");
  const signedInAs = account.username && account.player.id;
  if (signedInAs !== accountId || account.player.id !== player?.id) await startAfresh();
}

/**
 * For what a page can do without: null if the server refuses, or cannot be reached.
 * @template T
 * @param {Promise<T>} call
 */
export const unlessRefused = (call) =>
  call.catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    return null;
  });
