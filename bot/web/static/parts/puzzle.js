/** The layout that solving and playing share. */

import { h } from "../core/dom.js";
import { ngettext } from "../core/i18n.js";
import { hintsOn, thumbnail } from "./tiles.js";

/** @import {Content} from "../core/dom.js" */
/** @import {Puzzle} from "../core/types.js" */

/**
 * @param {object} parts
 * @param {number} parts.count How many boards.
 * @param {string} parts.caption
 * @param {Content} parts.tools
 * @param {Content} parts.stage
 * @param {Content} parts.panel
 * @param {Content} [parts.aside] Shown only on a wide screen. Without one, the panel is slim.
 * @param {Content} parts.keyboard Without one, the puzzle is over and the panel has its room.
 */
export function puzzleScreen({ count, caption, tools, stage, panel, aside, keyboard }) {
  return h(
    "div.puzzle",
    {
      class: `${count > 2 ? "crowded" : ""} ${aside ? "with-aside" : "slim"} ${keyboard ? "" : "over"}`,
    },
    h("div.toolbar", {}, h("p", {}, caption), tools),
    stage,
    h("div.side", {}, panel, aside && h("div.aside", {}, aside)),
    keyboard,
  );
}

/**
 * What to do next: a few words, and the buttons that do it.
 * @param {object} parts
 * @param {Content} parts.title
 * @param {Content} [parts.text]
 * @param {Content} [parts.action] Beside the title.
 * @param {Content} [parts.chips] Under it.
 * @param {boolean} [parts.isPrompt] The title is a sentence, and is set smaller.
 * @param {string} [parts.tone]
 */
export function panel({ title, text, action, chips, isPrompt, tone }) {
  return h(
    "section.panel",
    { class: tone },
    h(
      "div.lead",
      {},
      h(
        "div",
        {},
        h("h2", { class: isPrompt && "prompt" }, title),
        text && h("div.text", {}, text),
      ),
      action,
    ),
    chips && h("div.chips", {}, chips),
  );
}

/** @param {Puzzle} finished Its colours, if it has only one board. */
export const keepsake = ({ count, turns, length }) =>
  count === 1 && turns.length > 0 && thumbnail(hintsOn(turns, 0).slice(-6), length);

/** @param {number} count */
export const boardCount = (count) => ngettext("{count} board", "{count} boards", count);
