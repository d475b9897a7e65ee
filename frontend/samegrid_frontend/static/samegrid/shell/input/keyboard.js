/** Turns key presses, on any layout, into the names that a game's key map uses. */
import { openDialog } from "../ui/dialogs.js";

const FIELDS = "input, textarea, select, [contenteditable]";
/** A key that is down for less than this was only tapped, even if the next overlapped it. */
const HELD_MS = 300;
const PRESSABLE = "a, summary, button";
/** @type {Record<string, string>} */
const NAMES_BY_PLACE = {
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Period: ".",
  Space: "Space",
};

/**
 * Digits go by the key's place, which serves AZERTY and the numeric pad with Num Lock off. Letters
 * go by what they type if that is Latin, and otherwise by their place.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  if (key === "[" || key === "]") return key;
  const digit = code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  if (digit) return digit;
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  const letter = /^[!-~]$/.test(key) ? null : code.match(/^Key([A-Z])$/)?.[1];
  return letter?.toLowerCase() ?? NAMES_BY_PLACE[code] ?? key;
}

/**
 * @param {KeyboardEvent} event
 * @param {Record<string, string>} keys
 * @returns {[command: string | undefined, argument?: number]}
 */
function commandFor(event, keys) {
  const name = keyName(event);
  // Many layouts type brackets with AltGr or Option, which are no shortcut.
  const typed = event.getModifierState("AltGraph") || (event.altKey && /^[[\]]$/.test(event.key));
  if (!typed && event.altKey) return [undefined];
  if (!typed && (event.ctrlKey || event.metaKey)) {
    return [name === "z" ? (event.shiftKey ? "redo" : "undo") : undefined];
  }
  const isDigit = /^\d$/.test(name);
  // AZERTY types its digits with Shift, which there means nothing more.
  const shifted = event.shiftKey && !(event.code.startsWith("Digit") && event.key === name);
  const entry = isDigit ? "digit" : name;
  const command = (shifted && keys[`Shift+${entry}`]) || keys[entry];
  return isDigit ? [command, Number(name)] : [command];
}

/**
 * @param {KeyboardEvent} event
 * @param {Element} stage
 */
function belongsToThePage({ target, key }, stage) {
  if (openDialog()) return true;
  if (!(target instanceof Element)) return false;
  const presses = key === "Enter" || key === " ";
  return (
    target.matches(FIELDS) || (presses && target.matches(PRESSABLE) && !stage.contains(target))
  );
}

/**
 * @param {Record<string, string>} keys
 * @param {Element} stage
 * @param {(command: string, argument?: number) => void} run
 * @param {AbortSignal} signal
 */
export function listenToKeys(keys, stage, run, signal) {
  /** @type {Map<string, number>} When each key that gave a command went down. */
  const downSince = new Map();
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.defaultPrevented || belongsToThePage(event, stage)) return;
    const [command, argument] = commandFor(event, keys);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat) downSince.set(event.code, event.timeStamp);
    const repeatable = event.key.startsWith("Arrow") || command === "undo" || command === "redo";
    if (!event.repeat || repeatable) run(command, argument);
  };
  const onRelease = (/** @type {KeyboardEvent} */ event) => {
    const heldMs = event.timeStamp - (downSince.get(event.code) ?? Infinity);
    const command = keys[`held ${keyName(event)}`];
    downSince.delete(event.code);
    if (command && heldMs >= HELD_MS) run(command);
  };
  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener("keyup", onRelease, { signal });
}
