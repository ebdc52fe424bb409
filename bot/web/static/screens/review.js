/** A finished board or game, row by row. */

import { Loading, request } from "../core/api.js";
import { app } from "../core/app.js";
import { h } from "../core/dom.js";
import { _, ngettext, number } from "../core/i18n.js";
import { wordsLeft } from "../parts/candidates.js";
import { bar, figure, TOP_SCORE } from "../parts/charts.js";
import { button, share, whenLoaded } from "../parts/controls.js";
import { tileRow } from "../parts/tiles.js";

/** @import {Place} from "../core/app.js" */
/** @import {Content} from "../core/dom.js" */
/** @import {Review, ReviewedTurn, WordsLeft} from "../core/types.js" */

/** @type {Loading<Review>} */
let loading;

export const title = () => _("Review");

/** @param {Place} place */
export function open({ of }) {
  loading = new Loading(() => request("POST", "api/review", of));
}

export const view = () => whenLoaded(loading, report);

/** @param {Review} review */
function report({ result, skill, luck, turns, solver = [], share: shared }) {
  return h(
    "div.report.review",
    { tabindex: 0 },
    h(
      "section.card.totals",
      {},
      h("h2", {}, result),
      h("div.rated", {}, scores(skill, luck)),
      skill !== null && h("p.quiet", {}, _("Both are out of 99. Skill leaves out the opener.")),
      shared && button(_("Share"), () => share(shared, app.person.bot_link)),
    ),
    h("ol.turns", {}, turns.map(turn)),
    solver.length > 0 &&
      h(
        "section.card.solver",
        {},
        h("h2", {}, _("The solver took {guesses}", { guesses: solver.length })),
        solver.map(({ guess, hint }) => tileRow(guess, hint)),
      ),
  );
}

/** @param {ReviewedTurn} reviewed */
function turn({ turn: { guess, hints }, skill, luck, verdict, lesson, boards }) {
  const isSingle = hints.length === 1;
  const outcome = (/** @type {WordsLeft} */ words, /** @type {number} */ board) => {
    const [hint, { left }] = [hints[board], words];
    if (!hint) return null;
    if (isSingle)
      return left > 0 && opening(words, ngettext("{count} word left", "{count} words left", left));
    const row = [h("small", {}, board + 1), tileRow("", hint)];
    return left ? opening(words, row, number(left)) : h("div.outcome", {}, row);
  };
  return h(
    "li.card",
    {},
    h(
      "div.rated",
      {},
      isSingle ? tileRow(guess, hints[0] ?? "") : h("h3", {}, guess.toUpperCase()),
      scores(skill, luck),
    ),
    verdict && h("p.verdict", {}, verdict),
    lesson && h("p.quiet", {}, lesson),
    !isSingle && h("p.quiet", {}, _("Words left")),
    isSingle ? boards.map(outcome) : h("div.outcomes", {}, boards.map(outcome)),
  );
}

/** @type {(skill: number | null, luck: number | null) => Content} */
function scores(skill, luck) {
  /** @type {(label: string, value: number | null, tone: string) => Content} */
  const score = (label, value, tone) =>
    value !== null && h("div.score", {}, figure(label, value, tone), bar(value / TOP_SCORE, tone));
  return [score(_("Skill"), skill, "skill"), score(_("Luck"), luck, "luck")];
}

/** @type {(words: WordsLeft, ...summary: Content[]) => Content} */
const opening = (words, ...summary) =>
  h("details", {}, h("summary.outcome", {}, summary), wordsLeft(words));
