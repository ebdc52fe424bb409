/** The sheets that start a board or a game. */

import { app, languageOf, openSheet, redraw } from "../core/app.js";
import { _ } from "../core/i18n.js";
import { choice, languageMenu, numbered, primary, toggle } from "../parts/controls.js";
import * as solve from "./solve.js";

/** @import {Content} from "../core/dom.js" */
/** @import {Person, Shape} from "../core/types.js" */

/** @typedef {Shape & {hard: boolean}} Options */

const USUAL_LENGTH = 5;

export function openNewBoard() {
  const { board } = solve.current();
  const { language, length, count } = board;
  const options = { language, length, count, hard: app.person.hard };
  let { answers } = app.person;
  const choose = (/** @type {typeof answers} */ chosen) => {
    answers = chosen;
    redraw();
  };
  const start = () => solve.startBoard({ ...options, answers });
  openSheet(_("New board"), () => [
    form(options, app.person.board_counts),
    options.language === "en" &&
      options.length === USUAL_LENGTH &&
      options.count === 1 &&
      puzzleChoice(answers, choose),
    primary(_("Start"), start),
  ]);
}

/** @type {(chosen: Person["answers"], choose: (answers: Person["answers"]) => unknown) => Content} */
export function puzzleChoice(chosen, choose) {
  /** @type {[typeof chosen, string][]} */
  const puzzles = [
    ["daily", _("Today's NYT")],
    ["common", _("Another site")],
  ];
  return choice(_("Puzzle"), puzzles, chosen, choose);
}

/**
 * @param {Options} options The first choices.
 * @param {string} action
 * @param {(options: Options) => void} start
 */
export function openNewGame(options, action, start) {
  openSheet(_("New game"), () => [
    form(options, app.person.game_counts),
    primary(action, () => start(options)),
  ]);
}

/**
 * Offers only what goes together: several boards have the usual length and no hard mode.
 * @type {(options: Options, counts: number[]) => Content}
 */
function form(options, counts) {
  const set = (/** @type {Partial<Options>} */ changes) => {
    Object.assign(options, changes);
    const isSingle = options.count === 1;
    const hasLength = languageOf(options.language).lengths.includes(options.length);
    if (!isSingle || !hasLength) options.length = USUAL_LENGTH;
    options.hard &&= isSingle;
    redraw();
  };
  const { lengths } = languageOf(options.language);
  const isSingle = options.count === 1;
  return [
    choice(_("Boards"), numbered(counts), options.count, (count) => set({ count })),
    isSingle &&
      lengths.length > 1 &&
      choice(_("Letters"), numbered(lengths), options.length, (length) => set({ length })),
    languageMenu(_("Language of the words"), options.language, (language) => set({ language })),
    isSingle && toggle(_("Hard mode"), "", options.hard, (hard) => set({ hard })),
  ];
}
