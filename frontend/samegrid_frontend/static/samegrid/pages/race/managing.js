/** The host's dialog for hiding a name, and for removing and readmitting a racer. */
import { onPress } from "../../shell/ui/buttons.js";
import { ask } from "../../shell/ui/dialogs.js";
import { el, find, setText } from "../../shell/ui/dom.js";

/**
 * @import {Player, Racer} from "../../shell/net/types.js"
 * @import {Room} from "./room.js"
 */

/** @typedef {Player & Partial<Racer>} Managed One who was removed from a lobby has no seat. */

/**
 * @param {Room} room
 * @param {Managed} racer
 */
async function remove(room, racer) {
  const question = {
    title: `Remove ${room.nameOf(racer)}?`,
    text:
      "They can still watch, but have no place in this race or its rematches unless you readmit them." +
      (room.race.removal_unrates ? " The race becomes unrated." : ""),
    confirm: "Remove",
  };
  if (await ask(question)) await room.request("POST", "/remove", { player: racer.id });
}

/**
 * @param {Room} room
 * @param {Managed} racer
 */
function createRow(room, racer) {
  const name = el("bdi", { id: `managed-${racer.id}` });
  const button = () =>
    el("button", { type: "button", class: "button quiet", "aria-describedby": name.id });
  const hide = onPress(button(), () =>
    room.request("POST", "/hide-name", { player: racer.id, hidden: !racer.name_hidden }),
  );
  const removal = onPress(button(), () =>
    racer.removed ? room.request("POST", "/readmit", { player: racer.id }) : remove(room, racer),
  );
  return {
    element: el("li", {}, name, hide, removal),
    /** @param {Managed} latest */
    draw(latest) {
      racer = latest;
      setText(name, room.nameOf(racer));
      setText(hide, racer.name_hidden ? "Show name" : "Hide name");
      hide.hidden = !racer.status;
      setText(removal, racer.removed ? "Readmit" : "Remove");
      removal.hidden = !racer.removed && !racer.removable;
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
    const { players, host, removed_players } = room.race;
    const seatless = removed_players.filter(({ id }) => !players.some((racer) => racer.id === id));
    const seated = players.filter(({ id }) => id !== host.id);
    const others = [...seated, ...seatless.map((player) => ({ ...player, removed: true }))];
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
    find("#unremovable").hidden = seated.every(({ removed, removable }) => removed || removable);
  }

  dialog.addEventListener("opening", draw);
  room.on("race", () => {
    if (!room.hosting) dialog.close();
    if (dialog.open) draw();
  });
}
