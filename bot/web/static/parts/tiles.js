/** Tiles that are only looked at. Each colour has a shape too: see boards.css. */

import { h, range } from "../core/dom.js";
import { _ } from "../core/i18n.js";

/** @import {View} from "../core/dom.js" */
/** @import {Turn} from "../core/types.js" */

/** @param {string} mark */
function markName(mark) {
  return mark === "g" ? _("right place") : mark === "y" ? _("wrong place") : _("not there");
}

/** @type {(letter: string, mark?: string) => string} */
export function spokenTile(letter, mark) {
  return [letter.toUpperCase(), mark && markName(mark)].filter(Boolean).join(" ");
}

/** @type {(guess: string, hint: string) => string} */
export function spokenRow(guess, hint) {
  const tiles = [...hint].map((mark, place) => spokenTile(guess[place] ?? "", mark));
  return `${guess && `${guess.toUpperCase()}: `}${tiles.join(", ")}.`;
}

/** @param {Turn} turn */
export function spokenTurn({ guess, hints }) {
  const on = (/** @type {number} */ board) =>
    hints.length > 1 ? `${_("Board {number}", { number: board + 1 })}, ` : "";
  return hints.map((hint, board) => (hint ? on(board) + spokenRow(guess, hint) : "")).join(" ");
}

/** @type {(guess: string, hint: string) => View} */
export function tileRow(guess, hint) {
  const tiles = [...hint].map((mark, at) => h("span.tile", { "data-mark": mark }, guess[at]));
  return h("span.row", { role: "img", "aria-label": spokenRow(guess, hint) }, tiles);
}

/**
 * A board's colours without its letters.
 * @type {(hints: string[], length: number, height?: number) => View}
 */
export function thumbnail(hints, length, height = hints.length) {
  const row = (/** @type {number} */ index) =>
    range(length).map((place) => h("i", { "data-mark": hints[index]?.[place] }));
  return h("span.thumbnail", { "--length": length }, range(height).map(row));
}

/** @type {(turns: Turn[], board: number) => string[]} */
export const hintsOn = (turns, board) => turns.flatMap((turn) => turn.hints[board] ?? []);

export function legend() {
  const entry = (/** @type {string} */ mark) =>
    h("li", {}, h("span.tile", { "data-mark": mark }), markName(mark));
  return h("ul.legend", {}, [".", "y", "g"].map(entry));
}
