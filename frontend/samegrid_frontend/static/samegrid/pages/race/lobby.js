/** The lobby: the link, who is here, and the host's settings. */
import { formatClock } from "../../shell/net/clock.js";
import { onPress, showingRefusal } from "../../shell/ui/buttons.js";
import { puzzleChoice } from "../../shell/ui/choices.js";
import { el, fill, find, setText } from "../../shell/ui/dom.js";
import { keepGradeInReach, offerGrades } from "../../shell/ui/grades.js";
import { copy, share } from "../../shell/ui/share.js";
import { counted } from "../../shell/ui/words.js";

/** @import {Room} from "./room.js" */

const form = /** @type {HTMLFormElement} */ (find("#race-settings"));
const SWITCHES = /** @type {const} */ (["host_races", "locked", "show_boards"]);

/**
 * The API allows values that the list does not offer.
 * @param {HTMLSelectElement} select
 * @param {number | null} value
 * @param {string} label
 */
function choose(select, value, label) {
  const text = String(value ?? "");
  if (!select.querySelector(`[value="${text}"]`)) select.append(new Option(label, text));
  select.value = text;
}

/** @param {Room} room */
function drawPlayers(room) {
  const { players, host, host_races } = room.race;
  const rows = players.map((racer) => {
    const roles = [
      racer === room.me && "you",
      racer.id === host.id && "host",
      racer.status === "away" && "away",
    ];
    const roleWords = el("span", { class: "muted" }, roles.filter(Boolean).join(", "));
    return el("li", { "data-status": racer.status }, el("bdi", {}, room.nameOf(racer)), roleWords);
  });
  const hostRole = host_races ? "host, not here yet" : "host, watching";
  const seatlessHost =
    !players.some(({ id }) => id === host.id) &&
    el("li", {}, el("bdi", {}, room.nameOf(host)), el("span", { class: "muted" }, hostRole));
  const empty =
    players.length < 2 && el("li", { class: "empty" }, "Friends appear here as they join.");
  fill(find("#players"), seatlessHost, ...rows, empty);
  setText(find("#head-count"), counted(players.length, "racer"));
  find("#awaiting-host").hidden = room.hosting;
}

/** @param {Room} room */
function drawSettings({ race, hosting }) {
  const { game, size, difficulty, goal, mode, time_limit_s, series } = race;
  choose(form.time_limit_s, time_limit_s, formatClock(time_limit_s * 1000));
  choose(form.first_to, series.first_to, `First to ${series.first_to}`);
  const mostWins = Math.max(0, ...Object.values(series.wins));
  for (const option of form.first_to.options) {
    const isReached = option.value !== "" && Number(option.value) <= mostWins;
    // Safari lists a hidden option.
    option.hidden = option.disabled = isReached && !option.selected;
  }
  for (const name of SWITCHES) form[name].checked = race[name];
  for (const [name, value] of Object.entries({ game, size, goal, mode })) {
    if (form[name]) form[name].value = value;
  }
  offerGrades(form, difficulty);
  if (document.activeElement !== form.seed) form.seed.value = race.seed ?? "";
  find("#supplied").hidden = !race.custom;
  find("fieldset", form).toggleAttribute("disabled", !hosting);
}

/**
 * @param {Room} room
 * @param {string} name The field that changed.
 */
function sendSetting(room, name) {
  const data = new FormData(form);
  /** @type {Record<string, () => object>} */
  const changes = {
    game: () => {
      const { size, grades } = form.game.selectedOptions[0].dataset;
      const kept = grades.split(" ").includes(data.get("difficulty")) && data.get("difficulty");
      return { game: data.get("game"), size: Number(size), difficulty: kept || null };
    },
    mode: () => ({ mode: data.get("mode") }),
    time_limit_s: () => ({ time_limit_s: Number(data.get("time_limit_s")) }),
    first_to: () => ({ first_to: Number(data.get("first_to")) || null }),
  };
  for (const name of SWITCHES) changes[name] = () => ({ [name]: data.has(name) });
  return room.request("PATCH", "", changes[name]?.() ?? puzzleChoice(data));
}

/** @param {Room} room */
export function setUpLobby(room) {
  const { url } = room.race;
  const errorLine = find(".error", form);
  const confirmCopy = (/** @type {boolean} */ copied) =>
    setText(find("#copied"), copied ? "Link copied." : "");
  onPress(find("#copy"), async () => confirmCopy(await copy(url)));
  onPress(find("#share"), async () => confirmCopy(await share("Race me on Samegrid.", url)));

  // Changes go one after another, and Start waits for them, so that it starts what is on screen.
  let saving = Promise.resolve();
  let unsaved = 0;
  keepGradeInReach(form);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    const { name } = /** @type {HTMLInputElement} */ (target);
    unsaved++;
    saving = saving.then(async () => {
      await showingRefusal(() => sendSetting(room, name), errorLine);
      if (--unsaved === 0) drawSettings(room);
    });
  });
  onPress(find("#start"), () => saving.then(() => room.request("POST", "/start")));

  room.on("race", () => {
    drawPlayers(room);
    if (!unsaved) drawSettings(room);
  });
}
