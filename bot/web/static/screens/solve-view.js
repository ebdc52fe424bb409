/** The Solve screen: the board, what to do next, and the keyboard. */

import { app, languageOf, visit } from "../core/app.js";
import { h } from "../core/dom.js";
import { _, dotted, ngettext } from "../core/i18n.js";
import { isUnknown } from "../core/words.js";
import { boards } from "../parts/boards.js";
import { candidates } from "../parts/candidates.js";
import { button, iconButton, link, primary, waiting, whenLoaded } from "../parts/controls.js";
import { forwardKey, keyboard } from "../parts/keyboard.js";
import { boardCount, keepsake, panel, puzzleScreen } from "../parts/puzzle.js";
import { legend, tileRow } from "../parts/tiles.js";
import { openBring, picker } from "./bring.js";
import * as help from "./help.js";
import { openNewBoard } from "./new-puzzle.js";
import * as solve from "./solve.js";

/** @import {Content} from "../core/dom.js" */
/** @import {Draft} from "../core/draft.js" */
/** @import {Advice, Board, Mistake} from "../core/types.js" */
/** @import {Line} from "../parts/boards.js" */

const { state } = solve;
/** @type {ReturnType<typeof solve.load>} */
let loading;

export const title = () => _("Solve");
export const open = refresh;

export function refresh() {
  loading = solve.load();
}

/** @param {KeyboardEvent} event */
export function key(event) {
  if (state.draft) forwardKey(event, state.draft.shape.language, solve.press);
}

export function view() {
  const { draft, focus, mistake } = state;
  if (!draft) return whenLoaded(loading, waiting);
  const { board, shape } = draft;
  const shown = lines(draft);
  const left = (/** @type {number} */ index) => {
    const words = board.advice?.boards[index];
    if (draft.reading || !words?.likeliest.length) return undefined;
    const only = words.left === 1 && words.likeliest[0].word.toUpperCase();
    return dotted(only, ngettext("{count} left", "{count} left", words.left));
  };
  return puzzleScreen({
    count: shape.count,
    caption: dotted(
      board.is_nyt && !draft.reading ? _("Today's NYT") : languageOf(shape.language).name,
      shape.count > 1 && boardCount(shape.count),
      board.hard && shape.count === 1 && _("hard mode"),
    ),
    tools: [
      iconButton("undo", _("Undo"), solve.undo, {
        disabled: !draft.isBegun && !board.turns.length,
      }),
      iconButton("picture", _("Screenshot or paste"), openBring),
      iconButton("plus", _("New board"), openNewBoard),
    ],
    stage: boards({
      shape,
      lines: shown,
      active: draft.active < shown.length ? draft.active : -1,
      height: board.allowed - board.count + 1,
      focus,
      faults: mistake?.tiles,
      caption: left,
      onFocus: solve.look,
      onTile: solve.tap,
      onRetype: solve.retype,
    }),
    panel: mistake ? mending(mistake) : draft.isBegun ? editing(draft) : resting(board),
    aside: aside(draft),
    keyboard:
      (draft.hasNewRow || draft.isBegun) &&
      keyboard(shape.language, draft.reading?.turns ?? board.turns, focus, solve.press),
  });
}

/** @type {(draft: Draft) => Line[]} */
function lines(draft) {
  const { board, shape } = draft;
  const all = draft.rows.map(({ guess }, index) => {
    const isAccepted = board.turns[index]?.guess === guess;
    return {
      guess,
      hints: draft.hintsOf(index),
      isUnknown: isUnknown(guess, shape) && !isAccepted,
    };
  });
  const last = /** @type {Line} */ (all.pop());
  const suggested = solve.suggestion();
  if (suggested) return [...all, { ...last, guess: suggested, state: "suggested" }];
  const isWanted = last.guess || (board.status === "open" && !draft.reading && draft.isOnNewRow);
  if (!draft.hasNewRow || !isWanted) return all;
  return [...all, last.guess.length < shape.length ? { ...last, state: "typing" } : last];
}

/** @param {Board} board */
function resting(board) {
  const { advice, status, meaning } = board;
  if (status !== "open") {
    const review = () => visit({ name: "review", of: { kind: "board", id: board.id } });
    const likely = advice?.boards.flatMap((each) =>
      each.likeliest.slice(0, board.count > 1 ? 1 : 3).map(({ word }) => word),
    );
    return panel({
      tone: status,
      action: keepsake(board),
      title: solve.headline(board),
      text: !!likely?.length && dotted(_("Likeliest words"), likely.join(", ").toUpperCase()),
      chips: [
        meaning && link(meaning.label, meaning.url),
        button(_("New board"), openNewBoard),
        primary(_("Review"), review),
      ],
    });
  }
  if (board.is_partial) {
    return panel({
      isPrompt: true,
      title: _("More boards may be out of view. Scroll, and send a screenshot of the rest."),
      chips: [
        button(_("There are no more boards"), solve.seeAll),
        primary(_("Screenshot"), openBring),
      ],
    });
  }
  if (advice) return advising(board, advice);
  return panel({
    title: _("Nudges only"),
    text: _("Type the word that you played."),
    chips: [
      button(_("Suggest a guess"), solve.showWord),
      board.has_clues && primary(_("Clue"), help.openBoardClues),
    ],
  });
}

/** @type {(board: Board, advice: Advice) => ReturnType<typeof panel>} */
function advising(board, { guess, summary, tests_letters }) {
  if (!guess) return panel({ title: _("No word I know fits these colours.") });
  const [before, after] = _("Try {word}", { word: "\n" }).split("\n");
  const isBegun = board.turns.length > 0;
  return panel({
    title: [before, h("em", { lang: board.language }, guess.toUpperCase()), after],
    text: isBegun
      ? dotted(summary, tests_letters && _("tests letters"))
      : _("Play it in your game, or type your own word."),
    action: primary(_("Use it"), () => solve.take(guess)),
    chips: [
      button(_("Why?"), help.openWhy),
      board.may_resume
        ? button(_("Carry on the old one"), solve.carryOn)
        : button(_("Others"), help.openAlternatives),
      isBegun ? button(_("Words"), help.openWords) : button(_("Screenshot"), openBring),
      board.has_clues && button(_("Clue"), help.openBoardClues),
    ],
  });
}

/** @param {Draft} draft */
function editing(draft) {
  const { reading, shape, guess } = draft;
  const cancel = button(_("Cancel"), solve.cancel);
  if (reading?.turns.some((turn) => !turn.guess) && draft.firstShortRow() >= 0) {
    const text = _("A share has only the colours.");
    return panel({ title: _("Type each row's word"), text, chips: [cancel], isPrompt: true });
  }
  if (reading) {
    return panel({
      title: _("Is this right?"),
      text: _("Tap a tile or a pencil to mend it."),
      chips: [cancel, primary(_("Yes"), solve.enter)],
    });
  }
  const isFlagged = isUnknown(guess, shape) && draft.board.turns[draft.active]?.guess !== guess;
  const canWin = shape.count === 1 && draft.isOnNewRow && draft.isWhole && !isFlagged;
  const prompt = isFlagged
    ? _("{word} is not in the word list.", { word: guess.toUpperCase() })
    : draft.isWhole && !draft.replacing
      ? _("Tap each tile until it matches your game.")
      : _("Type the word that you played.");
  const done = solve.boardToColour() < 0 ? _("Done") : _("Next boards");
  return panel({
    tone: isFlagged ? "fault" : undefined,
    isPrompt: true,
    title: prompt,
    text: legend(),
    chips: [cancel, canWin && button(_("That was it"), solve.win), primary(done, solve.enter)],
  });
}

/** @param {Mistake} mistake */
function mending({ cause, offers, may_be_overruled, is_saved }) {
  const offer = (/** @type {Mistake["offers"][number]} */ each) => {
    const label = each.hint ? tileRow(each.guess, each.hint) : each.guess.toUpperCase();
    return button(label, () => solve.correct(each), { class: "correction" });
  };
  const advice = offers.length
    ? _("Did you mean one of these?")
    : _("Tap a tile or a pencil to mend it.");
  return panel({
    tone: "fault",
    isPrompt: true,
    title: cause,
    text: !is_saved && advice,
    chips: [
      offers.map(offer),
      may_be_overruled && button(_("Use it anyway"), () => solve.save(true)),
      button(is_saved ? _("No") : _("Cancel"), solve.cancel),
    ],
  });
}

/**
 * For a screen with room to spare: the likeliest words, or until there are any, ways to begin.
 * @type {(draft: Draft) => Content}
 */
function aside({ board: { advice, count, status }, reading, shape }) {
  const lists = (reading ? [] : (advice?.boards ?? [])).flatMap(({ likeliest }, board) => {
    if (!likeliest.length) return [];
    const words = candidates(likeliest.slice(0, count > 2 ? 2 : undefined), solve.take);
    return count > 1 ? [h("div.numbered", {}, h("small", {}, board + 1), words)] : [words];
  });
  if (lists.length) return [h("h2", {}, _("Likeliest words")), lists];
  if (status !== "open") return [];
  const keys = [
    [`1–${Math.min(shape.length, 9)}`, _("Colour a tile")],
    ["Enter", _("Use my word, or finish the row")],
  ];
  const entries = keys.map(([key, effect]) => [
    h("dt", {}, h("kbd", {}, key)),
    h("dd", {}, effect),
  ]);
  return [h("dl", {}, entries), !reading && !app.sheet && picker()];
}
