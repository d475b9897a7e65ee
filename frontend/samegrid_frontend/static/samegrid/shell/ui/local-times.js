/** The server writes dates in UTC. This rewrites those marked `data-local` in the device's zone. */
import { locale, say } from "../say.js";
import { setText } from "./dom.js";
import { html } from "./view.js";

/** @type {Intl.DateTimeFormat | undefined} These are slow to make, and most pages need neither. */
let days;
/** @type {Intl.DateTimeFormat | undefined} */
let hours;

const dayFormat = () =>
  new Intl.DateTimeFormat(locale, { day: "numeric", month: "short", year: "numeric" });

function hourFormat() {
  // The device's own variety of the page's language knows whether its clock has 12 hours or 24.
  const variety = new Intl.DateTimeFormat().resolvedOptions().locale;
  const isOwn = new Intl.Locale(variety).language === new Intl.Locale(locale).language;
  return new Intl.DateTimeFormat(isOwn ? variety : locale, {
    hour: "numeric",
    minute: "2-digit",
    numberingSystem: "latn",
  });
}

/**
 * As the templates' `day` filter writes it.
 * @param {Date} at
 */
const day = (at) => (days ??= dayFormat()).format(at);

/** @param {Date | number} at */
export const timeOfDay = (at) => (hours ??= hourFormat()).format(at);

/** @param {Date} at */
export const momentInWords = (at) => say("{date}, {time}", { date: day(at), time: timeOfDay(at) });

/** @type {Record<string, (at: Date) => string>} */
const FORMATS = { day, moment: momentInWords };

/**
 * @param {number} instant
 * @param {"day" | "moment"} [format]
 */
export function localTimeView(instant, format = "day") {
  const at = new Date(instant);
  return html`<time datetime=${at.toISOString()}>${FORMATS[format](at)}</time>`;
}

/** Such as "Europe/London". */
export const deviceZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @param {string} date As YYYY-MM-DD, which is the same day everywhere. */
export const dateInWords = (date) => day(new Date(`${date}T12:00`));

/**
 * The local day so many days on, as a `date` field writes it.
 * @param {number} now
 * @param {number} days
 */
export function dateAfter(now, days) {
  const today = new Date(now);
  const then = Date.UTC(today.getFullYear(), today.getMonth(), today.getDate() + days);
  return new Date(then).toISOString().slice(0, 10);
}

export function showLocalTimes() {
  for (const time of document.querySelectorAll("time")) {
    const format = FORMATS[time.dataset.local ?? ""];
    if (format) setText(time, format(new Date(time.dateTime)));
  }
}
