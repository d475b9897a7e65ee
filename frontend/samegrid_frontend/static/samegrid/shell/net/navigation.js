/** Requests that end on another page. */
import { api } from "./api.js";

/** @import {Schemas} from "./types.js" */

/** A page that is still here after so long was kept by its player, who stopped the next loading. */
const LEAVING_MS = 10_000;

/**
 * A page goes on taking presses until the next one arrives. Awaiting this keeps a button busy until
 * then, so that a double tap does not make two of something.
 * @returns {Promise<unknown>} Settles only if the player stays, or comes back.
 */
export const pageLeft = () =>
  new Promise((resolve) => {
    setTimeout(resolve, LEAVING_MS);
    addEventListener("pageshow", resolve, { once: true });
  });

/** @param {Schemas["RaceSettings"]} request */
export async function hostRace(request) {
  const race = await api("POST", "races", request);
  location.assign(`/r/${race.code}`);
  await pageLeft();
}

/** @param {string} code */
export async function joinRace(code) {
  await api("POST", `races/${code}/join`);
  location.assign(`/r/${code}`);
  await pageLeft();
}

/** @param {Schemas["ComputerRace"]} request */
export async function raceTheComputer(request) {
  const race = await api("POST", "computer-races", request);
  location.assign(`/r/${race.code}`);
}

/** @param {{game: string, id: string}} attempt */
export const attemptAddress = ({ game, id }) => `/play/${game}?attempt=${encodeURIComponent(id)}`;
