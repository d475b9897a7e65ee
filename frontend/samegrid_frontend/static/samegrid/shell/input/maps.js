/** The keys and buttons that mean the same in every game. A game spreads them into its own maps. */

export const COMMON_KEYS = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "apply",
  Space: "apply",
  z: "undo",
  y: "redo",
  r: "restart",
  h: "hint",
  k: "pause",
  ",": "previousStep",
  ".": "nextStep",
  Escape: "back",
};

export const COMMON_BUTTONS = {
  Up: "up",
  Down: "down",
  Left: "left",
  Right: "right",
  A: "apply",
  B: "back",
  Y: "undo",
  Back: "rules",
  Start: "menu",
  RS: "menu",
};
