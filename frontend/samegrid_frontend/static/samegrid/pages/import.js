/** The import page. What was pasted stays in its field, whatever the server says of it. */
import { api, ApiError } from "../shell/net/api.js";
import { say } from "../shell/say.js";
import { InputError, showingRefusal } from "../shell/ui/buttons.js";
import { find } from "../shell/ui/dom.js";
import { textOf } from "./import/files.js";
import { clearVerdict, showSolving, showVerdict } from "./import/verdict.js";

const form = /** @type {HTMLFormElement} */ (find("#source"));
const field = /** @type {HTMLTextAreaElement} */ (find("textarea", form));
const picker = /** @type {HTMLInputElement} */ (find("#file"));
const [fault, submit] = [find("#fault"), find("#check")];

/** Aborted when the text changes, since an answer on its way is then about another puzzle. */
let checking = new AbortController();

function forgetVerdict() {
  checking.abort();
  submit.removeAttribute("data-busy");
  field.removeAttribute("aria-invalid");
  fault.replaceChildren();
  clearVerdict();
}

/** @param {number} [number] Of the faulty line. */
function pointAtFault(number) {
  field.setAttribute("aria-invalid", "true");
  field.focus();
  if (!number) return;
  const lines = field.value.split("\n");
  const end = lines.slice(0, number).join("\n").length;
  field.setSelectionRange(end - (lines[number - 1]?.length ?? 0), end);
}

/** @param {AbortSignal} signal */
async function judge(signal) {
  const source = { puzzle: field.value, game: form.game.value || null };
  const asRead = await api("POST", "sheets", source);
  if (signal.aborted) return;
  showSolving(asRead);
  const verdict = await api("POST", "solve", source);
  const sheet = await api("POST", "sheets", verdict);
  if (!signal.aborted) showVerdict(sheet, verdict);
}

async function check() {
  forgetVerdict();
  if (!field.value.trim()) throw new InputError(say("Paste a puzzle first, or try an example."));
  const { signal } = (checking = new AbortController());
  submit.toggleAttribute("data-busy", true);
  try {
    await judge(signal);
    if (!signal.aborted) submit.removeAttribute("data-busy");
  } catch (error) {
    if (signal.aborted) return;
    forgetVerdict();
    if (error instanceof ApiError && error.code === "bad_puzzle") pointAtFault(error.detail.line);
    throw error;
  }
}

/** @param {string} text */
function checkText(text) {
  field.value = text;
  return check();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!submit.hasAttribute("data-busy")) showingRefusal(check, fault);
});
for (const control of [field, form.game]) control.addEventListener("input", forgetVerdict);

find("#choose-file").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const [file] = picker.files ?? [];
  if (file) await showingRefusal(async () => checkText(await textOf(file)), fault);
  picker.value = ""; // So that the same file, once mended, can be chosen again.
});

for (const button of document.querySelectorAll("button")) {
  const { example } = button.dataset;
  if (!example) continue;
  button.addEventListener("click", () => {
    form.game.value = "";
    form.scrollIntoView({ block: "nearest" });
    showingRefusal(() => checkText(example), fault);
  });
}
