/** The saves of the player whom this page was made for. */
import { accountId, guestShelf } from "../identity.js";
import { present } from "../offline/present.js";
import { records } from "../storage.js";
import { Shelf } from "./shelf.js";

/** @param {string | null} account Null for the guest. */
const prefixOf = (account) => (account ? `account:${account}:` : guestShelf);

export const shelfPrefix = present?.shelf ?? prefixOf(accountId);
export const saves = new Shelf(records, shelfPrefix);

/**
 * For a guest who has become an account, or been merged into one.
 * @param {string} account
 */
export const giveGuestSavesTo = (account) =>
  new Shelf(records, prefixOf(null)).giveTo(new Shelf(records, prefixOf(account)));
