/**
 * Copying and sharing that claim only what happened. Plain HTTP has neither API.
 * Safari allows both only within a tap, so call them before any `await`, with a promise if need be.
 */
import { say } from "../say.js";
import { showSheet } from "./dialogs.js";
import { el, setText } from "./dom.js";

/**
 * @param {string | Promise<string>} text
 * @returns {Promise<boolean>} False if the player was shown the text to copy.
 */
export async function copy(text) {
  try {
    await writeToClipboard(text);
    return true;
  } catch {
    showToCopy(await text);
    return false;
  }
}

/**
 * Offers the system's share sheet, else copies.
 * @param {string} text
 * @param {string | Promise<string>} link
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function share(text, link) {
  const withText = (/** @type {string} */ url) => `${text} ${url}`;
  if (!navigator.share)
    return copy(typeof link === "string" ? withText(link) : link.then(withText));
  const url = typeof link === "string" ? link : await link;
  const failure = await tryToShare(text, url);
  if (!failure) return false;
  if (failure !== "NotAllowedError") return copy(withText(url));

  // The tap ran out while the link was fetched. Another tap finds it ready.
  const again = el("button", { type: "button", class: "button primary" }, say("Share"));
  const { dialog, actions, copyField } = sheetWith(say("Your link is ready"), withText(url));
  actions.prepend(again);
  again.focus();
  again.addEventListener("click", async () =>
    (await tryToShare(text, url)) ? copyField() : dialog.close(),
  );
  return false;
}

/**
 * The name of what went wrong, if anything did. The player's own Cancel is no failure.
 * @param {string} text
 * @param {string} url
 */
const tryToShare = (text, url) =>
  navigator.share({ text, url }).then(
    () => "",
    (/** @type {Error} */ { name }) => (name === "AbortError" ? "" : name),
  );

/** @param {string | Promise<string>} text */
async function writeToClipboard(text) {
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  if (!window.ClipboardItem) return navigator.clipboard.writeText(await text);
  const type = "text/plain";
  const content = text.then((ready) => new Blob([ready], { type }));
  content.catch(() => {}); // `copy` passes the failure on.
  await navigator.clipboard.write([new ClipboardItem({ [type]: content })]);
  await text;
}

/** @param {string} text */
function showToCopy(text) {
  sheetWith(say("Copy this"), text).copyField();
}

/**
 * @param {string} title
 * @param {string} text
 */
function sheetWith(title, text) {
  const attributes = { readonly: true, rows: 3, dir: "auto", "aria-label": say("Text to copy") };
  const field = el("textarea", attributes, text);
  const button = el("button", { type: "button", class: "button" }, say("Copy"));
  const actions = el("div", { class: "actions" }, button);
  const outcome = el("p", { role: "status" });
  function copyField() {
    field.focus();
    field.setSelectionRange(0, text.length);
    const said = document.execCommand("copy")
      ? say("Copied. If it will not paste, copy the selected text by hand.")
      : say("Press Copy, or copy the selected text by hand.");
    setText(outcome, said);
  }
  button.addEventListener("click", copyField);
  return { dialog: showSheet(title, field, outcome, actions), actions, copyField };
}
