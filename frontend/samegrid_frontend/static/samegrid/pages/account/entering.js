/** What follows signing in, by password or by a reset. */

/** @import {Schemas} from "../../shell/net/types.js" */

/**
 * The offer to merge comes first, if this device has a guest with anything to merge.
 * @param {Schemas["AccountJson"]} account
 * @param {string} next
 */
export const pageAfterSigningIn = ({ guest }, next) =>
  guest ? `/account?merge&next=${encodeURIComponent(next)}` : next;
