/** The way into Setup, whose code is fetched when it is first opened. */
import { loadPart } from "../../shell/net/parts.js";

/**
 * @import {View} from "../../shell/game.js"
 * @import {Solo, Table} from "../../shell/play/table.js"
 * @import {ChainPuzzle} from "./rules.js"
 */

/**
 * Puzzles that are on the table to be edited, each with what mounts its editor.
 * @type {WeakMap<ChainPuzzle, (table: Table) => View>}
 */
export const drafts = new WeakMap();

/** @param {Table} table @param {Solo} solo */
export async function openSetup(table, solo) {
  const { draftOf } = await loadPart(import("./setup.js"));
  const { draft, mount } = await draftOf(table, solo);
  if (table.signal.aborted) return;
  drafts.set(draft, mount);
  solo.playLocally(draft, table.play.goal);
}
