/** The saves of the player whom this page was made for. */
import { accountId, guestShelf } from "../identity.js";
import { records } from "../storage.js";
import { Shelf } from "./shelf.js";

/** @param {string | null} account Null for the guest. */
const shelfOf = (account) => new Shelf(records, account ? `account:${account}:` : guestShelf);

export const saves = shelfOf(accountId);

/**
 * For a guest who has become an account, or been merged into one.
 * @param {string} account
 */
export const giveGuestSavesTo = (account) => shelfOf(null).giveTo(shelfOf(account));
