/** Bars and a line. Each has its figures as text too. */

import { h } from "../core/dom.js";
import { number } from "../core/i18n.js";

/** @import {Content, View} from "../core/dom.js" */

export const TOP_SCORE = 99;

/** @type {(share: number, tone?: string) => View} */
export function bar(share, tone) {
  return h("span.bar", { class: tone }, share > 0 && h("span", { "--share": share }));
}

/**
 * Labelled bars, to the scale of the longest.
 * @type {(rows: {label: Content, value: number, text: string, tone?: string}[], tone?: string) => View}
 */
export function bars(rows, tone) {
  const most = Math.max(...rows.map((row) => row.value)) || 1;
  return h(
    "ul.bars",
    {},
    rows.map(({ label, value, text, ...own }) =>
      h(
        "li",
        {},
        h("span", {}, label),
        bar(value / most, own.tone ?? tone),
        h("span.value", {}, text),
      ),
    ),
  );
}

/** @type {(label: string, value: string | number, tone?: string) => View} */
export function figure(label, value, tone) {
  return h("p.figure", { class: tone }, h("small", {}, label), h("b", {}, value));
}

/** @type {(label: string, scores: number[]) => View} */
export function scoreLine(label, scores) {
  const x = (/** @type {number} */ index) =>
    `${scores.length > 1 ? 10 + (88 * index) / (scores.length - 1) : 54}%`;
  const y = (/** @type {number} */ score) => 110 - score;
  const rule = (/** @type {number} */ score) => [
    h("text", { x: 0, y: y(score) + 4 }, number(score)),
    h("line.rule", { x1: "8%", x2: "100%", y1: y(score), y2: y(score) }),
  ];
  const step = (/** @type {number} */ score, /** @type {number} */ index) => [
    index > 0 &&
      h("line", { x1: x(index - 1), y1: y(scores[index - 1]), x2: x(index), y2: y(score) }),
    h("circle", { cx: x(index), cy: y(score), r: index === scores.length - 1 ? 5 : 3 }),
  ];
  return h(
    "svg.line-chart",
    { role: "img", "aria-label": `${label}: ${scores.join(", ")}` },
    [0, 50, TOP_SCORE].map(rule),
    scores.map(step),
  );
}
