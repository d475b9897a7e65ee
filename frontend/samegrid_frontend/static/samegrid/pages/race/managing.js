/** The host's dialog for hiding a name and removing a racer. */
import { onPress } from "../../shell/ui/buttons.js";
import { ask } from "../../shell/ui/dialogs.js";
import { el, fill, find, setText } from "../../shell/ui/dom.js";

/**
 * @import {Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

/**
 * @param {Room} room
 * @param {Racer} racer
 */
async function remove(room, racer) {
  const isUnderWay = room.race.state === "countdown" || room.race.state === "running";
  const question = {
    title: `Remove ${room.nameOf(racer)}?`,
    text:
      "They can still watch, but cannot join this race or its rematches." +
      (isUnderWay && room.race.rated ? " The race becomes unrated." : ""),
    confirm: "Remove",
  };
  if (await ask(question)) await room.request("POST", "/remove", { player: racer.id });
}

/**
 * @param {Room} room
 * @param {Racer} racer
 */
function createRow(room, racer) {
  const name = el("bdi", { id: `managed-${racer.id}` });
  const button = () =>
    el("button", { type: "button", class: "button quiet", "aria-describedby": name.id });
  const hide = onPress(button(), () =>
    room.request("POST", "/hide-name", { player: racer.id, hidden: !racer.name_hidden }),
  );
  const removal = onPress(fill(button(), "Remove"), () => remove(room, racer));
  return {
    element: el("li", {}, name, hide, removal),
    /** @param {Racer} latest */
    draw(latest) {
      racer = latest;
      setText(name, room.nameOf(racer));
      setText(hide, racer.name_hidden ? "Show name" : "Hide name");
      removal.hidden = racer.removed;
    },
  };
}

/** @param {Room} room */
export function setUpManaging(room) {
  /** @type {HTMLDialogElement} */
  const dialog = find("#manage");
  /** @type {Map<string, ReturnType<typeof createRow>>} Kept, so that the focus stays put. */
  const rows = new Map();

  function draw() {
    const others = room.race.players.filter(({ id }) => id !== room.race.host.id);
    for (const [id, { element }] of rows) {
      if (others.some((racer) => racer.id === id)) continue;
      element.remove();
      rows.delete(id);
    }
    for (const racer of others) {
      const row = rows.get(racer.id) ?? createRow(room, racer);
      if (!rows.has(racer.id)) find("ul", dialog).append(row.element);
      rows.set(racer.id, row);
      row.draw(racer);
    }
    find(".empty", dialog).hidden = others.length > 0;
  }

  dialog.addEventListener("opening", draw);
  room.on("race", () => {
    if (!room.hosting) dialog.close();
    if (dialog.open) draw();
  });
}
