// A blocking classic script: from the first paint, buttons wait for the modules that work them.
// A part that is wired later still has `data-loading` in its template, for its script to remove.
{
  const FAILED = "Part of this page did not load. Reload it to try again.";
  const root = document.documentElement;
  let failed = false;
  root.toggleAttribute("data-loading", true);

  /** @param {Event} event */
  const holdBack = (event) => {
    const { target } = event;
    if (!(target instanceof Element) || !target.closest("[data-loading]")) return;
    if (!target.closest(event.type === "click" ? "button" : "form")) return;
    // A form with an address of its own needs no script.
    if (target.closest("form[action]")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ["click", "submit"]) addEventListener(type, holdBack, true);

  // Even if its script broke, the browser must not send a form, and its password, to the page.
  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.matches("[action], [method=dialog]")) event.preventDefault();
  });

  addEventListener("error", ({ target }) => (failed ||= target instanceof HTMLScriptElement), true);

  // By now every module of the page has run, or has failed to arrive.
  addEventListener("DOMContentLoaded", () => {
    root.toggleAttribute("data-loading", failed);
    if (!failed) return;
    const notice = Object.assign(document.createElement("p"), { className: "notice" });
    notice.append(FAILED);
    document.getElementById("notices")?.append(notice);
  });
}
