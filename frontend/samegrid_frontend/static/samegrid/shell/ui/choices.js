/** Reads the form fields that choose a puzzle. */
import { say } from "../say.js";
import { InputError } from "./buttons.js";
import { fieldsOf } from "./dom.js";

/**
 * @param {FormData} data
 * @returns {number | null} Null if the field is empty.
 */
function seedFrom(data) {
  const text = String(data.get("seed") ?? "")
    .normalize("NFKC")
    .replace(/\s/g, "");
  if (!text) return null;
  if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InputError(
    say("A puzzle number is a whole number from 0 to {most}.", {
      most: String(Number.MAX_SAFE_INTEGER),
    }),
  );
}

/** @param {FormData} data */
export const puzzleChoice = (data) => ({
  size: data.has("size") ? Number(data.get("size")) : undefined,
  difficulty: fieldsOf(data).difficulty || null,
  goal: fieldsOf(data).goal,
  seed: seedFrom(data),
});
