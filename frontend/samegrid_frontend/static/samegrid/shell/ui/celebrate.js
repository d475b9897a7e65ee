/** A finish's moment: a burst of small squares, which takes no tap and is gone in a second. */
import { el } from "./dom.js";

const COLOURS = ["--accent", "--lit", "--accent", "--edge"];
const LIFE_MS = 1100;

/**
 * Thrown upward, slowing, and then falling as it fades.
 * @param {number} x
 * @param {number} y
 * @returns {Keyframe[]}
 */
function flight(x, y) {
  const angle = (Math.random() - 0.5) * 2;
  const reach = 90 + Math.random() * 150;
  const [across, up] = [reach * Math.sin(angle), reach * Math.cos(angle)];
  /** @type {(dx: number, dy: number, turns: number) => string} */
  const at = (dx, dy, turns) => `translate(${x + dx}px, ${y + dy}px) rotate(${turns}turn)`;
  return [
    { transform: at(0, 0, 0), easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" },
    { transform: at(across, -up, angle), opacity: 1, offset: 0.55, easing: "ease-in" },
    { transform: at(across * 1.15, 60 - up, angle * 1.5), opacity: 0 },
  ];
}

/**
 * Under reduced motion the page stays still.
 * @param {Element} from The burst starts at its middle.
 * @param {number} [pieces]
 */
export function celebrate(from, pieces = 36) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const { left, top, width, height } = from.getBoundingClientRect();
  const sky = el("div", { class: "celebration", "aria-hidden": "true" });
  sky.style.cssText = "position: fixed; inset: 0; overflow: hidden; pointer-events: none";
  document.body.append(sky);
  const flights = Array.from({ length: pieces }, (_, index) => {
    const piece = sky.appendChild(el("i"));
    piece.style.cssText = "position: absolute; top: 0; left: 0; width: 9px; height: 9px";
    piece.style.background = `var(${COLOURS[index % COLOURS.length]})`;
    const path = flight(left + width / 2, top + height / 2);
    return piece.animate(path, { duration: LIFE_MS, fill: "forwards" }).finished;
  });
  Promise.allSettled(flights).then(() => sky.remove());
}
