/** A finished board or game, row by row. */

import { Loading, request } from "../core/api.js";
import { app } from "../core/app.js";
import { h } from "../core/dom.js";
import { _, ngettext } from "../core/i18n.js";
import { candidates } from "../parts/candidates.js";
import { bar, figure, TOP_SCORE } from "../parts/charts.js";
import { button, share, whenLoaded } from "../parts/controls.js";
import { tileRow } from "../parts/tiles.js";

/** @import {Place} from "../core/app.js" */
/** @import {Content} from "../core/dom.js" */
/** @import {Review, ReviewedTurn} from "../core/types.js" */

/** @type {Loading<Review>} */
let loading;

export const title = () => _("Review");

/** @param {Place} place */
export function open({ of }) {
  loading = new Loading(() => request("POST", "api/review", of));
}

export const view = () => whenLoaded(loading, report);

/** @param {Review} review */
function report({ result, skill = null, luck, turns, solver = [], share: shared }) {
  return h(
    "div.report.review",
    { tabindex: 0 },
    h(
      "div.totals",
      {},
      h("h2", {}, result),
      skill !== null && figure(_("Skill"), skill, "skill"),
      luck !== undefined && figure(_("Luck"), luck, "luck"),
    ),
    skill !== null && h("p.quiet", {}, _("Both are out of 99. Skill leaves out the opener.")),
    h("ol.turns", {}, turns.map(turn)),
    solver.length > 0 &&
      h(
        "section.card.solver",
        {},
        h("h2", {}, _("The solver took {guesses}", { guesses: solver.length })),
        solver.map(({ guess, hint }) => tileRow(guess, hint)),
      ),
    shared &&
      h(
        "div.chips",
        {},
        button(_("Share"), () => share(shared, app.person.bot_link)),
      ),
  );
}

/** @param {ReviewedTurn} reviewed */
function turn({ turn: { guess, hints }, skill, luck, verdict, lesson, boards }) {
  const isSingle = hints.length === 1;
  const each = hints.map((hint, board) => {
    if (!hint) return null;
    const row = h("div.played", {}, !isSingle && h("small", {}, board + 1), tileRow(guess, hint));
    return h("div.outcome", {}, !isSingle && row, wordsLeft(boards[board], isSingle));
  });
  return h(
    "li.card",
    {},
    isSingle
      ? h(
          "div.rated",
          {},
          tileRow(guess, hints[0] ?? ""),
          score(_("Skill"), skill, "skill"),
          score(_("Luck"), luck, "luck"),
        )
      : h("h3", {}, guess.toUpperCase()),
    verdict && h("p.verdict", {}, verdict),
    lesson && h("p.quiet", {}, lesson),
    h("div.outcomes", {}, each),
  );
}

/** @type {(label: string, value: number | undefined, tone: string) => Content} */
function score(label, value, tone) {
  if (value === undefined) return null;
  return h("div.score", {}, h("small", {}, label), h("b", {}, value), bar(value / TOP_SCORE, tone));
}

/** @type {(board: ReviewedTurn["boards"][number], hasRoom: boolean) => Content} */
function wordsLeft({ left, likeliest }, hasRoom) {
  if (!likeliest.length) return null;
  const more = left - likeliest.length;
  return h(
    "details",
    {},
    h(
      "summary",
      {},
      hasRoom
        ? ngettext("{count} word left", "{count} words left", left)
        : ngettext("{count} left", "{count} left", left),
    ),
    candidates(likeliest),
    more > 0 && h("p.quiet", {}, ngettext("and {count} more", "and {count} more", more)),
  );
}
