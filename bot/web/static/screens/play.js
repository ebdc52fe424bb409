/** Our own game. The server holds the word, and tells it only when the game is over. */

import { Loading, Refusal, request } from "../core/api.js";
import {
  announce,
  app,
  closeSheet,
  focusScreen,
  languageOf,
  openSheet,
  redraw,
  toast,
  visit,
} from "../core/app.js";
import { h } from "../core/dom.js";
import { isSolved } from "../core/draft.js";
import { _, dotted, ngettext } from "../core/i18n.js";
import { Queue } from "../core/queue.js";
import { keep, kept } from "../core/storage.js";
import { vibrate } from "../core/telegram.js";
import { isUnknown } from "../core/words.js";
import { boards, shake } from "../parts/boards.js";
import { button, iconButton, primary, share, waiting, whenLoaded } from "../parts/controls.js";
import { forwardKey, keyboard } from "../parts/keyboard.js";
import { boardCount, keepsake, panel, puzzleScreen } from "../parts/puzzle.js";
import { hintsOn, spokenTurn } from "../parts/tiles.js";
import { openChallenge } from "./challenge.js";
import { openClues } from "./help.js";
import { openNewGame } from "./new-puzzle.js";

/** @import {Game} from "../core/types.js" */
/** @import {Line} from "../parts/boards.js" */
/** @import {Options} from "./new-puzzle.js" */

/** @type {Game | undefined} */
let game;
/** @type {Loading<Game>} */
let loading;
const queue = new Queue(onKey);
let typed = "";
let focus = 0;
/** How many rows were there before the last guess. The rest are turned over. */
let settled = 0;
/** Why the server wouldn't take the word that is typed. */
let fault = "";

const current = () => /** @type {Game} */ (game);

export const title = () => _("Play");

export function open() {
  settled = Infinity;
  refresh();
}

export function refresh() {
  loading = new Loading(() => queue.refresh(fetchGame, adopt));
}

/** @param {KeyboardEvent} event */
export function key(event) {
  if (game) forwardKey(event, game.language, queue.press);
}

/** The open game, or else the one on the screen, or else a new one. */
const fetchGame = () => request("POST", "api/game/resume", { id: game?.id });

/** @param {Game} next */
function adopt(next) {
  const stored = game ? { id: game.id, typed } : kept("guess");
  const isPlayed = next.turns.some((turn) => turn.guess === stored?.typed);
  typed = stored?.id === next.id && next.status === "open" && !isPlayed ? stored.typed : "";
  const open = hintsOfNext(next);
  if (next.id !== game?.id || !open[focus]) focus = Math.max(0, open.findIndex(Boolean));
  game = next;
  changed();
  return next;
}

function changed() {
  fault = "";
  keep("guess", { id: game?.id, typed });
  redraw();
}

/** @param {string} key */
function onKey(key) {
  if (key === "Enter") return enter();
  const { status, length, count } = current();
  if (/\d/.test(key)) focus = Number(key) >= 1 && Number(key) <= count ? Number(key) - 1 : focus;
  else if (key === "Backspace") typed = typed.slice(0, -1);
  else if (key === "Escape") typed = "";
  else if (status === "open") typed = (typed + key).slice(0, length);
  changed();
  if (isUnknown(typed, current())) announce(notListed());
}

const notListed = () => _("{word} is not in the word list.", { word: typed.toUpperCase() });

function enter() {
  const { status, length } = current();
  if (status !== "open") return;
  if (typed.length === length) return guess();
  toast(ngettext("A word here has {count} letter.", "A word here has {count} letters.", length));
  shake();
}

function guess(anyway = false) {
  return queue.run(async () => {
    try {
      settled = current().turns.length;
      const next = adopt(await move("guess", { guess: typed, anyway }));
      if (next.status === "won") vibrate("success");
      announce(...next.turns.slice(-1).map(spokenTurn), headline(next));
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 422) throw error;
      fault = error.message;
      announce(fault);
      vibrate("error");
      shake();
    }
    return !fault;
  });
}

/**
 * A request about the game at this turn. If the game has moved on, the page catches up.
 * @type {(name: string, body?: object) => Promise<any>}
 */
async function move(name, body = {}) {
  const { id, turns } = current();
  try {
    return await request("POST", `api/game/${name}`, { id, turn: turns.length, ...body });
  } catch (error) {
    if (error instanceof Refusal && error.isStale) {
      closeSheet();
      adopt(await fetchGame());
    }
    throw error;
  }
}

/** @param {Options} options */
function start(options) {
  return queue.run(async () => {
    if (isUnderWay(current())) await move("end");
    announce(headline(adopt(await request("POST", "api/game", options))));
    closeSheet();
    focusScreen();
  });
}

/** @type {(game: Game) => boolean} */
const isUnderWay = ({ status, turns, greeting }) =>
  status === "open" && (turns.length > 0 || greeting !== null);

/** @type {(game: Game) => Options} */
const optionsOf = ({ language, length, count, hard }) => ({ language, length, count, hard });

function chooseGame() {
  const action = isUnderWay(current()) ? _("Give up and start a new game") : _("Start");
  openNewGame(optionsOf(current()), action, start);
}

function confirmGivingUp() {
  const giveUp = () =>
    queue.run(async () => {
      announce(headline(adopt(await move("end"))));
      closeSheet();
    });
  openSheet(_("Give up"), () => [
    h("p", {}, _("You will see the word, and the game counts as lost.")),
    h("div.chips", {}, button(_("Cancel"), closeSheet), primary(_("Give up"), giveUp)),
  ]);
}

function askForClues() {
  const suggest = () =>
    queue.run(async () => {
      typed = (await move("suggestion")).guess;
      changed();
      closeSheet();
      focusScreen();
      announce(_("Try {word}", { word: typed.toUpperCase() }));
    });
  openClues(
    (asked) => move("clues", asked),
    () => button(_("Suggest a guess"), suggest),
  );
}

/** Blank for each board that is still open. @param {Game} game */
function hintsOfNext({ turns, count, length }) {
  const isOpen = (/** @type {number} */ board) => !hintsOn(turns, board).some(isSolved);
  return Array.from({ length: count }, (_each, board) =>
    isOpen(board) ? ".".repeat(length) : null,
  );
}

export function view() {
  return game ? playing(game) : whenLoaded(loading, waiting);
}

/** @param {Game} game */
function playing(game) {
  const { turns, count, status, language, answers } = game;
  /** @type {Line[]} */
  const lines = turns.map((turn, index) => ({ ...turn, isNew: index >= settled }));
  const isOpen = status === "open";
  const isFlagged = isUnknown(typed, game);
  if (isOpen)
    lines.push({ guess: typed, hints: hintsOfNext(game), state: "typing", isUnknown: isFlagged });
  const onFocus = (/** @type {number} */ board) => {
    focus = board;
    redraw();
  };
  return puzzleScreen({
    count,
    caption: dotted(
      languageOf(language).name,
      count > 1 && boardCount(count),
      game.hard && _("hard mode"),
    ),
    tools: [
      app.person.bot_link && iconButton("friend", _("Challenge a friend"), openChallenge),
      iconButton("flag", _("Give up"), confirmGivingUp, { disabled: !isOpen }),
      iconButton("plus", _("New game"), chooseGame),
    ],
    stage: boards({
      shape: game,
      lines,
      active: isOpen ? turns.length : -1,
      height: game.allowed,
      focus,
      onFocus,
      caption: (board) => answers?.[board].toUpperCase(),
    }),
    panel: isOpen ? underWay(game, fault || (isFlagged ? notListed() : "")) : over(game),
    keyboard: isOpen && keyboard(language, turns, focus, queue.press),
  });
}

/** @param {Game} game */
function headline({ status, turns, allowed, answers }) {
  if (status === "won") return _("Solved in {guesses}", { guesses: turns.length });
  if (status === "open")
    return ngettext("{count} guess left", "{count} guesses left", allowed - turns.length);
  const [word, ...others] = answers ?? [];
  return others.length ? _("Not solved") : _("It was {word}", { word: word.toUpperCase() });
}

/** @type {(game: Game, problem: string) => ReturnType<typeof panel>} */
function underWay(game, problem) {
  const mayInsist = isUnknown(typed, game) && !languageOf(game.language).knows_every_guess;
  const action = mayInsist && button(_("Play it anyway"), () => guess(true).then(focusScreen));
  if (problem) return panel({ tone: "fault", isPrompt: true, title: problem, action });
  const opening =
    game.count > 1
      ? _("Each guess is played on every board.")
      : _("I've picked a word. Type your first guess.");
  return panel({
    title: headline(game),
    text: game.greeting ?? (game.turns.length ? "" : opening),
    action: button(_("Clue"), askForClues),
  });
}

/** @param {Game} game */
function over(game) {
  const review = () => visit({ name: "review", of: { kind: "game", id: game.id } });
  const missed = game.answers?.filter((word) => !game.turns.some((turn) => turn.guess === word));
  return panel({
    tone: game.status,
    action: keepsake(game),
    title: headline(game),
    text: game.count > 1 && missed?.join(", ").toUpperCase(),
    chips: [
      button(_("Share"), () => share(game.share ?? "", app.person.bot_link)),
      game.turns.length > 0 && button(_("Review"), review),
      primary(_("Play again"), () => start(optionsOf(game))),
    ],
  });
}
