/** Copying and sharing that claim only what happened. Plain HTTP has neither API. */
import { showSheet } from "./dialogs.js";
import { el } from "./dom.js";

/**
 * @param {string} text
 * @returns {Promise<boolean>} False if the player was shown the text to copy by hand.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyFromField(text);
  }
}

/**
 * Offers the system's share sheet, else copies.
 * @param {string} text
 * @param {string} url
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function share(text, url) {
  try {
    await navigator.share({ text, url });
    return false;
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    return !cancelled && copy(`${text} ${url}`);
  }
}

/** @param {string} text */
function copyFromField(text) {
  const field = el("textarea", { readonly: true, rows: 3, "aria-label": "Text to copy" }, text);
  const outcome = el("p", { role: "status" });
  showSheet("Copy this", field, outcome);
  field.focus();
  field.select();
  outcome.textContent = document.execCommand("copy")
    ? "Copied. If it will not paste, copy the selected text by hand."
    : "This browser will not copy for you. The text is selected, ready to copy by hand.";
  return false;
}
