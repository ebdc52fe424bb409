/** What the server sends. Sentences come already worded, as plain text. */

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {string} name
 * @property {string[]} keyboard
 * @property {string} example An everyday word.
 * @property {number[]} lengths
 * @property {boolean} knows_every_guess If not, a word that we lack may be played anyway.
 * @property {Record<string, string>} spelt The letters that take two tiles.
 */

/**
 * @typedef {object} Person
 * @property {string} ui_language The language that we speak to them.
 * @property {string} language That of their puzzle's words.
 * @property {string | null} offered_language Set until they choose between it and English.
 * @property {boolean} hard
 * @property {boolean} nudges_only
 * @property {boolean} strongest_words
 * @property {boolean} high_contrast
 * @property {boolean} pictures
 * @property {"daily" | "common"} answers
 * @property {boolean} may_be_nyt
 * @property {string | null} opener
 * @property {string | null} zone
 * @property {boolean} is_playing They last used a game, and not a board.
 * @property {string | null} bot_link None on the local page.
 * @property {Language[]} languages
 * @property {number[]} board_counts
 * @property {number[]} game_counts
 */

/** @typedef {{language: string, length: number, count: number}} Shape */
/** @typedef {{guess: string, hints: (string | null)[]}} Turn A solved board has no hint. */
/** @typedef {{board: number, row: number, place: number}} Tile */
/** @typedef {{word: string, chance: number, was_answer: boolean}} Candidate */
/** @typedef {{left: number, likeliest: Candidate[]}} WordsLeft */

/**
 * @typedef {Shape & {
 *   id: string,
 *   turns: Turn[],
 *   allowed: number,
 *   hard: boolean,
 *   status: "open" | "won" | "lost",
 * }} Puzzle
 */

/**
 * @typedef {Puzzle & {
 *   revision: number,
 *   most_rows: number,
 *   is_nyt: boolean,
 *   guesses: number,
 *   is_partial: boolean,
 *   has_clues: boolean,
 *   may_resume: boolean,
 *   advice: Advice | null,
 *   meaning: {label: string, url: string} | null,
 * }} Board
 */

/**
 * @typedef {object} Advice
 * @property {string | null} guess None when the board is lost, or no word fits.
 * @property {boolean} tests_letters
 * @property {string} summary
 * @property {WordsLeft[]} boards
 */

/**
 * @typedef {object} Mistake
 * @property {string} cause
 * @property {number} board
 * @property {Tile[]} tiles
 * @property {{guess: string, hint: string | null, turns: Turn[]}[]} offers
 * @property {boolean} may_be_overruled
 * @property {boolean} is_saved The rows are unlikely, but not impossible.
 */

/** @typedef {Shape & {turns: Turn[], source: object}} Reading `source` goes back with the rows. */

/**
 * @typedef {Puzzle & {
 *   answers: string[] | null,
 *   greeting: string | null,
 *   share: string | null,
 * }} Game
 */

/**
 * @typedef {object} Clues
 * @property {string} about The puzzle, or which of several boards.
 * @property {string[]} clues
 * @property {number} seen Goes back with a request for another.
 * @property {boolean} has_more
 * @property {string | null} note Why there are no more.
 * @property {boolean} is_misfit The rows are not those of the day's puzzle.
 * @property {boolean} has_answer The server knows the word, and would tell it.
 * @property {{puzzle: number, label: string}[]} other_days
 */

/**
 * @typedef {object} Why
 * @property {string[]} reasons
 * @property {{hint: string, chance: number, left: number}[]} [hints]
 * @property {{label: string, chance: number}[]} [finishes]
 * @property {{board: number, words_now: number, words_after: number}[]} [effects] On several boards.
 */

/**
 * @typedef {object} ReviewedTurn
 * @property {Turn} turn
 * @property {number | null} skill
 * @property {number | null} luck
 * @property {string | null} verdict
 * @property {string} [lesson]
 * @property {WordsLeft[]} boards
 */

/**
 * @typedef {object} Review
 * @property {string} result
 * @property {number | null} skill
 * @property {number | null} luck
 * @property {ReviewedTurn[]} turns
 * @property {{guess: string, hint: string}[]} [solver] This and `share` are for one board.
 * @property {string} [share]
 */

/**
 * @typedef {object} Tally
 * @property {string} label
 * @property {string} about
 * @property {number} boards
 * @property {number} games
 * @property {number} wins
 * @property {number} mean
 * @property {number[]} distribution
 * @property {number} streak
 * @property {number} best_streak
 */

/** @typedef {{records: Tally[], solver: Tally, skills: number[], others: string[]}} Stats */
/** @typedef {Puzzle & {day: string, guesses: number}} PastBoard */

export {};
