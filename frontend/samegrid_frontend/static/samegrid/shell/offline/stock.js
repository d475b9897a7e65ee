/** The practice puzzles that wait on this device, for whoever plays next. */
import { send } from "../net/api.js";
import { deviceRecords } from "./present.js";

/** @typedef {import("../net/types.js").Schemas["PracticePuzzleJson"]} Stocked */

const KEY = "stock";

/** @param {{puzzles: Stocked[]}} stock */
const isSound = ({ puzzles }) => puzzles.every(({ puzzle }) => typeof puzzle.game === "string");

/** @returns {{puzzles: Stocked[], isFull: boolean}} */
const read = () => ({ puzzles: [], isFull: false, ...deviceRecords.read(KEY, isSound) });

export const stocked = () => read().puzzles;

/**
 * @param {string} game
 * @param {string} difficulty
 */
export function takeFromStock(game, difficulty) {
  const puzzles = stocked();
  const taken = puzzles.find((each) => each.puzzle.game === game && each.difficulty === difficulty);
  deviceRecords.write(KEY, { puzzles: puzzles.filter((each) => each !== taken) }, "");
  return taken;
}

/** Asks only when one has been taken, and only if the answer can be kept. */
export async function topUpStock() {
  const { puzzles, isFull } = read();
  if (isFull || !deviceRecords.write(KEY, { puzzles }, "")) return;
  deviceRecords.write(KEY, { ...(await send("GET", "practice-puzzles")), isFull: true }, "");
}
