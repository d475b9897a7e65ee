/** What follows signing in, by password or by a reset. */

/**
 * The offer to merge comes first, if this device has a guest with anything to merge.
 * @param {{guest: object | null}} account
 * @param {string} next
 */
export const pageAfterSigningIn = ({ guest }, next) =>
  guest ? `/account?merge&next=${encodeURIComponent(next)}` : next;
