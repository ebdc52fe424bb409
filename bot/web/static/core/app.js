/** What all screens share. Change it, or a screen's own state, and then call `redraw`. */

/** @import {Content} from "./dom.js" */
/** @import {Person} from "./types.js" */

/** @typedef {{name: "solve" | "play" | "stats" | "settings" | "review", of?: {kind: string, id: string}}} Place */
/** @typedef {{title: string, view: () => Content}} Sheet */

export const app = {
  /** Set before any screen is drawn. */
  person: /** @type {Person} */ ({}),
  /** The screen in front is last. */
  places: /** @type {Place[]} */ ([]),
  sheet: /** @type {Sheet | null} */ (null),
  toast: "",
  announcement: "",
  /** Why the page couldn't start. */
  refusal: "",
  /** How many are under way, and how many of those have kept the person waiting. */
  requests: 0,
  overdue: 0,
  connection: /** @type {"up" | "away" | "expired"} */ ("up"),
};

/** Tells the shell of a `redraw`, and of a move to another screen. */
export const events = new EventTarget();

const TOAST_MS = 4000;
let isDue = false;
let toastTimer = 0;

export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    events.dispatchEvent(new Event("draw"));
  });
}

/** @param {Place[]} places */
export function go(...places) {
  app.places = places;
  app.sheet = null;
  app.toast = "";
  events.dispatchEvent(new Event("move"));
}

/** @param {Place} place Opened over the screen in front, which Back returns to. */
export const visit = (place) => go(...app.places, place);

export function back() {
  if (app.sheet) closeSheet();
  else if (app.places.length > 1) go(...app.places.slice(0, -1));
}

/** @type {(title: string, view: () => Content) => void} */
export function openSheet(title, view) {
  app.sheet = { title, view };
  app.toast = "";
  redraw();
}

export function closeSheet() {
  app.sheet = null;
  redraw();
}

/** Once it is redrawn, so that Enter is for the row and not for the button last used. */
export function focusScreen() {
  redraw();
  queueMicrotask(() => document.querySelector("main")?.focus());
}

/** @param {string} text Shown for a moment, and read out. */
export function toast(text) {
  app.toast = text;
  clearTimeout(toastTimer);
  if (text) toastTimer = setTimeout(() => toast(""), TOAST_MS);
  redraw();
}

/** @param {(string | false | null | undefined)[]} sentences For a screen reader alone. */
export function announce(...sentences) {
  app.announcement = sentences.filter(Boolean).join("\n");
  redraw();
}

/** @param {string} code */
export function languageOf(code) {
  const { languages } = app.person;
  return languages.find((language) => language.code === code) ?? languages[0];
}
