/**
 * What appears under a finger does not take its next tap. When the control that was last pressed
 * goes, moves or is covered, an unseen shield lies over that spot for a moment. Keys, and taps
 * anywhere else, never meet it. A control that stays, but takes on a new meaning, says so by changing
 * its `data-meaning`.
 */
import { openDialog } from "../ui/dialogs.js";
import { el } from "../ui/dom.js";

/** The longest gap that systems count as a double click. */
const SHIELD_MS = 500;
/** So long after a press, the finger is taken to be still there, waiting for a slow answer. */
const LINGER_MS = 5_000;
/** How far a second tap may land from the first. */
const REACH_PX = 40;
const AROUND = [-REACH_PX / 2, REACH_PX / 2].flatMap((step) => [
  [step, 0],
  [0, step],
]);
/** A board is one control, so that no move on it is ever held up. */
const CONTROLS = "a, button, input, label, select, summary, textarea, dialog, .stage";
const CARRIED = "samegrid:finger";

/**
 * @typedef {object} Finger
 * @property {number} x
 * @property {number} y
 * @property {number} until
 * @property {HTMLElement | null} table The table that it was playing on.
 * @property {Element | null} [pressed] What it came down on, unless that was on another page.
 * @property {string | null} [meaning] That of what it pressed, at the time.
 * @property {(Element | null)[]} seen What was in its reach when the shield last rose.
 */

/** @type {Finger | null} */
let finger = null;
const shield = el("div", { class: "tap-shield" });
// An animation counts from the first frame that is drawn, however long a slow phone takes over it.
const life = new Animation(new KeyframeEffect(shield, null, SHIELD_MS));
const changes = new MutationObserver(look);

/** @param {number} x @param {number} y */
function controlAt(x, y) {
  const top = document.elementsFromPoint(x, y).find((element) => element !== shield);
  return top?.closest(CONTROLS) ?? null;
}

/** @param {Element | null} control */
const meaningOf = (control) => control?.getAttribute("data-meaning");

/** Runs straight after each change to the page, before any tap that is waiting its turn. */
function look() {
  if (!finger || performance.now() > finger.until) return forget();
  const { x, y, table, pressed, meaning, seen } = finger;
  const under = controlAt(x, y);
  if (!seen.length && under === pressed && meaningOf(under) === meaning) return;
  const inReach = [under, ...AROUND.map(([dx, dy]) => controlAt(x + dx, y + dy))];
  if (inReach.every((control, at) => control === seen[at])) return;
  finger.seen = inReach;
  // A finger that loses its table in mid-play may be on its way to any part of the screen.
  const everywhere = table?.hidden && !seen.length;
  const box = { left: x - REACH_PX, top: y - REACH_PX, width: 2 * REACH_PX, height: 2 * REACH_PX };
  if (everywhere || !shield.isConnected) {
    for (const [name, px] of Object.entries(box)) {
      shield.style.setProperty(name, everywhere ? null : `${px}px`);
    }
  }
  // All that lies outside a modal dialog is inert.
  (openDialog() ?? document.body).append(shield);
  life.currentTime = 0;
  life.play();
}

/** @param {Pick<Finger, "x" | "y" | "table" | "pressed" | "meaning">} press */
function follow(press) {
  shield.remove();
  finger = { ...press, until: performance.now() + LINGER_MS, seen: [] };
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
}

function forget() {
  finger = null;
  changes.disconnect();
}

/** @param {PointerEvent} event */
function onPress({ target, clientX: x, clientY: y }) {
  if (target === shield || !(target instanceof Element)) return;
  const pressed = controlAt(x, y);
  follow({ x, y, table: target.closest("section.table"), pressed, meaning: meaningOf(pressed) });
}

/** @param {PointerEvent} event */
function onMove({ clientX, clientY }) {
  if (!finger || finger.table) return;
  if (Math.hypot(clientX - finger.x, clientY - finger.y) > REACH_PX) forget();
}

/** A press that opens another page leaves the finger over that page. */
function carryAcrossPages() {
  try {
    const store = sessionStorage;
    addEventListener("pagehide", () => {
      if (!finger || performance.now() > finger.until) return;
      try {
        store.setItem(CARRIED, JSON.stringify([finger.x, finger.y]));
      } catch {
        // With storage full, only this page is shielded.
      }
    });
    const [x, y] = JSON.parse(store.getItem(CARRIED) ?? "[]");
    store.removeItem(CARRIED);
    if (!Number.isFinite(x + y)) return;
    follow({ x, y, table: null });
    look();
  } catch {
    // Likewise with storage blocked.
  }
}

export function shieldTaps() {
  life.onfinish = () => shield.remove();
  // The focus stays where it is, and a touch that outlasts the shield makes no click.
  for (const type of ["mousedown", "touchend"]) {
    shield.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
  const first = { capture: true, passive: true };
  addEventListener("pointerdown", onPress, first);
  addEventListener("pointermove", onMove, first);
  // What scrolling or a key brings under the pointer is no surprise.
  for (const type of ["pointercancel", "wheel", "keydown"]) addEventListener(type, forget, first);
  carryAcrossPages();
}
