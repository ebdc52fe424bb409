import { h } from "../core/dom.js";

/** Strokes on a grid of 24. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  enter: "M5 12.5l4.5 4.5L19 7.5",
  erase: "M9 5h10a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  friend: "M13 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0M3 20a6.5 6 0 0 1 13 0M19 8v6M16 11h6",
  pencil: "M5 19l1-4.5L16 4.5 19.5 8 9.5 18zM13.5 7l3.5 3.5",
  picture:
    "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M4 17l5-5 8 8M15 9h.1",
  plus: "M12 5v14M5 12h14",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 1 0 .01 0M8 14.5a2.5 2.5 0 1 0 .01 0",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: PATHS[name] }),
  );
}
