/** This device's preferences. */
import { Emitter } from "./emitter.js";
import { say } from "./say.js";
import { records } from "./storage.js";

const KEY = "settings";
const DEFAULTS = {
  theme: "system",
  sound: false,
  conflicts: true,
  clock: true,
  tidyNotes: true,
  digitFirst: false,
  longPress: true,
  dragSelects: true,
  lightLines: true,
  lightAlike: true,
  dimUsedUp: true,
  wrap: true,
};

/** @returns {typeof DEFAULTS} */
const load = () => ({ ...DEFAULTS, ...records.read(KEY, (value) => typeof value === "object") });

export const settings = load();
/** @type {Emitter<{change: void}>} */
export const settingsEvents = new Emitter();

function apply() {
  const { dataset } = document.documentElement;
  dataset.theme = settings.theme;
  dataset.clock = settings.clock ? "shown" : "hidden";
  settingsEvents.emit("change");
}

/** @param {Partial<typeof DEFAULTS>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  records.write(KEY, settings, say("cannot keep::your settings"));
  apply();
}

apply();
records.watch(KEY, () => {
  Object.assign(settings, load());
  apply();
});
