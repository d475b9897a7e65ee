/** The form in which an owner sets a puzzle. Its times are typed in the device's zone. */
import { api } from "../../shell/net/api.js";
import { pageLeft } from "../../shell/net/navigation.js";
import { say } from "../../shell/say.js";
import { onSubmit } from "../../shell/ui/buttons.js";
import { puzzleChoice } from "../../shell/ui/choices.js";
import { fill, find, setText } from "../../shell/ui/dom.js";
import { keepGradeInReach } from "../../shell/ui/grades.js";
import { dateAfter, deviceZone } from "../../shell/ui/local-times.js";

/**
 * @param {`clubs/${string}`} route
 * @param {number} now The server's time.
 */
export function setUpSetting(route, now) {
  const form = /** @type {HTMLFormElement} */ (find("#setting form"));
  const showChoices = () => {
    const choices = /** @type {HTMLTemplateElement} */ (
      find(`#setting [data-game="${form.game.value}"]`)
    );
    fill(find("#game-choices"), choices.content.cloneNode(true));
  };
  form.game.addEventListener("change", showChoices);
  showChoices();
  keepGradeInReach(form);

  setText(find("#zone"), say("in your time, {zone}", { zone: deviceZone().replaceAll("_", " ") }));
  form.closes.value = `${dateAfter(now, 7)}T23:59`;

  onSubmit(form, async (data) => {
    const closes_at = new Date(form.closes.value).getTime() || 0;
    await api("POST", `${route}/charts`, {
      game: form.game.value,
      title: String(data.get("heading")),
      opens_at: new Date(form.opens.value).getTime() || null,
      closes_at,
      ...puzzleChoice(data),
    });
    location.reload();
    await pageLeft();
  });
}
