/** The keys on the screen, and a real keyboard's. Both give letters, `Enter` and `Backspace`. */

import { app, focusScreen, languageOf, toast } from "../core/app.js";
import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { tilesFor } from "../core/words.js";
import { once } from "./controls.js";
import { icon } from "./icons.js";
import { spokenTile } from "./tiles.js";

/** @import {Turn} from "../core/types.js" */

const RANKS = ".yg";

/**
 * @param {string} language
 * @param {Turn[]} turns
 * @param {number} board The one whose colours the keys show.
 * @param {(key: string) => void} press
 */
export function keyboard(language, turns, board, press) {
  const marks = bestMarks(turns, board);
  const key = (/** @type {string} */ letter) => {
    const mark = marks.get(letter);
    const props = { "data-mark": mark, "aria-label": spokenTile(letter, mark) };
    return h("button.key", { type: "button", ...props, onclick: () => press(letter) }, letter);
  };
  const enter = h(
    "button.key.wide.enter",
    { type: "button", "aria-label": _("Enter"), onclick: once(() => press("Enter")) },
    icon("enter"),
  );
  const erase = h(
    "button.key.wide",
    { type: "button", "aria-label": _("Erase"), onclick: () => press("Backspace") },
    icon("erase"),
  );
  const rows = languageOf(language).keyboard.map((letters) => [...letters].map(key));
  const last = [erase, ...(rows.pop() ?? []), enter];
  return h(
    "div.keyboard",
    {
      role: "group",
      "aria-label": _("Keyboard"),
      "--keys": Math.max(...rows.map((keys) => keys.length), last.length + 1),
      // A key that took the focus would be pressed again by a real Enter.
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
    },
    [...rows, last].map((keys) => h("div", {}, keys)),
  );
}

/** @type {(turns: Turn[], board: number) => Map<string, string>} */
function bestMarks(turns, board) {
  const marks = new Map();
  for (const { guess, hints } of turns) {
    [...guess].forEach((letter, place) => {
      const mark = hints[board]?.[place] ?? ".";
      if (RANKS.indexOf(mark) > RANKS.indexOf(marks.get(letter))) marks.set(letter, mark);
    });
  }
  return marks;
}

/**
 * Passes on a real key, unless it is meant for the browser or for the control that has the focus.
 * @type {(event: KeyboardEvent, language: string, press: (key: string) => void) => void}
 */
export function forwardKey(event, language, press) {
  const { key } = event;
  const target = /** @type {HTMLElement} */ (event.target);
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (app.sheet || isShortcut) return;
  if (key === "Enter" && (event.repeat || target.matches("a, button:not(.tile)"))) return;
  const isLetter = /^\p{L}$/u.test(key);
  if (!isLetter && !/^(Enter|Backspace|Escape|\d)$/.test(key)) return;
  event.preventDefault();
  if (!target.closest(".tile")) focusScreen();
  const pressed = isLetter ? tilesFor(key, language) : key;
  if (pressed) press(pressed);
  else
    toast(
      _("That has letters which this game ({language}) doesn't.", {
        language: languageOf(language).name,
      }),
    );
}
