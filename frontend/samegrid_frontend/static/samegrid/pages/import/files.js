/** A file's text, in whichever encoding an editor saved it. */
import { InputError } from "../../shell/ui/buttons.js";

const LARGEST_KB = 200;

/** @param {Uint8Array} bytes */
function encodingOf([first, second, third, fourth]) {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  if (second === 0 && fourth === 0) return "utf-16le";
  return first === 0 && third === 0 ? "utf-16be" : "utf-8";
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** @param {File} file */
export async function textOf(file) {
  if (file.size > LARGEST_KB * 1024) {
    throw new InputError(`That file is over ${LARGEST_KB} KB. Choose one that holds one puzzle.`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError("That file could not be read. Choose it again.");
  });
  const text = decode(new Uint8Array(bytes));
  if (text.includes("\0")) throw new InputError("That file is not text. Choose a text file.");
  return text;
}
