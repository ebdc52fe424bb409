/** The person's record beside the solver's, and their past boards. */

import { attempt, Loading, request } from "../core/api.js";
import { go, visit } from "../core/app.js";
import { h, range } from "../core/dom.js";
import { _, number, percent, shortDate } from "../core/i18n.js";
import { bars, figure, scoreLine } from "../parts/charts.js";
import { button, notice, primary, whenLoaded } from "../parts/controls.js";
import { boardCount } from "../parts/puzzle.js";
import { hintsOn, thumbnail } from "../parts/tiles.js";

/** @import {Content} from "../core/dom.js" */
/** @import {PastBoard, Stats, Tally} from "../core/types.js" */

/** @typedef {{boards: PastBoard[], has_more: boolean}} Past */

const FEWEST_BARS = 6;

/** @type {Loading<[Stats, Past]>} */
let loading;

export const title = () => _("Stats");

export function open() {
  loading = new Loading(() => Promise.all([request("GET", "api/stats"), fetchPast(0)]));
}

/** @type {(skip: number) => Promise<Past>} */
const fetchPast = (skip) => request("GET", `api/boards?skip=${skip}`);

export const view = () => whenLoaded(loading, report);

/** @param {[Stats, Past]} loaded */
function report([{ records, solver, skills, others }, past]) {
  if (!records.length && !others.length && !past.boards.length) {
    const about = h("p", {}, _("Finish a board or a game, and your record begins here."));
    return notice(
      _("No games yet"),
      about,
      primary(_("Play"), () => go({ name: "play" })),
    );
  }
  return h(
    "div.report.stats",
    { tabindex: 0 },
    h(
      "div.cards",
      {},
      records.map((tally) => record(tally)),
      skills.length > 0 && skill(skills),
      record(solver, "solver"),
      others.length > 0 &&
        h(
          "section.card",
          {},
          others.map((line) => h("p", {}, line)),
        ),
    ),
    past.boards.length > 0 && pastBoards(past),
  );
}

/** @type {(tally: Tally, tone?: string) => Content} */
function record(tally, tone) {
  const { label, about, boards, games, wins, mean, distribution, streak, best_streak } = tally;
  const row = (/** @type {string} */ name, /** @type {number} */ value) => ({
    label: name,
    value,
    text: tone ? percent(value / games) : number(value),
  });
  // Several boards can't be won in fewer guesses than there are boards.
  const rows = range(Math.max(distribution.length - boards + 1, FEWEST_BARS)).map((spare) =>
    row(String(boards + spare), distribution[boards + spare - 1] ?? 0),
  );
  return h(
    "section.card",
    { class: tone },
    h("h2", {}, label, " ", h("small", {}, about)),
    h(
      "div.figures",
      {},
      figure(_("Mean"), wins ? number(mean, 2) : "–", tone ?? "skill"),
      figure(_("Games"), number(games)),
      figure(_("Won"), percent(wins / games)),
    ),
    bars([...rows, { ...row("X", games - wins), tone: "lost" }], tone),
    best_streak > 0 &&
      h("p.quiet", {}, _("Streak {now}, best {best}", { now: streak, best: best_streak })),
  );
}

/** @param {number[]} skills */
function skill(skills) {
  const mean = number(skills.reduce((sum, each) => sum + each) / skills.length);
  const summary = _("mean {mean} · latest {latest}", { mean, latest: skills[skills.length - 1] });
  return h(
    "section.card",
    {},
    h("h2", {}, _("Skill over time"), " ", h("small", {}, summary)),
    scoreLine(_("Skill over time"), skills),
  );
}

/** @param {Past} past */
function pastBoards(past) {
  const more = () =>
    attempt(async () => {
      const shown = past.boards;
      const next = await fetchPast(shown.length);
      Object.assign(past, next, { boards: [...shown, ...next.boards] });
    });
  return h(
    "section",
    {},
    h("h2", {}, _("Your past boards")),
    h("ul.past", {}, past.boards.map(pastBoard)),
    past.has_more && h("div.chips", {}, button(_("More"), more)),
  );
}

/** @param {PastBoard} board */
function pastBoard({ id, day, turns, count, length, status, guesses, allowed }) {
  const outcome = { won: `${guesses}/${allowed}`, lost: `X/${allowed}`, open: _("unfinished") };
  const onclick = () => visit({ name: "review", of: { kind: "board", id } });
  const content = [
    thumbnail(hintsOn(turns, 0).slice(-6), length, 6),
    h("b", {}, outcome[status]),
    h("small", {}, shortDate(day)),
    count > 1 && h("small", {}, boardCount(count)),
  ];
  return h(
    "li",
    {},
    status === "open" ? h("div", {}, content) : h("button", { type: "button", onclick }, content),
  );
}
