/**
 * Gets a player's device ready to be offline, and a friend's ready for the next link. Anyone else
 * who only looks is sent nothing more.
 */
import { currentPlayer, knownPlayer, unlessRefused } from "../net/api.js";
import { shelfPrefix } from "../play/saves.js";
import { isOfflinePage, notePresent } from "./present.js";
import { topUpStock } from "./stock.js";
import { sendSolved } from "./unsent.js";

/** By then the page, and the first puzzle, have had the network to themselves. */
const WAIT_MS = 3_000;
/** As in service-worker/head-start.js. */
const FRIENDS_LINK = /^\/[rc]\/[^/]+$/;

function noteWhoPlays() {
  const { records = "samegrid:" } = document.documentElement.dataset;
  const isWanted = navigator.serviceWorker.controller && currentPlayer();
  notePresent(isWanted ? { records, shelf: shelfPrefix } : null);
}

export async function prepareForOffline() {
  // Plain HTTP has no service worker.
  if (isOfflinePage || !navigator.serviceWorker) return;
  noteWhoPlays();
  knownPlayer.then(noteWhoPlays);
  navigator.serviceWorker.addEventListener("controllerchange", noteWhoPlays);
  const mayPlay = matchMedia("(display-mode: standalone)").matches || knownPlayer;
  if (!FRIENDS_LINK.test(location.pathname)) await mayPlay;
  await new Promise((resolve) => setTimeout(resolve, WAIT_MS));
  if (currentPlayer()) sendSolved();
  // A private window may refuse, and so may a lost connection. The next page tries again.
  const worker = await navigator.serviceWorker.register("/service-worker.js").catch(() => null);
  await mayPlay;
  if (worker) await unlessRefused(topUpStock());
}
