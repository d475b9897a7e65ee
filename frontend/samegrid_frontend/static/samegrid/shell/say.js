/** Words a text in the page's language, as base/saying.py does. docs/languages.md has the rules. */

/**
 * @typedef {string | number | (string | number)[]} Value
 * @typedef {{plurals: Record<string, number>, forms: Record<string, string[]>}} Translations
 */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const root = globalThis.document?.documentElement;
// A page in any language but English loads them before its modules.
const { translations } = /** @type {{translations?: Translations}} */ (globalThis);

/** For `Intl`. Boards have Latin digits, so every number does. */
export const locale = `${translations ? root.lang : "en-GB"}-u-nu-latn`;
export const isRightToLeft = root?.dir === "rtl";

/** @type {Intl.NumberFormat | undefined} A page's first use of `Intl` is slow, so it is put off. */
let numbers;
/** @type {Intl.PluralRules | undefined} */
let plurals;

/**
 * @param {string} pattern
 * @param {Record<string, Value>} [values]
 */
export const say = (pattern, values = {}) => filled(patternFor(pattern), values);

/**
 * @param {string} one
 * @param {string} other
 * @param {number} count
 * @param {Record<string, Value>} [values]
 */
export const counted = (one, other, count, values = {}) =>
  filled(countedPatternFor(one, other, count), { count, ...values });

/** @param {(string | number)[]} items A plain list is joined with "and", and this with "or". */
export const anyOf = (items) =>
  new Intl.ListFormat(locale, { type: "disjunction" }).format(items.map(written));

/**
 * As it stands in a sentence.
 * @param {Value} value
 * @returns {string}
 */
export function written(value) {
  if (typeof value === "number") return (numbers ??= new Intl.NumberFormat(locale)).format(value);
  if (Array.isArray(value)) return new Intl.ListFormat(locale).format(value.map(written));
  // Kept apart, a name or a size cannot reorder the words around it.
  return isRightToLeft || RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
}

/** @param {string} pattern */
export const patternFor = (pattern) =>
  translations?.forms[pattern]?.[0] ?? pattern.replace(/^.*::/, "");

/**
 * @param {string} one
 * @param {string} other
 * @param {number} count
 */
export function countedPatternFor(one, other, count) {
  const forms = translations?.forms[one];
  if (!forms) return count === 1 ? patternFor(one) : other;
  plurals ??= new Intl.PluralRules(locale);
  return forms[translations.plurals[plurals.select(count)] ?? forms.length - 1];
}

/**
 * @param {string} pattern
 * @param {Record<string, Value>} values
 */
const filled = (pattern, values) =>
  pattern.replace(/\{(\w+)\}/g, (_, name) => written(values[name]));
