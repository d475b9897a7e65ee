/** What a challenge's page shows before Start. `play.js` does the rest. */
import { send } from "../shell/net/api.js";
import { say } from "../shell/say.js";
import { pageData } from "../shell/ui/dom.js";
import { sayView } from "../shell/ui/say-view.js";
import { html, nothing, render } from "../shell/ui/view.js";
import { repliesView } from "./challenge/replies.js";
import { namedView, paceView, rivalName, sidesView, verdictInWords } from "./challenge/versus.js";
import { followPanel } from "./panel.js";

/** @import {Schemas} from "../shell/net/types.js" */

/** @type {Schemas["ChallengePanelJson"] | null} A portable link has none. */
const first = pageData("panel");
/** @type {Schemas["VersusJson"] | null} For a visitor who had finished the puzzle already. */
const versus = pageData("versus");

/**
 * Which parts the page has depends on who is looking.
 * @param {string} id
 * @param {(part: HTMLElement) => unknown} view
 */
function drawIfPresent(id, view) {
  const part = document.getElementById(id);
  if (part) render(view(part), part);
}

/** @param {string | null} name */
function drawVersus(name) {
  if (!versus?.own) return;
  const [own, target] = [versus.own, { ...versus.target, name }];
  const rival = { name: rivalName(target) };
  const label =
    name === null ? sayView("{name}, not checked", rival) : sayView("{name}, checked", rival);
  drawIfPresent(
    "versus",
    ({ dataset }) =>
      html`${own.verdict ? html`<h2>${namedView({ text: own.verdict, name })}</h2>` : nothing}
        <p data-outcome=${own.outcome}>${verdictInWords(own)}</p>
        ${sidesView(own, target, [say("Your first try"), label])}
        <p class="muted">
          ${paceView(own, target)}
          ${"held" in dataset ? say("Your time is waiting for a check.") : ""}
        </p>`,
  );
}

/** @param {Schemas["ChallengePanelJson"]} panel */
function draw({ challenge: { sender, replies } }) {
  drawIfPresent("sender", () => sender.name);
  drawIfPresent("replies", () => repliesView(replies));
  drawVersus(sender.name);
}

if (first) followPanel(() => send("GET", `panels/challenges/${first.challenge.code}`), draw);
else drawVersus(null);
