/** Requests that end on another page. */
import { api } from "./api.js";

/** @import {Schemas} from "./types.js" */

/** @param {Schemas["RaceSettings"]} request */
export async function hostRace(request) {
  const race = await api("POST", "races", request);
  location.assign(`/r/${race.code}`);
}

/** @param {{game: string, id: string}} attempt */
export const attemptAddress = ({ game, id }) => `/play/${game}?attempt=${encodeURIComponent(id)}`;
