/** A file's text. The server decodes it, so that the page and the command read the same files. */
import { api } from "../../shell/net/api.js";
import { say } from "../../shell/say.js";
import { InputError } from "../../shell/ui/buttons.js";

/** In Base64 it still fits in a request. */
const LARGEST_KB = 190;

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
export async function textOf(file) {
  if (file.size > LARGEST_KB * 1024) {
    throw new InputError(
      say("That file is over {size} KB. Choose one that holds one puzzle.", { size: LARGEST_KB }),
    );
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError(say("That file could not be read. Choose it again."));
  });
  const characters = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte));
  return (await api("POST", "texts", { file: btoa(characters.join("")) })).text;
}
