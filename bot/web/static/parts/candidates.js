/** The words that fit, with their chances. */

import { h } from "../core/dom.js";
import { _, ngettext, number, percent, withPercentSign } from "../core/i18n.js";

/** @import {Content} from "../core/dom.js" */
/** @import {Candidate, WordsLeft} from "../core/types.js" */

/** Below this, whole percentages would all look alike. */
const FINE = 0.05;
const finePercent = (/** @type {number} */ share) =>
  withPercentSign(share < 0.0005 ? `<${number(0.1, 1)}` : number(share * 100, 1));

/**
 * @param {Candidate[]} words Likeliest first.
 * @param {(word: string) => void} [take] Makes each a button.
 * @returns {Content}
 */
export function candidates(words, take) {
  const entry = (/** @type {Candidate} */ { word, chance, was_answer }) =>
    h(
      "li",
      { "--share": chance },
      h(
        take ? "button" : "div",
        take ? { type: "button", onclick: () => take(word) } : {},
        h("b", {}, word.toUpperCase(), was_answer && "*"),
        " ",
        h("span", {}, words[0].chance < FINE ? finePercent(chance) : percent(chance)),
      ),
    );
  return [
    h("ul.candidates", {}, words.map(entry)),
    words.some((each) => each.was_answer) &&
      h("p.quiet", {}, _("* Less likely, as it has been the answer.")),
  ];
}

/** @type {(words: WordsLeft, take?: (word: string) => void) => Content} */
export function wordsLeft({ left, likeliest }, take) {
  const more = left - likeliest.length;
  return [
    candidates(likeliest, take),
    more > 0 && h("p.quiet", {}, ngettext("and {count} more", "and {count} more", more)),
  ];
}
