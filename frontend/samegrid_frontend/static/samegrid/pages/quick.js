/** Waiting for a stranger to race, with a ghost on offer if nobody comes. */
import { api, ApiError, currentPlayer, send } from "../shell/net/api.js";
import { formatClock, formatTime } from "../shell/net/clock.js";
import { attemptAddress } from "../shell/net/navigation.js";
import { onPress, onSubmit, showingRefusal } from "../shell/ui/buttons.js";
import { find, setText } from "../shell/ui/dom.js";
import { announce } from "../shell/ui/messages.js";

/**
 * @import {Player} from "../shell/net/types.js"
 * @typedef {{attempt: string, player: Player, time_ms: number}} Ghost
 * @typedef {{race: string | null, waited_ms: number, ghost: Ghost | null}} Answer
 * @typedef {{game: string, size: number}} Wanted
 */

const ASK_EVERY_MS = 1_000;
const GHOST_AFTER_MS = 15_000;

/** @type {HTMLFormElement} */
const form = find("#choose");
/** "going" is from finding a rival until the race's page has replaced this one. */
let state = /** @type {"choosing" | "waiting" | "going" | "leaving"} */ ("choosing");
/** Settles when no request for a rival is in flight, and none will follow. */
let asking = Promise.resolve();
let wake = () => {};
/** @type {Ghost | null} */
let ghost = null;

/** @param {"choosing" | "waiting"} next */
function show(next) {
  state = next;
  form.hidden = next === "waiting";
  find("#wait").hidden = !form.hidden;
  find("h1", form.hidden ? find("#wait") : form).focus();
}

/** @param {unknown} error */
function backToChoice(error) {
  show("choosing");
  throw error;
}

function offerSizes() {
  for (const sizes of form.querySelectorAll("[data-game]")) {
    sizes.toggleAttribute("hidden", sizes.getAttribute("data-game") !== form.game.value);
  }
}

/** @param {Answer} answer */
function draw(answer) {
  // The first offer stands, so that the button never changes under a finger.
  ghost ??= answer.ghost;
  setText(find("#waited"), formatClock(answer.waited_ms));
  setText(find("#ghost-name"), ghost?.player.name ?? "");
  setText(find("#ghost-time"), ghost ? formatTime(ghost.time_ms) : "");
  find("#ghost").hidden = !ghost;
  find("#no-ghost").hidden = Boolean(ghost) || answer.waited_ms < GHOST_AFTER_MS;
}

/**
 * Null if the server could not answer this time.
 * @param {Promise<any>} request
 */
async function answerTo(request) {
  const answer = await request.catch((error) => {
    if (error instanceof ApiError && (error.status === 0 || error.status >= 429)) return null;
    throw error;
  });
  find("#unreachable").hidden = Boolean(answer);
  return answer;
}

const pause = () =>
  new Promise((resolve) => {
    wake = () => resolve(null);
    setTimeout(wake, ASK_EVERY_MS);
  });

/** @param {Wanted} wanted */
async function keepAsking(wanted) {
  while (state === "waiting") {
    /** @type {Answer | null} */
    const answer = await answerTo(api("POST", "quick-match", wanted));
    if (state !== "waiting") return;
    if (answer?.race) {
      state = "going";
      return location.assign(`/r/${answer.race}`);
    }
    if (answer) draw(answer);
    await pause();
  }
}

/** It also calls off a race that has just been found. */
const giveUpTicket = async () => (currentPlayer() ? send("DELETE", "quick-match") : {});

/**
 * The server is told at once, as a countdown may be running, and again after any request in
 * flight, which may have made a new ticket.
 */
async function stopWaiting() {
  if (state === "going") window.stop();
  state = "leaving";
  wake();
  await Promise.allSettled([giveUpTicket(), asking]);
  while (!(await answerTo(giveUpTicket()))) await pause();
}

/** @param {boolean} wasCalledOff */
function startWaiting(wasCalledOff) {
  const game = form.game.value;
  /** @type {HTMLInputElement} */
  const size = find(`[data-game="${game}"] :checked`, form);
  ghost = null;
  draw({ race: null, waited_ms: 0, ghost: null });
  setText(find("#wait .kicker"), size.dataset.puzzle ?? "");
  find("#called-off").hidden = !wasCalledOff;
  if (wasCalledOff) announce(find("#called-off").textContent ?? "");
  show("waiting");
  asking = keepAsking({ game, size: Number(size.value) });
  showingRefusal(() => asking.catch(backToChoice), find(".error", form));
}

onSubmit(form, () => startWaiting(false));
onPress(find("#cancel"), () => stopWaiting().finally(() => show("choosing")));
onPress(find("#race-ghost"), async () => {
  const attempt = await stopWaiting()
    .then(() => api("POST", "attempts", { ghost: ghost?.attempt }))
    .catch(backToChoice);
  location.assign(attemptAddress(attempt));
});
form.addEventListener("change", offerSizes);

addEventListener("pagehide", () => {
  // A ticket that nobody renews lapses by itself, so a failure costs nothing.
  if (state === "waiting" || state === "leaving") giveUpTicket().catch(() => {});
  state = "choosing";
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) show("choosing");
  offerSizes();
});

if (location.hash === "#called-off") {
  history.replaceState(null, "", location.pathname + location.search);
  // A link from elsewhere must not put anyone in the queue.
  if (document.referrer.startsWith(`${location.origin}/r/`)) startWaiting(true);
}
