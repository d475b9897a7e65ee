/** Files that the server sends in answer to a form. A chat app's browser drops a `blob:` one. */
import { el } from "../ui/dom.js";
import { csrfToken } from "./api.js";

/**
 * The page stays, unless the server refuses: then it shows why.
 * @param {"booklet" | "note" | "sheet"} kind
 * @param {Record<string, string | number | boolean | null>} fields
 */
export function download(kind, fields) {
  const inputs = Object.entries({ ...fields, csrfmiddlewaretoken: csrfToken() }).map(
    ([name, value]) => el("input", { type: "hidden", name, value: String(value ?? "") }),
  );
  document.querySelector("#download-form")?.remove();
  const attributes = { id: "download-form", method: "post", action: `/downloads/${kind}` };
  document.body.appendChild(el("form", { ...attributes, hidden: true }, ...inputs)).submit();
}
