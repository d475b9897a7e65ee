/** The four ways of drawing the chain. The choice is kept in the browser. */
import { say } from "../../shell/say.js";
import { records } from "../../shell/storage.js";
import { el } from "../../shell/ui/dom.js";
import { announce } from "../../shell/ui/messages.js";

const KEY = "chain:display";
const LOOKS = ["numbered", "plain", "snake", "thin"];
const NAMES = [
  say("display::Numbered"),
  say("display::Plain"),
  say("display::Snake"),
  say("display::Thin"),
];

/** @type {number | undefined} From 1. */
let chosen;

/** @param {HTMLElement} board */
export function createDisplays(board) {
  const radios = NAMES.map(() => el("input", { type: "radio", name: "display" }));
  const labels = NAMES.map((name, at) => el("label", {}, radios[at], name));

  /** @param {number} display */
  function show(display) {
    chosen = display;
    board.dataset.display = LOOKS[display - 1];
    radios[display - 1].checked = true;
  }

  /** @param {number} display */
  function choose(display) {
    if (!NAMES[display - 1]) return;
    show(display);
    records.write(KEY, display, say("cannot keep::your choice of display"));
    announce(say("Display: {name}", { name: NAMES[display - 1] }));
  }

  for (const [at, radio] of radios.entries()) {
    radio.addEventListener("change", () => choose(at + 1));
  }
  show(chosen ?? records.read(KEY, (display) => Boolean(NAMES[display - 1])) ?? 1);
  return {
    control: el(
      "fieldset",
      { class: "field chain-displays" },
      el("legend", {}, say("Display")),
      el("div", { class: "segments" }, ...labels),
    ),
    commands: { display: choose, nextDisplay: () => choose(((chosen ?? 1) % NAMES.length) + 1) },
  };
}
