/** Keeps a form's difficulty to the grades that its size can reach. */

/** @type {(form: HTMLFormElement, name: string) => HTMLInputElement[]} */
const radios = (form, name) => [...form.querySelectorAll("input")].filter((i) => i.name === name);

/**
 * Undefined for a size that the form does not list.
 * @param {HTMLFormElement} form
 * @param {number} size
 */
const gradesOf = (form, size) =>
  radios(form, "size")
    .find(({ value }) => Number(value) === size)
    ?.dataset.grades?.split(" ");

/**
 * The grade wanted, or the nearest to it that the size has.
 * @param {HTMLFormElement} form
 * @param {number} size
 * @param {string | null} [wanted]
 */
export function gradeInReach(form, size, wanted) {
  const reached = gradesOf(form, size);
  if (!wanted || !reached) return wanted || null;
  const ladder = radios(form, "difficulty").map(({ value }) => value);
  const gap = (/** @type {string} */ grade) =>
    Math.abs(ladder.indexOf(grade) - ladder.indexOf(wanted));
  return reached.sort((a, b) => gap(a) - gap(b))[0];
}

/**
 * @param {HTMLFormElement} form
 * @param {string | null} [wanted]
 */
export function offerGrades(form, wanted) {
  const size = Number(form.size.value);
  const reached = gradesOf(form, size);
  const chosen = gradeInReach(form, size, wanted) ?? "";
  for (const radio of radios(form, "difficulty")) {
    radio.disabled = Boolean(radio.value && reached && !reached.includes(radio.value));
    radio.checked = radio.value === chosen;
  }
}

/** @param {HTMLFormElement} form */
export function keepGradeInReach(form) {
  const update = () => form.difficulty && offerGrades(form, form.difficulty.value);
  form.addEventListener("change", update);
  // Going back to a page restores its fields, with no change event.
  addEventListener("pageshow", update);
  update();
}
