/** The booklet page: asks for a PDF and hands it over. */
import { ensurePlayer } from "../shell/net/api.js";
import { download } from "../shell/net/download.js";
import { counted, say } from "../shell/say.js";
import { InputError, onSubmit } from "../shell/ui/buttons.js";
import { el, fieldsOf, fill, find, pageData } from "../shell/ui/dom.js";
import { keepGradeInReach } from "../shell/ui/grades.js";

/** @type {{game: string, most: number, refused: boolean}} */
const page = pageData("page");
const form = /** @type {HTMLFormElement} */ (find("#order"));
const made = find("#made");
/** The regions whose printers are loaded with Letter. */
const LETTER = /-(US|CA|MX|PH|CL|CO|VE)\b/;

/** @param {FormData} data */
function countFrom(data) {
  const text = String(data.get("count")).normalize("NFKC").trim();
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= page.most) return Number(text);
  throw new InputError(say("A booklet holds 1 to {most} puzzles.", { most: page.most }));
}

onSubmit(form, async (data) => {
  const order = {
    game: page.game,
    size: Number(data.get("size")),
    difficulty: fieldsOf(data).difficulty || null,
    count: countFrom(data),
    paper: fieldsOf(data).paper,
    per_page: Number(data.get("per_page")),
    keys: data.has("keys"),
  };
  await ensurePlayer();
  download("booklet", order);
  const making = counted(
    "Your PDF of {count} puzzle will download when it is ready.",
    "Your PDF of {count} puzzles will download when it is ready.",
    order.count,
  );
  fill(made, el("p", { class: "muted" }, making));
});

keepGradeInReach(form);

const showLayout = () => (find("#preview").dataset.perPage = form.per_page.value);
form.addEventListener("change", showLayout);
addEventListener("pageshow", showLayout);
if (page.refused) {
  // This page came as the form's answer. Reloading it must not order again.
  history.replaceState(null, "", `/booklet/${page.game}`);
  find(".error", form).scrollIntoView({ block: "center" });
} else if (LETTER.test(navigator.language)) form.paper.value = "letter";
