/** Solving: the person's board, and all that they can do to it. solve-view.js draws it. */

import { Loading, Refusal, request } from "../core/api.js";
import { announce, closeSheet, focusScreen, redraw, toast } from "../core/app.js";
import { Draft } from "../core/draft.js";
import { _, ngettext } from "../core/i18n.js";
import { Queue } from "../core/queue.js";
import { keep, kept } from "../core/storage.js";
import { vibrate } from "../core/telegram.js";
import { nextOutOfView, shake } from "../parts/boards.js";
import { spokenTile, spokenTurn } from "../parts/tiles.js";

/** @import {Board, Mistake, Reading, Shape, Tile, WordsLeft} from "../core/types.js" */

export const state = {
  /** Null until the board has come. */
  draft: /** @type {Draft | null} */ (null),
  mistake: /** @type {Mistake | null} */ (null),
  /** The board in view, of several. */
  focus: 0,
};

export const queue = new Queue(onKey);
export const { press } = queue;

/** For what can only happen once there is a board. */
export const current = () => /** @type {Draft} */ (state.draft);

const fetchBoard = () => request("GET", "api/board");
export const load = () => new Loading(() => queue.refresh(fetchBoard, adopt));

/** @param {string} key A letter, a tile's number, `Enter`, `Backspace` or `Escape`. */
function onKey(key) {
  const [draft, { focus }] = [current(), state];
  if (key === "Enter") return enter();
  if (key === "Escape") return cancel();
  if (/\d/.test(key))
    return tap({ board: focus, row: draft.active, place: (Number(key) + 9) % 10 });
  if (key === "Backspace") draft.erase();
  else draft.type(key);
  changed();
}

/** @param {Tile} tile */
export function tap({ board, row, place }) {
  const draft = current();
  if (queue.pending) return;
  state.focus = board;
  const suggested = suggestion();
  if (suggested && row === draft.active) return take(suggested);
  draft.cycle(row, board, place);
  vibrate("tap");
  announce(spokenTile(draft.rows[row].guess[place] ?? "", draft.hintsOf(row)[board]?.[place]));
  changed();
}

/** The word that is shown faintly in the next row. */
export function suggestion() {
  const draft = current();
  return (!draft.isBegun && draft.board.advice?.guess) || null;
}

/** @param {string} word Becomes the next row, to be coloured. */
export function take(word) {
  const draft = current();
  const isSure = (/** @type {WordsLeft} */ { likeliest: [first] }) =>
    first?.word === word && first.chance === 1;
  draft.take(word, draft.board.advice?.boards.map(isSure) ?? []);
  state.focus = firstOpenBoard();
  closeSheet();
  focusScreen();
  announce(word.toUpperCase(), _("Tap each tile until it matches your game."));
  changed();
}

/** @param {number} row */
export function retype(row) {
  current().retype(row);
  changed();
}

/** @param {number} board */
export function look(board) {
  state.focus = board;
  redraw();
}

/** The next board that the new row has yet to be coloured on, or -1. */
export function boardToColour() {
  const draft = current();
  const isNew = draft.isOnNewRow && draft.isWhole;
  return isNew ? nextOutOfView(draft.hintsOf(draft.active), state.focus) : -1;
}

export function enter() {
  if (queue.pending) return;
  const [draft, suggested, next] = [current(), suggestion(), boardToColour()];
  if (suggested) return take(suggested);
  if (next >= 0) return look(next);
  const short = draft.firstShortRow();
  if (short < 0) return draft.isBegun ? save() : undefined;
  draft.active = short;
  toast(
    ngettext(
      "A word here has {count} letter.",
      "A word here has {count} letters.",
      draft.shape.length,
    ),
  );
  queueMicrotask(shake);
}

/** The new row is the answer. */
export function win() {
  current().win();
  return save();
}

/** @param {Mistake["offers"][number]} offer */
export function correct({ turns }) {
  current().settle(turns);
  return save();
}

/** @param {boolean} [trusted] Lets in a word that is not in our list. */
export function save(trusted = false) {
  return queue.run(async () => {
    const draft = current();
    const { reading, active } = draft;
    const turns = draft.turns();
    const source = reading?.source;
    /** @type {{board?: Board, mistake: Mistake | null}} */
    const { board, mistake } = await change("PUT", "api/board", { turns, trusted, source }).catch(
      (error) => (error.mistake ? { mistake: error.mistake } : Promise.reject(error)),
    );
    if (board) adopt(board, draft.carriedTo(board));
    else draft.settle(turns);
    if (board?.status !== "open") vibrate(board?.status === "won" ? "success" : "error");
    changed();
    state.mistake = mistake;
    state.focus = mistake?.board ?? state.focus;
    const row = turns[active] ?? turns.at(-1);
    announce(row && spokenTurn(row), mistake?.cause ?? spokenState(current().board));
    return !mistake;
  });
}

export function cancel() {
  state.draft = new Draft(current().board);
  state.focus = firstOpenBoard();
  changed();
}

/** @type {(path: string) => () => Promise<void>} */
const command = (path) => () => queue.run(async () => show(await change("POST", path)));

const takeBack = command("api/board/undo");
export const undo = () => (current().isBegun ? cancel() : takeBack());
/** The person's game doesn't take the suggested word. */
export const refuseSuggestion = command("api/board/refusal");
export const showWord = command("api/board/word");
/** A screenshot showed all the boards after all. */
export const seeAll = command("api/board/whole");
export const isFromAnotherSite = command("api/board/elsewhere");
/** Back to the board that a new day left unfinished. */
export const carryOn = command("api/board/resume");

/** @param {Shape & {hard: boolean, answers: string}} options */
export function startBoard(options) {
  return queue.run(async () => show(await request("POST", "api/board", options)));
}

/** @param {Blob | string} source A screenshot, or text that holds rows. */
export async function read(source) {
  await queue.pending;
  return queue.run(async () => {
    if (!state.draft) adopt(await fetchBoard());
    /** @type {Reading} */
    const reading = await (source instanceof Blob
      ? request("POST", "api/board/picture", source)
      : request("POST", "api/board/text", { text: source }));
    state.draft = new Draft(current().board, reading);
    state.focus = 0;
    closeSheet();
    focusScreen();
    announce(...reading.turns.map(spokenTurn), _("Is this right?"));
    changed();
  });
}

/**
 * A request about the board as this page knows it. If that is out of date, the page catches up.
 * @type {(method: "POST" | "PUT", path: string, body?: object) => Promise<any>}
 */
export async function change(method, path, body = {}) {
  const { id, revision } = current().board;
  try {
    return await request(method, path, { id, revision, ...body });
  } catch (error) {
    if (error instanceof Refusal && error.isStale) {
      closeSheet();
      adopt(await fetchBoard());
    }
    throw error;
  }
}

/** @param {Board} board With nothing carried over from the draft. */
function show(board) {
  adopt(board, new Draft(board));
  closeSheet();
}

/**
 * Takes the server's board, and keeps what of the draft still applies.
 * @type {(board: Board, draft?: Draft) => void}
 */
function adopt(board, draft = carried(board)) {
  const isSame = draft === state.draft;
  state.draft = Object.assign(draft, { board });
  announce(spokenState(board));
  if (isSame) return;
  state.focus = firstOpenBoard();
  changed();
}

/** @param {Board} board */
function carried(board) {
  const stored = kept("draft");
  const draft = state.draft ?? (stored?.board?.id === board.id ? Draft.revive(stored) : null);
  if (!draft) return new Draft(board);
  const isSame = draft.board.id === board.id && draft.board.revision === board.revision;
  return isSame ? draft : draft.carriedTo(board);
}

function changed() {
  state.mistake = null;
  keep("draft", state.draft);
  redraw();
}

function firstOpenBoard() {
  const draft = current();
  return Math.max(0, draft.hintsOf(draft.rows.length - 1).findIndex(Boolean));
}

/** @param {Board} board */
export function headline({ status, guesses, advice }) {
  if (status === "won") return _("Solved in {guesses}", { guesses });
  if (status === "lost") return _("Out of guesses.");
  return advice?.guess ? _("Try {word}", { word: advice.guess.toUpperCase() }) : "";
}

/** @param {Board} board */
const spokenState = (board) => [headline(board), board.advice?.summary].filter(Boolean).join("\n");
