/** Whom this page was made for. A page never outlives its player, since devices are shared. */
import { forgetPresent } from "./offline/present.js";
import { pageData } from "./ui/dom.js";

/** @type {{id: string, account: boolean, pupil: boolean, kept_from: string[]} | null} */
const player = pageData("player");
const otherTabs = new BroadcastChannel("samegrid:identity");
// The address of a pupil's page may name their puzzle, so it is not loaded again.
otherTabs.onmessage = () => (isPupil ? location.replace("/card") : location.reload());

export const isPupil = Boolean(player?.pupil);

/** @param {"leaderboards" | "quick_match" | "sharing" | "reveal"} activity */
export const isKeptFrom = (activity) => Boolean(player?.kept_from.includes(activity));

/** @type {string | null} The player's id if they are signed in; null for a guest or a stranger. */
export const accountId = player?.account ? player.id : null;

/** @type {string} Begins the keys of the guest's saves. A device's first guest has none. */
export const guestShelf = pageData("shelf") ?? "";

/** Makes every other tab load again, as whoever the cookie now names. */
export function tellOtherTabs() {
  forgetPresent();
  otherTabs.postMessage("changed");
}

/** @param {string} address Where to go, now that the cookie names another player. */
export function goAsSomeoneElse(address) {
  tellOtherTabs();
  location.replace(address);
}

/**
 * For a page that finds that its player has gone.
 * @returns {Promise<never>} Never settles, so that the caller does no more in their name.
 */
export function startAfresh() {
  forgetPresent();
  location.reload();
  return new Promise(() => {});
}
