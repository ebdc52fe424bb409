/** One to eight boards. A phone shows two at a time, under a strip that has them all. */

import { h, range } from "../core/dom.js";
import { isSolved } from "../core/draft.js";
import { _ } from "../core/i18n.js";
import { iconButton } from "./controls.js";
import { icon } from "./icons.js";
import { hintsOn, spokenRow, spokenTile, thumbnail } from "./tiles.js";

/** @import {View} from "../core/dom.js" */
/** @import {Shape, Tile, Turn} from "../core/types.js" */

/**
 * A row as it is drawn. `typing` has no colours yet, and `suggested` is not yet the person's.
 * @typedef {Turn & {state?: "typing" | "suggested", isUnknown?: boolean, isNew?: boolean}} Line
 */

/**
 * @typedef {object} Options
 * @property {Shape} shape
 * @property {Line[]} lines
 * @property {number} active The line that letters go to, or -1.
 * @property {number} height How many rows one board alone has room for.
 * @property {number} focus The board in view, whose colours the keyboard shows.
 * @property {(board: number) => void} onFocus
 * @property {(board: number) => string | undefined} [caption]
 * @property {Tile[]} [faults]
 * @property {(tile: Tile) => void} [onTile] Makes the tiles buttons.
 * @property {(row: number) => void} [onRetype]
 */

const AT_A_TIME = 2;
const FEWEST_ROWS = 6;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {(board: number, other: number) => boolean} */
const inViewTogether = (board, other) =>
  Math.floor(board / AT_A_TIME) === Math.floor(other / AT_A_TIME);

/** @type {(line: Line | undefined, board: number) => boolean | undefined} */
const isPlayedInView = (line, board) =>
  line?.hints.some((hint, other) => hint && inViewTogether(board, other));

/**
 * The first open board that a narrow screen has yet to show, or -1.
 * @type {(hints: (string | null)[], focus: number) => number}
 */
export function nextOutOfView(hints, focus) {
  if (matchMedia("(min-width: 860px)").matches) return -1; // As in boards.css.
  return hints.findIndex((hint, board) => hint && board > focus && !inViewTogether(board, focus));
}

/** @param {Options} options */
export function boards(options) {
  const { shape, lines, height } = options;
  const rows =
    shape.count === 1 ? Math.max(height, lines.length) : Math.max(lines.length, FEWEST_ROWS);
  const sizes = { "--length": shape.length, "--count": shape.count, "--rows": rows };
  return h(
    "div.stage",
    { ...sizes, class: shape.count > 1 && "several", "data-count": shape.count },
    shape.count > AT_A_TIME && strip(options),
    h(
      "div.boards",
      { tabindex: 0, role: "group", "aria-label": _("Board"), onkeydown: moveFocus },
      h(
        "div.grid",
        { lang: shape.language },
        range(shape.count).map((index) => board(options, index, rows)),
      ),
    ),
  );
}

/** @type {(lines: Line[], board: number) => string[]} */
const coloursOn = (lines, board) =>
  hintsOn(
    lines.filter((line) => !line.state),
    board,
  );

/** @param {Options} options */
function strip({ shape, lines, focus, onFocus, faults = [] }) {
  const tab = (/** @type {number} */ index) => {
    const hints = coloursOn(lines, index);
    return h(
      "button",
      {
        type: "button",
        class: faults.some((tile) => tile.board === index) && "fault",
        "aria-label": _("Board {number}", { number: index + 1 }),
        "aria-pressed": inViewTogether(index, focus),
        onclick: () => onFocus(index),
      },
      isSolved(hints.at(-1)) ? icon("enter") : thumbnail(hints.slice(-3), shape.length, 3),
      h("small", {}, index + 1),
    );
  };
  return h("div.strip", {}, range(shape.count).map(tab));
}

/** @type {(options: Options, index: number, rows: number) => View} */
function board(options, index, rows) {
  const { shape, lines, focus, onFocus, caption } = options;
  const name = _("Board {number}", { number: index + 1 });
  const solved = isSolved(coloursOn(lines, index).at(-1));
  const classes = [inViewTogether(index, focus) && "in-view", index === focus && "focus"];
  return h(
    "div.board",
    {
      class: classes.filter(Boolean).join(" "),
      role: "group",
      "aria-label": name,
      onclick: () => onFocus(index),
    },
    shape.count > 1 &&
      h(
        "button.heading",
        { type: "button", title: name },
        h("b", {}, index + 1),
        solved ? icon("enter") : h("span", {}, caption?.(index)),
      ),
    range(rows)
      .filter((at) => shape.count === 1 || at < FEWEST_ROWS || isPlayedInView(lines[at], index))
      .map((at) => row(options, index, at)),
  );
}

/** @type {(options: Options, board: number, index: number) => View} */
function row(options, board, index) {
  const { shape, lines, active, onTile, onRetype } = options;
  const line = lines[index];
  const hint = line?.hints[board];
  const endsPair = board % AT_A_TIME === 1 || board === shape.count - 1;
  const pencil =
    onRetype &&
    endsPair &&
    isPlayedInView(line, board) &&
    line.guess &&
    !line.state &&
    index !== active &&
    iconButton("pencil", _("Change {word}", { word: line.guess.toUpperCase() }), () =>
      onRetype(index),
    );
  if (!hint) {
    const slots = range(shape.length).map(() => h("span.tile.empty"));
    return h("div.row", { key: "empty" }, slots, pencil);
  }
  const classes = [index === active && "active", line.isUnknown && "unknown", line.isNew && "new"];
  const name = line.state ? line.guess.toUpperCase() : spokenRow(line.guess, hint);
  return h(
    "div.row",
    {
      class: [line.state, isSolved(hint) && "solved", ...classes].filter(Boolean).join(" "),
      role: onTile ? "group" : "img",
      "aria-label": `${_("Row {number}", { number: index + 1 })} ${name}`,
    },
    range(shape.length).map((place) => tile(options, { board, row: index, place })),
    pencil,
  );
}

/** @type {(options: Options, at: Tile) => View} */
function tile({ lines, active, faults = [], onTile, onFocus }, at) {
  const { guess, hints, state } = lines[at.row];
  const letter = guess[at.place] ?? "";
  const mark = state ? undefined : hints[at.board]?.[at.place];
  const isFault = faults.some(
    ({ board, row, place }) => board === at.board && row === at.row && place === at.place,
  );
  const hasCaret = at.row === active && at.place === (state === "suggested" ? 0 : guess.length);
  const props = {
    class: [isFault && "fault", hasCaret && "caret", letter && "filled"].filter(Boolean).join(" "),
    "data-mark": mark,
    "--order": at.place,
  };
  if (!onTile) return h("span.tile", props, letter);
  const control = {
    type: "button",
    tabindex: at.place === 0 && at.row === (active < 0 ? lines.length - 1 : active) ? 0 : -1,
    "aria-label": spokenTile(letter, mark) || _("Empty"),
    "data-at": `${at.row},${at.board * (hints[at.board]?.length ?? 0) + at.place}`,
    onclick: () => onTile(at),
    onfocus: () => onFocus(at.board),
  };
  return h("button.tile", { ...props, ...control }, letter);
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const from = /** @type {HTMLElement} */ (event.target).dataset.at?.split(",").map(Number);
  const step = ARROWS[event.key];
  if (!step) return;
  const to = from ? `[data-at="${from[0] + step[0]},${from[1] + step[1]}"]` : '.tile[tabindex="0"]';
  const next = /** @type {HTMLElement} */ (event.currentTarget).querySelector(to);
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

/** Shakes the row being typed, to say that it can't be entered. */
export function shake() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const active of document.querySelectorAll(".row.active")) {
    active.animate({ translate: ["0", "-5px", "5px", "-3px", "0"] }, 220);
  }
}
