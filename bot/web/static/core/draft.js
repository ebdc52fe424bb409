/** A board as it is being typed and coloured, before the server has it. */

import { range } from "./dom.js";

/** @import {Board, Reading, Shape, Turn} from "./types.js" */

/** A tile that nobody has coloured: green if an earlier row says so, and otherwise grey. */
const UNTOUCHED = "?";
/** @type {Record<string, string>} */
const NEXT_MARK = { ".": "y", y: "g", g: "." };

/** @type {(hint: string | null | undefined) => boolean} */
export const isSolved = (hint) => /^g+$/.test(hint ?? "");

export class Draft {
  /**
   * @param {Board} board
   * @param {Reading | null} [reading] Rows from a screenshot or a paste, in place of the board's.
   */
  constructor(board, reading = null) {
    this.board = board;
    this.reading = reading;
    /** @type {Shape} */
    this.shape = reading ?? board;
    /** The last is a new row, which counts only while it is the one being typed. */
    this.rows = [...(reading ?? board).turns, { guess: "", hints: [] }].map((turn) => ({
      guess: turn.guess,
      hints: range(this.shape.count).map((at) => turn.hints[at] ?? this.#blank),
    }));
    /** The row that letters go to. */
    this.active = this.rows.findIndex((row) => !row.guess);
    /** The next letter replaces the active row's word. */
    this.replacing = false;
  }

  get #blank() {
    return UNTOUCHED.repeat(this.shape.length);
  }

  get guess() {
    return this.rows[this.active].guess;
  }

  get isOnNewRow() {
    return this.active === this.rows.length - 1;
  }

  get isWhole() {
    return this.guess.length === this.shape.length;
  }

  /** Whether there is anything to send or to finish. */
  get isBegun() {
    return this.reading !== null || !this.isOnNewRow || this.guess !== "" || this.isChanged;
  }

  get isChanged() {
    return JSON.stringify(this.turns()) !== JSON.stringify(this.board.turns);
  }

  /** Whether the rows above leave room for the new one. */
  get hasNewRow() {
    const last = this.rows.length - 1;
    return last < this.board.most_rows && this.hintsOf(last).some((hint) => hint !== null);
  }

  /**
   * The colours of a row on each board: null where an earlier row has solved it.
   * @param {number} index
   * @returns {(string | null)[]}
   */
  hintsOf(index) {
    const { guess, hints } = this.rows[index];
    const above = this.rows.slice(0, index);
    return hints.map((hint, board) => {
      if (above.some((row) => isSolved(row.hints[board]))) return null;
      const isKnown = (/** @type {number} */ place) =>
        above.some((row) => row.hints[board][place] === "g" && row.guess[place] === guess[place]);
      return hint.replace(/\?/g, (_mark, place) => (guess[place] && isKnown(place) ? "g" : "."));
    });
  }

  /**
   * The rows to send. One whose word has been rubbed out is dropped, unless it is a share's,
   * which comes without its words.
   * @returns {Turn[]}
   */
  turns() {
    const counted = this.isOnNewRow && this.guess ? this.rows : this.rows.slice(0, -1);
    return counted
      .map(({ guess }, index) => ({ guess, hints: this.hintsOf(index) }))
      .filter(({ guess, hints }) => hints.some(Boolean) && (guess || this.reading));
  }

  /** The first row that can't be sent for lack of letters, or -1. */
  firstShortRow() {
    const short = this.turns().find(({ guess }) => guess.length < this.shape.length);
    return short ? this.rows.findIndex(({ guess }) => guess === short.guess) : -1;
  }

  /** @param {string} letters */
  type(letters) {
    if (this.isOnNewRow && !this.hasNewRow) return;
    const row = this.rows[this.active];
    row.guess = ((this.replacing ? "" : row.guess) + letters).slice(0, this.shape.length);
    this.replacing = false;
    if (this.reading && this.isWhole && this.firstShortRow() >= 0)
      this.active = this.firstShortRow();
  }

  erase() {
    if (!this.guess && this.reading && this.active) this.active--;
    const row = this.rows[this.active];
    row.guess = row.guess.slice(0, -1);
    this.replacing = false;
    if (this.isOnNewRow) {
      const place = row.guess.length;
      row.hints = row.hints.map((hint) =>
        isSolved(hint) ? this.#blank : hint.slice(0, place) + this.#blank.slice(place),
      );
    }
  }

  /**
   * @param {string} guess Becomes the new row.
   * @param {boolean[]} solves For each board, whether it is the only word that fits.
   */
  take(guess, solves) {
    const hint = (/** @type {number} */ at) =>
      solves[at] ? "g".repeat(guess.length) : this.#blank;
    this.active = this.rows.length - 1;
    this.rows[this.active] = { guess, hints: range(this.shape.count).map(hint) };
  }

  /** @param {number} index */
  retype(index) {
    this.active = index;
    this.replacing = true;
  }

  /** @type {(index: number, board: number, place: number) => void} */
  cycle(index, board, place) {
    const hint = this.hintsOf(index)[board];
    if (!hint?.[place]) return;
    this.active = index;
    this.replacing = false;
    const marks = [...(this.isWhole ? hint : this.rows[index].hints[board])];
    marks[place] = NEXT_MARK[hint[place]];
    this.rows[index].hints[board] = marks.join("");
  }

  /** Makes the active row the answer of the only board. */
  win() {
    this.rows[this.active].hints = ["g".repeat(this.shape.length)];
  }

  /**
   * Makes these the rows above the new one, so that a mistake's row numbers are theirs.
   * @param {Turn[]} turns
   */
  settle(turns) {
    const spare = this.isOnNewRow ? undefined : this.rows.at(-1);
    const { rows } = new Draft({ ...this.board, ...this.shape, turns });
    this.rows = spare ? [...rows.slice(0, -1), spare] : rows;
    this.active = Math.max(0, Math.min(this.active, this.rows.length - 2));
  }

  /**
   * A draft of the board as it now is, which still has the last guess typed if the board lacks it.
   * @param {Board} board
   */
  carriedTo(board) {
    const next = new Draft(board);
    const had = [...this.board.turns, ...board.turns].map((turn) => turn.guess);
    const typed = this.rows.slice(this.board.turns.length);
    const left = typed.find(({ guess }) => guess && !had.includes(guess));
    const fits = /** @type {const} */ (["language", "length", "count"]).every(
      (name) => board[name] === this.shape[name],
    );
    if (left && fits && !this.reading && next.hasNewRow) next.rows[next.active] = left;
    return next;
  }

  /** @param {Draft} stored As JSON left it. */
  static revive(stored) {
    return Object.assign(new Draft(stored.board, stored.reading), stored);
  }
}
