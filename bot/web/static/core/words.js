/** The letters and words of a puzzle's language, so that typing needs no request. */

import { request } from "./api.js";
import { languageOf, redraw } from "./app.js";

/** @import {Shape} from "./types.js" */

/** @type {Map<string, Set<string> | null>} */
const lists = new Map();

/**
 * The tiles that a key stands for: É is E, and the German Ö is OE. Empty if there are none.
 * @type {(key: string, code: string) => string}
 */
export function tilesFor(key, code) {
  const { keyboard, spelt } = languageOf(code);
  const letter = key.toLowerCase();
  const known = [letter, letter.normalize("NFD")[0]].find((each) =>
    keyboard.join("").includes(each),
  );
  return spelt[letter] ?? known ?? "";
}

/**
 * Whether a whole guess is missing from our list. False until the list has come: the first call
 * asks for it.
 * @type {(guess: string, shape: Shape) => boolean}
 */
export function isUnknown(guess, { language, length }) {
  const path = `words/${language}/${length}`;
  if (!lists.has(path)) {
    lists.set(path, null);
    request("GET", path).then(
      (/** @type {string} */ endings) => {
        let word = "";
        const complete = (/** @type {string} */ ending) => {
          word = word.slice(0, length - ending.length) + ending;
          return word;
        };
        lists.set(path, new Set(endings.split(" ").map(complete)));
        redraw();
      },
      () => {}, // The server checks each guess anyway.
    );
  }
  return guess.length === length && lists.get(path)?.has(guess) === false;
}
