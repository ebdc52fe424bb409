/** Bringing in a board from elsewhere: a screenshot or some text, picked, pasted or dropped. */

import { app, go, languageOf, openSheet } from "../core/app.js";
import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { waiting } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import * as solve from "./solve.js";

export function openBring() {
  openSheet(_("Screenshot or paste"), () => [
    solve.queue.pending ? waiting() : picker(),
    h(
      "form.paste",
      { onsubmit },
      h(
        "label",
        {},
        h("b", {}, _("Or paste a shared result, or rows")),
        h("textarea", {
          name: "text",
          rows: 3,
          required: true,
          placeholder: `${languageOf(app.person.language).example} .g.y.`,
        }),
      ),
      h("button.button", { type: "submit" }, _("Read it")),
    ),
  ]);
}

export function picker() {
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const [file] = input.files ?? [];
    input.value = ""; // So that the same file can be chosen again.
    if (file) solve.read(file);
  };
  return h(
    "label.picker",
    {},
    h("input.unseen", { type: "file", accept: "image/*", onchange }),
    icon("picture"),
    h("b", {}, _("Choose a screenshot")),
    h("small", {}, _("You can also drop or paste one anywhere.")),
  );
}

/** @param {SubmitEvent} event */
function onsubmit(event) {
  event.preventDefault();
  solve.read(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("text")));
}

export function acceptDrops() {
  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    event.preventDefault();
    classList.add("dropping");
  });
  addEventListener("dragleave", () => classList.remove("dropping"));
  addEventListener("drop", (event) => {
    classList.remove("dropping");
    receive(event, event.dataTransfer);
  });
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}

/** @type {(event: Event, data: DataTransfer | null) => void} */
function receive(event, data) {
  const isForField = /** @type {Element} */ (event.target).matches?.("input, textarea");
  const source = data?.files[0] ?? (isForField ? "" : data?.getData("text").trim());
  if (!source) return;
  event.preventDefault();
  if (app.places.at(-1)?.name !== "solve") go({ name: "solve" });
  solve.read(source);
}
