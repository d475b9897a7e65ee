/** Today's dailies. The day turns by the server's clock; the device only lends its time zone. */
import { hearServerTime, serverNow } from "../shell/net/clock.js";
import { find, setText } from "../shell/ui/dom.js";
import "./daily/start.js";
import { live } from "./live.js";

const TICK_MS = 1_000;
const localTime = new Intl.DateTimeFormat(undefined, { hour: "numeric", minute: "2-digit" });

/** @param {number} ms */
function inWords(ms) {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  const parts = [hours && `${hours}\u00a0h`, minutes % 60 && `${minutes % 60}\u00a0min`];
  return parts.filter(Boolean).join(" ");
}

const timeLeft = () => Number(find("#next").dataset.instant) - serverNow();

function showTimes() {
  for (const time of document.querySelectorAll("time")) {
    const { instant } = time.dataset;
    if (instant) setText(time, `${localTime.format(Number(instant))} your time`);
  }
  setText(find("#left"), `, in ${inWords(timeLeft())}`);
}

/** @param {Document} page */
function hear(page) {
  hearServerTime(Number(find("[data-server-now]", page).dataset.serverNow));
  showTimes();
}

hear(document);
live.on("fetched", hear);
setInterval(() => (timeLeft() > 0 ? showTimes() : live.refresh()), TICK_MS);
