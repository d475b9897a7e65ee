/** Printing, with another way for a chat app's browser, which ignores `print()` in silence. */
import { say } from "../say.js";
import { actionButton } from "./buttons.js";
import { showSheet } from "./dialogs.js";
import { el } from "./dom.js";

const BEGINS_WITHIN_MS = 1000;

/** @param {() => unknown} [savePdf] Downloads the same pages, if the server can make them. */
export function printPage(savePdf) {
  const offering = setTimeout(() => offerAnotherWay(savePdf), BEGINS_WITHIN_MS);
  addEventListener("beforeprint", () => clearTimeout(offering), { once: true });
  print();
}

/** @param {() => unknown} [savePdf] */
function offerAnotherWay(savePdf) {
  const advice = savePdf
    ? say("Some apps cannot print a page. Save it as a PDF, and print that.")
    : say("Some apps cannot print a page. Open this one in Safari, Chrome or Firefox.");
  const save =
    savePdf && actionButton({ label: say("Save as a PDF"), run: savePdf, primary: true });
  const dialog = showSheet(
    say("Did nothing print?"),
    el("p", {}, advice),
    ...(save ? [el("div", { class: "actions" }, save)] : []),
  );
  // Safari may have been asking the player's permission.
  addEventListener("beforeprint", () => dialog.close(), { once: true });
}
