/** Waiting for a stranger to race, with a ghost or the computer on offer if nobody comes. */
import { api, ApiError, currentPlayer, send } from "../shell/net/api.js";
import { attemptAddress, raceTheComputer } from "../shell/net/navigation.js";
import { onSubmit, showingRefusal } from "../shell/ui/buttons.js";
import { find } from "../shell/ui/dom.js";
import { announce } from "../shell/ui/messages.js";
import { render } from "../shell/ui/view.js";
import { CALLED_OFF, waitingView } from "./quick/waiting.js";

/**
 * @import {Wait} from "./quick/waiting.js"
 * @typedef {{game: string, size: number, level: boolean}} Wanted
 */

const ASK_EVERY_MS = 1_000;
/** @type {Wait} */
const FRESH = {
  puzzle: "",
  wasCalledOff: false,
  waitedMs: 0,
  isLong: false,
  ghost: null,
  unreachable: false,
};

/** @type {HTMLFormElement} */
const form = find("#choose");
/** "going" is from finding a rival until the race's page has replaced this one. */
let state = /** @type {"choosing" | "waiting" | "going" | "leaving"} */ ("choosing");
/** Settles when no request for a rival is in flight, and none will follow. */
let asking = Promise.resolve();
let wake = () => {};
let wait = FRESH;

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

/** @param {Partial<Wait>} change */
function draw(change) {
  wait = { ...wait, ...change };
  render(waitingView(wait, { cancel, raceGhost, raceComputer }), find("#wait"));
}

/**
 * Null if the server could not answer this time.
 * @template Answer
 * @param {Promise<Answer>} request
 */
async function answerTo(request) {
  const answer = await request.catch((error) => {
    if (error instanceof ApiError && (error.status === 0 || error.status >= 429)) return null;
    throw error;
  });
  draw({ unreachable: !answer });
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
    const answer = await answerTo(api("POST", "quick-match", wanted));
    if (state !== "waiting") return;
    if (answer?.race) {
      state = "going";
      return location.assign(`/r/${answer.race}`);
    }
    // The first offer stands, so that the button never changes under a finger.
    if (answer)
      draw({
        waitedMs: answer.waited_ms,
        isLong: answer.long_wait,
        ghost: wait.ghost ?? answer.ghost,
      });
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

/** @returns {HTMLInputElement} */
const chosenSize = () => find(`[data-game="${form.game.value}"] :checked`, form);

/** @returns {Wanted} */
const chosen = () => ({ game: form.game.value, size: Number(chosenSize().value), level: true });

/** @param {boolean} wasCalledOff */
function startWaiting(wasCalledOff) {
  draw({ ...FRESH, puzzle: chosenSize().dataset.puzzle, wasCalledOff });
  if (wasCalledOff) announce(CALLED_OFF);
  show("waiting");
  asking = keepAsking(chosen());
  showingRefusal(() => asking.catch(backToChoice), find(".error", form));
}

const cancel = () => stopWaiting().finally(() => show("choosing"));

async function raceGhost() {
  await stopWaiting()
    .then(() => api("POST", "attempts", { ghost: wait.ghost?.attempt }))
    .then((attempt) => location.assign(attemptAddress(attempt)), backToChoice);
}

async function raceComputer() {
  await stopWaiting()
    .then(() => raceTheComputer(chosen()))
    .catch(backToChoice);
}

onSubmit(form, () => startWaiting(false));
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

if (["#called-off", "#next"].includes(location.hash)) {
  const wasCalledOff = location.hash === "#called-off";
  history.replaceState(null, "", location.pathname + location.search);
  // A link from elsewhere must not put anyone in the queue.
  if (document.referrer.startsWith(`${location.origin}/r/`)) startWaiting(wasCalledOff);
}
