/** A puzzle from the stock. The browser's rules judge it, and the server never hears of it. */
import { Play } from "../../shell/play/play.js";
import { saves } from "../../shell/play/saves.js";

/**
 * @import {Rules} from "../../shell/game.js"
 * @import {SaveState} from "../../shell/play/play.js"
 * @import {Practice} from "../../shell/play/shelf.js"
 */

export class PracticePlay extends Play {
  #kept = false;

  /**
   * @param {Rules} rules
   * @param {Practice} practice
   */
  constructor(rules, practice) {
    super(rules, practice.puzzle, practice.goal);
    this.rebuild(practice.moves);
    const save = () => {
      const others = saves.practice().filter(({ puzzle }) => puzzle.game !== practice.puzzle.game);
      const own = this.finished ? [] : [{ ...practice, moves: this.moves }];
      this.#kept = saves.keepPractice([...own, ...others]);
    };
    save();
    this.on("change", save);
  }

  /** @returns {SaveState} */
  get saveState() {
    return this.#kept ? "Saved" : super.saveState;
  }
}
