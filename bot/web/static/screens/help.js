/** The sheets that are a tap away from the advice: why, alternatives, the words left, clues. */

import { attempt, Loading } from "../core/api.js";
import { closeSheet, openSheet } from "../core/app.js";
import { h } from "../core/dom.js";
import { _, dotted, ngettext, number, percent } from "../core/i18n.js";
import { wordsLeft } from "../parts/candidates.js";
import { bars } from "../parts/charts.js";
import { button, primary, whenLoaded } from "../parts/controls.js";
import { tileRow } from "../parts/tiles.js";
import * as solve from "./solve.js";

/** @import {Content} from "../core/dom.js" */
/** @import {Clues, Why, WordsLeft} from "../core/types.js" */

/**
 * @template T
 * @param {string} title
 * @param {string} topic
 * @param {(answer: T) => Content} view
 */
function ask(title, topic, view) {
  const loading = new Loading(() => solve.change("POST", `api/board/${topic}`));
  openSheet(title, () => whenLoaded(loading, view));
}

export function openWhy() {
  const word = solve.current().board.advice?.guess?.toUpperCase() ?? "";
  const view = (/** @type {Why} */ { reasons, hints = [], finishes = [], effects }) => [
    h(
      "div.lines",
      {},
      reasons.map((reason) => h("p", {}, reason)),
    ),
    hints.length > 0 && [
      h("h3", {}, _("Its likeliest colours")),
      bars(
        hints.map(({ hint, chance, left }) => ({
          label: tileRow(word, hint),
          value: chance,
          text: dotted(percent(chance), left > 0 && ngettext("{count} left", "{count} left", left)),
        })),
        "solver",
      ),
    ],
    finishes.length > 0 && [
      h("h3", {}, _("Chance to finish")),
      bars(finishes.map(({ label, chance }) => ({ label, value: chance, text: percent(chance) }))),
    ],
    effects && [
      h("h3", {}, _("Words left after it, on average")),
      bars(
        effects.map(({ board, words_now, words_after }) => ({
          label: _("Board {number}", { number: board + 1 }),
          value: words_after,
          text: `${number(words_now)} → ${words_after ? number(words_after, 1) : "✓"}`,
        })),
        "solver",
      ),
    ],
    h("div.chips", {}, button(_("My game doesn't accept it"), solve.refuseSuggestion)),
  ];
  ask(_("Why {word}?", { word }), "why", view);
}

export function openAlternatives() {
  /** @type {(each: {guess: string, expected: number, tests_letters: boolean}, rank: number) => Content} */
  const entry = ({ guess, expected, tests_letters }, rank) =>
    h(
      "li",
      {},
      h(
        "button",
        { type: "button", onclick: () => solve.take(guess) },
        h("b", {}, guess.toUpperCase()),
        h("small", {}, dotted(!rank && _("my pick"), tests_letters && _("tests letters"))),
        h("span", {}, number(expected, 2)),
      ),
    );
  ask(_("Alternatives"), "alternatives", (/** @type {Parameters<typeof entry>[0][]} */ guesses) => [
    h("p.quiet", {}, _("The best guesses, with the guesses still needed on average.")),
    h("ul.candidates.ranked", {}, guesses.map(entry)),
  ]);
}

export function openWords() {
  /** @typedef {{board: number, summary: string} & WordsLeft} Left */
  const section = (/** @type {Left} */ { board, summary, ...words }) => {
    const which = solve.current().board.count > 1 && _("Board {number}", { number: board + 1 });
    return [h("h3", {}, dotted(which, summary)), wordsLeft(words, solve.take)];
  };
  ask(_("Words left"), "words", (/** @type {Left[]} */ all) => all.map(section));
}

export function openBoardClues() {
  const { advice } = solve.current().board;
  openClues(
    (asked) => solve.change("POST", "api/board/clues", asked),
    ({ is_misfit, has_answer }) => [
      is_misfit && button(_("Archive or another site"), solve.isFromAnotherSite),
      is_misfit && primary(_("Check my rows"), closeSheet),
      has_answer && button(_("Reveal the answer"), openAnswer),
      !is_misfit && !advice && button(_("Suggest a guess"), solve.showWord),
    ],
  );
}

function openAnswer() {
  ask(_("The answer"), "answer", (/** @type {{word: string}} */ { word }) =>
    h("div.answer", {}, tileRow(word, "g".repeat(word.length))),
  );
}

/**
 * @param {(asked: {seen: number, puzzle?: number}) => Promise<Clues>} fetchClues Gives those so
 * far, and one more if they were as many as `seen`.
 * @param {(clues: Clues) => Content} otherWays
 */
export function openClues(fetchClues, otherWays) {
  const loading = new Loading(() => fetchClues({ seen: 0 }));
  const more = (/** @type {Parameters<typeof fetchClues>[0]} */ asked) => () =>
    attempt(async () => {
      loading.value = await fetchClues(asked);
    });
  const view = (/** @type {Clues} */ told) => [
    told.about && h("p.quiet", {}, told.about),
    h(
      "ol.clues",
      { "aria-live": "polite" },
      told.clues.map((clue) => h("li", { key: clue }, clue)),
    ),
    told.note && h("p", {}, told.note),
    h(
      "div.chips",
      {},
      told.seen <= 1 &&
        told.other_days.map(({ label, puzzle }) => button(label, more({ seen: 0, puzzle }))),
      otherWays(told),
    ),
    // It stays when the clues run out, or the answer's button would drop under a tapping thumb.
    (told.has_more || told.has_answer) &&
      button(_("Another clue"), more({ seen: told.seen }), {
        class: "primary",
        disabled: !told.has_more,
      }),
  ];
  openSheet(_("Clues"), () => whenLoaded(loading, view));
}
