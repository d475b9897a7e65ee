/** Game controllers. A board takes their buttons while it is in play; otherwise they work the page. */
import { openDialog, showDialog } from "../ui/dialogs.js";

/** The standard mapping, in the order of its indexes. */
const BUTTONS = "A B X Y LB RB LT RT Back Start LS RS Up Down Left Right".split(" ");
const DIRECTIONS = ["Up", "Down", "Left", "Right"];
const STICK_TILT = 0.6;
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 130;
const FOCUSABLE = "a[href], button, input, select, summary";

/** @type {((button: string) => boolean) | null} */
let board = null;
/** @type {Map<string, number>} When each held button next repeats. */
const held = new Map();
let polling = false;

/**
 * @param {(button: string) => boolean} handler Says whether it took the press.
 * @param {AbortSignal} signal
 */
export function claimController(handler, signal) {
  board = handler;
  signal.addEventListener("abort", () => board === handler && (board = null));
}

export function listenToControllers() {
  addEventListener("gamepadconnected", () => {
    if (!polling) requestAnimationFrame(poll);
    polling = true;
  });
}

/** @param {Gamepad} pad */
function pressedOn({ buttons, axes: [x = 0, y = 0] }) {
  const tilts = [-y, y, -x, x];
  return [
    ...BUTTONS.filter((_, index) => buttons[index]?.pressed),
    ...DIRECTIONS.filter((_, index) => tilts[index] > STICK_TILT),
  ];
}

/** @param {number} now */
function poll(now) {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  polling = pads.length > 0;
  if (polling) requestAnimationFrame(poll);
  const pressed = new Set(pads.flatMap(pressedOn));
  for (const button of held.keys()) if (!pressed.has(button)) held.delete(button);
  for (const button of pressed) {
    const due = held.get(button);
    if (due !== undefined && now < due) continue;
    const wait = due === undefined ? REPEAT_AFTER_MS : REPEAT_EVERY_MS;
    held.set(button, DIRECTIONS.includes(button) ? now + wait : Infinity);
    // Browsers show the focus ring for keyboards only; this attribute shows it here too.
    document.documentElement.toggleAttribute("data-controller", true);
    if (openDialog() || !board?.(button)) workThePage(button);
  }
}

/** @param {string} button */
function workThePage(button) {
  const dialog = openDialog();
  const controls = [...(dialog ?? document).querySelectorAll(FOCUSABLE)]
    .filter((control) => control instanceof HTMLElement)
    .filter(
      (control) => control.tabIndex >= 0 && control.offsetParent && !control.matches(":disabled"),
    );
  const at = controls.findIndex((control) => control === document.activeElement);
  const focused = controls[at];
  const step = button === "Down" || button === "Right" ? 1 : -1;

  if (button === "B") dialog ? dialog.close() : history.back();
  else if (button === "Start" && !dialog) showDialog("settings");
  else if (button !== "A" && !DIRECTIONS.includes(button)) return;
  else if (!focused)
    (controls.find((control) => control.matches(".primary")) ?? controls[0])?.focus();
  else if (button !== "A") controls.at((at + step) % controls.length)?.focus();
  else if (focused instanceof HTMLSelectElement) chooseNext(focused);
  else focused.click();
}

/** @param {HTMLSelectElement} select */
function chooseNext(select) {
  select.selectedIndex = (select.selectedIndex + 1) % select.length;
  select.dispatchEvent(new Event("change", { bubbles: true }));
}
