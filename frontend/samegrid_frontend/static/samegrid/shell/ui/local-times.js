/** The server writes dates in UTC. This rewrites those marked `data-local` in the device's zone. */
import { setText } from "./dom.js";

/** @type {Record<string, Intl.DateTimeFormat>} */
const FORMATS = {
  day: new Intl.DateTimeFormat(undefined, { dateStyle: "medium" }),
  moment: new Intl.DateTimeFormat(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: "numeric",
    hour: "numeric",
    minute: "2-digit",
  }),
};

export function showLocalTimes() {
  for (const time of document.querySelectorAll("time")) {
    const format = FORMATS[time.dataset.local ?? ""];
    if (format) setText(time, format.format(new Date(time.dateTime)));
  }
}
