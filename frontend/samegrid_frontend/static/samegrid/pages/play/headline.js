/** The server's headline for a finish, and the button that it puts first. */
import { namedText, namedView } from "../challenge/versus.js";

/**
 * @import {Schemas} from "../../shell/net/types.js"
 * @import {Solo} from "../../shell/play/table.js"
 * @import {Sharing} from "../challenge/sharing.js"
 * @import {Way} from "./result-view.js"
 * @typedef {Schemas["HeadlineJson"]} Headline
 */

/**
 * @param {Headline} headline
 * @param {Solo} solo
 * @param {Sharing} [sharing]
 * @returns {Way | null}
 */
export function mainAction({ main, main_name: name }, solo, sharing) {
  if (!main) return null;
  const words = {
    label: namedText({ text: main.label, name }),
    view: namedView({ text: main.label, name }),
  };
  if (main.does === "open") return { ...words, run: () => solo.open(main.request) };
  if (main.does === "visit") return { ...words, run: () => location.assign(main.url) };
  return sharing ? { ...words, run: () => sharing.send() } : null;
}
