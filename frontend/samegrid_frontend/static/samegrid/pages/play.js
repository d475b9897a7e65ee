/** The play page: choose a puzzle, or reopen one. Only a press on this site starts a clock. */
import { loadGame } from "../shell/game.js";
import { api, playAs } from "../shell/net/api.js";
import { saves } from "../shell/play/saves.js";
import { say } from "../shell/say.js";
import { InputError, onSubmit, showingRefusal } from "../shell/ui/buttons.js";
import { puzzleChoice } from "../shell/ui/choices.js";
import { openDialog } from "../shell/ui/dialogs.js";
import { fieldsOf, find, pageData } from "../shell/ui/dom.js";
import { keepGradeInReach } from "../shell/ui/grades.js";
import { SoloPage } from "./play/solo.js";

/**
 * @type {{game: string, title: string, atlas: number | null, attempt: string | null,
 *   generator: number | null, booklet: object | null,
 *   start?: {challenge?: string} | null, reopen: boolean, unfinished: string | null,
 *   dismissed?: string[], at_once?: boolean, is_newcomer?: boolean}}
 */
const page = pageData("page");
const solo = loadGame(page.game).then((game) => new SoloPage(game, page.title));

/** The puzzle last open in this browser, else the newest that the server has. */
function latestUnfinished() {
  const here = saves
    .recent()
    .filter(({ id, game, open }) => open && game === page.game && !page.dismissed?.includes(id));
  return here.find(({ id }) => saves.read(id) ?? saves.forget(id))?.id ?? page.unfinished;
}

keepGradeInReach(find("#choose"));
keepGradeInReach(find("#choose-again"));

onSubmit(find("#choose"), async (data) => {
  if (data.has("player")) await playAs(String(data.get("player")).trim());
  if (data.has("reply")) {
    await api("POST", `challenges/${page.start?.challenge}/reply`);
    return (await solo).reopen(String(data.get("reply")));
  }
  if (page.start) return (await solo).open({ ...page.start, ghost: fieldsOf(data).ghost });
  const { size, difficulty, seed, goal } = puzzleChoice(data);
  const printed = page.booklet && { ...page.booklet, from_booklet: true };
  const seeded = {
    size,
    difficulty,
    seed,
    generator: page.generator,
    level: seed === null && !printed,
    ...printed,
  };
  const choice = page.atlas ? { atlas: page.atlas } : seeded;
  await (await solo).open({ game: page.game, goal, ...choice });
});

onSubmit(find("#choose-again"), async (data) => {
  const fromSeed = data.has("from_seed");
  if (!fromSeed) data.delete("seed");
  const choice = puzzleChoice(data);
  if (fromSeed && choice.seed === null) throw new InputError(say("Type a puzzle number first."));
  await (await solo).open({ game: page.game, level: !fromSeed, ...choice });
  openDialog()?.close();
});

/** @param {(solo: SoloPage) => Promise<void>} open Setup shows only if it lays no table. */
async function skipSetup(open) {
  find("#setup").hidden = true;
  find("#waiting").hidden = false;
  await showingRefusal(async () => open(await solo), find("#choose .error"));
  find("#waiting").hidden = true;
  find("#setup").hidden = !find("#table").hidden;
}

const id = page.attempt ?? (page.reopen ? latestUnfinished() : null);
if (id) {
  await skipSetup(async (solo) => {
    await solo.reopen(id);
    solo.offerNewInstead(!page.attempt);
  });
} else if (page.at_once) {
  await skipSetup(async (solo) => {
    // A link from elsewhere must make no player, and start no clock.
    if (!document.referrer.startsWith(`${location.origin}/`)) return;
    await solo.open({ game: page.game, level: true });
    if (page.is_newcomer && !document.referrer.includes("/learn/")) solo.offerLesson();
  });
}
