/** Waiting for a stranger to race, with a ghost on offer if nobody comes. */
import { api, ApiError, send } from "../shell/net/api.js";
import { formatClock, formatTime } from "../shell/net/clock.js";
import { attemptAddress } from "../shell/net/navigation.js";
import { onPress, onSubmit, showingRefusal } from "../shell/ui/buttons.js";
import { find, setText } from "../shell/ui/dom.js";

/**
 * @import {Player} from "../shell/net/types.js"
 * @typedef {{attempt: string, player: Player, time_ms: number}} Ghost
 * @typedef {{race: string | null, waited_ms: number, ghost: Ghost | null}} Answer
 */

const ASK_EVERY_MS = 1_000;
const GHOST_AFTER_MS = 15_000;

/** @type {HTMLFormElement} */
const form = find("#choose");
let isWaiting = false;
/** Resolves when the asking ends, to whether a rival was found. */
let asking = Promise.resolve(false);
let wake = () => {};
/** @type {Ghost | null} */
let ghost = null;

/** @param {boolean} waiting */
function show(waiting) {
  form.hidden = waiting;
  find("#wait").hidden = !waiting;
  find("h1", waiting ? find("#wait") : form).focus();
}

/** @param {unknown} error */
function backToChoice(error) {
  isWaiting = false;
  show(false);
  throw error;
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
 * @param {string} game
 * @returns {Promise<Answer | null>}
 */
const ask = (game) =>
  api("POST", "quick-match", { game }).catch((error) => {
    if (error instanceof ApiError && (error.status === 0 || error.status >= 429)) return null;
    throw error;
  });

/** @param {string} game */
async function keepAsking(game) {
  while (isWaiting) {
    const answer = await ask(game);
    find("#unreachable").hidden = Boolean(answer);
    if (answer?.race) {
      isWaiting = false;
      location.assign(`/r/${answer.race}`);
      return true;
    }
    if (answer) draw(answer);
    await new Promise((resolve) => {
      wake = () => resolve(null);
      setTimeout(wake, isWaiting ? ASK_EVERY_MS : 0);
    });
  }
  return false;
}

/** A ticket that nobody renews lapses by itself, so a failure costs nothing. */
const giveUpTicket = () => send("DELETE", "quick-match").catch(() => {});

/** False if a rival was found in the last instant: that race has begun, and goes ahead. */
async function stopWaiting() {
  isWaiting = false;
  wake();
  if (await asking) return false;
  await giveUpTicket();
  return true;
}

onSubmit(form, (data) => {
  ghost = null;
  isWaiting = true;
  draw({ race: null, waited_ms: 0, ghost: null });
  setText(find("#wait .kicker"), find("label:has(:checked) strong", form).textContent ?? "");
  show(true);
  asking = keepAsking(String(data.get("game")));
  showingRefusal(() => asking.catch(backToChoice), find(".error", form));
});

onPress(find("#cancel"), async () => (await stopWaiting()) && show(false));

onPress(find("#race-ghost"), async () => {
  if (!(await stopWaiting())) return;
  const attempt = await api("POST", "attempts", { ghost: ghost?.attempt }).catch(backToChoice);
  location.assign(attemptAddress(attempt));
});

addEventListener("pagehide", () => {
  if (isWaiting) giveUpTicket();
  isWaiting = false;
});
addEventListener("pageshow", ({ persisted }) => persisted && show(false));
