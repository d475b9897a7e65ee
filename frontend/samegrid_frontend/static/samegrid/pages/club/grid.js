/** Members against set puzzles, for the club's owners. */
import { say } from "../../shell/say.js";
import { html, nothing, repeat } from "../../shell/ui/view.js";
import { nameView } from "../people/names.js";
import { MEMBER_PAGES, pagerView } from "./pager.js";

/** @import {Schemas} from "../../shell/net/types.js" */

const PUZZLE_PAGES = {
  label: say("Pages of puzzles"),
  back: say("Newer"),
  on: say("Older puzzles"),
};

/** @param {Schemas["GridCellJson"]} cell */
function cellView({ status, status_in_words, evidence_url, call, time, score }) {
  const isPlain = status === "finished";
  const figures = time && html`<span>${time} <span class="muted">· ${score}</span></span>`;
  const content = html`${figures}
    <span class=${isPlain ? "unseen" : "status-words"}>${status_in_words}</span>`;
  return html`<td data-status=${status}>
    ${evidence_url ? html`<a href=${evidence_url}>${content}</a>` : content}
    ${call ? html`<span class="badge">${call}</span>` : nothing}
  </td>`;
}

/**
 * @param {Schemas["ClubPanelJson"]} club
 * @param {Schemas["GridJson"]} grid
 * @param {(pages: {page?: number, puzzles?: number}) => unknown} turnTo
 */
export function gridView({ tasks, pages }, grid, turnTo) {
  const columns = grid.columns.flatMap((key) => tasks.filter((task) => task.id === key));
  return html`<h2 id="grid-title" class="section-title">${say("Who has finished")}</h2>
    <div class="club-grid" role="group" aria-labelledby="grid-title" tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col">${say("Member")}</th>
            ${columns.map(
              ({ title, puzzle, finished, owing }) =>
                html`<th scope="col">
                  <bdi>${title || puzzle}</bdi>
                  <span class="muted"
                    >${say("{done} of {total}", { done: finished, total: owing })}</span
                  >
                </th>`,
            )}
          </tr>
        </thead>
        <tbody>
          ${repeat(
            grid.rows,
            ({ player }) => player.id,
            ({ player, cells }) =>
              html`<tr>
                <th scope="row">${nameView(player)}</th>
                ${cells.map(cellView)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    <div class="grid-foot">
      <p class="muted">
        ${say("Each finish shows its time and score. Press one to see its replay.")}
      </p>
      ${pagerView(pages, MEMBER_PAGES, (page) => turnTo({ page }))}
      ${pagerView(grid.pages, PUZZLE_PAGES, (puzzles) => turnTo({ puzzles }))}
    </div>`;
}
