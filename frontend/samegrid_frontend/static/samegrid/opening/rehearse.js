// A tab's first fonts and storage are slow to load, so this uses them while the server's
// page is on its way. That page may be of a later release, so no style or sample is left for it.
{
  const root = document.documentElement;
  const sample = /** @type {HTMLTemplateElement} */ (document.querySelector("template"));
  const styles = document.querySelector("[rel=stylesheet]");
  const shown = root.appendChild(sample.content.children[0]);
  shown.getBoundingClientRect();
  for (const used of [shown, sample, styles, document.currentScript]) used?.remove();
  try {
    localStorage.key(0);
  } catch {
    // Blocked storage has nothing to load.
  }
}
