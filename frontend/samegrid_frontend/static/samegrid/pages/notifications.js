/** Turns push on and off for this browser, and each kind of it. */
import { ApiError, api } from "../shell/net/api.js";
import { browserSubscription, silenceBrowser } from "../shell/push.js";
import { say } from "../shell/say.js";
import { onPress, showingRefusal } from "../shell/ui/buttons.js";
import { find, pageData } from "../shell/ui/dom.js";
import { obstacle, subscribeBrowser } from "./notifications/device.js";

/** @typedef {import("../shell/net/types.js").Schemas["InboxJson"]["items"][0]["kind"]} Kind */

/** @type {{key: string, endpoint: string | null, muted: Kind[]}} */
const page = pageData("page");
const switches = [...find("#kinds").querySelectorAll("input")];

/** @type {PushSubscription | null} One that the server has too. */
let subscription = null;
let { muted } = page;
/** @type {Promise<unknown>} Changes are saved in turn, so that the last one stands. */
let saving = Promise.resolve();

/** @param {string} state */
function show(state) {
  for (const part of document.querySelectorAll("[data-state]"))
    part.toggleAttribute("hidden", part.getAttribute("data-state") !== state);
}

function drawSwitches() {
  for (const input of switches) input.checked = !muted.some((kind) => kind === input.name);
}

/**
 * @param {PushSubscription} to
 * @param {Kind[]} unwanted
 */
async function save(to, unwanted) {
  const { p256dh, auth } = to.toJSON().keys ?? {};
  await api("POST", "push", { endpoint: to.endpoint, p256dh, auth, muted: unwanted });
  subscription = to;
  muted = unwanted;
}

onPress(find("#turn-on"), async () => {
  const made = await subscribeBrowser(page.key).catch(() => {
    const message = say(
      "This browser could not turn notifications on. A private window never can.",
    );
    throw new ApiError(0, { code: "no_push", message });
  });
  if (!made) return show(obstacle() ?? "off");
  await save(made, muted);
  show("on");
  find("#now-on").focus();
});

onPress(find("#turn-off"), async () => {
  await saving;
  await api("DELETE", "push");
  subscription = null;
  await silenceBrowser();
  show("off");
  find("#turn-on").focus();
});

find("#kinds").addEventListener("change", () => {
  const off = switches.filter(({ checked }) => !checked);
  const unwanted = off.map(({ name }) => /** @type {Kind} */ (name));
  const saveOrUndo = async () => {
    try {
      if (subscription) await save(subscription, unwanted);
    } catch (error) {
      drawSwitches();
      throw error;
    }
  };
  saving = saving.then(() => showingRefusal(saveOrUndo));
});

const held = await browserSubscription().catch(() => null);
if (held?.endpoint === page.endpoint) subscription = held;
drawSwitches();
show(obstacle() ?? (subscription ? "on" : "off"));
