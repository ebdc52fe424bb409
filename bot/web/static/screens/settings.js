/** The person's settings, which are chat's too. Each is saved as it is changed. */

import { attempt } from "../core/api.js";
import { app, toast } from "../core/app.js";
import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { browserZone, changePerson } from "../core/person.js";
import { button, field, languageMenu, toggle } from "../parts/controls.js";
import { puzzleChoice } from "./new-puzzle.js";

/** @import {Person} from "../core/types.js" */

export const title = () => _("Settings");
export const open = () => {};

const set = (/** @type {Partial<Person>} */ changes) => attempt(() => changePerson(changes));

/** For a field, which would look the same whether it was saved or not. */
const save = (/** @type {Partial<Person>} */ changes) =>
  attempt(async () => {
    await changePerson(changes);
    toast(_("Saved"));
  });

export function view() {
  const { person } = app;
  /** @type {(name: "hard" | "nudges_only" | "strongest_words" | "high_contrast" | "pictures", label: string, about: string) => ReturnType<typeof toggle>} */
  const flag = (name, label, about) =>
    toggle(label, about, person[name], (isOn) => set({ [name]: isOn }));
  const zone = browserZone();
  return h(
    "div.report.settings",
    {},
    h(
      "section.card",
      {},
      flag("hard", _("Hard mode"), _("My advice obeys its rules.")),
      flag(
        "nudges_only",
        _("Nudges only"),
        _("Clues one at a time, and the word only if you ask."),
      ),
      flag(
        "strongest_words",
        _("Strongest words"),
        _("I suggest obscure words too, for a slight edge."),
      ),
      person.may_be_nyt && puzzleChoice(person.answers, (answers) => set({ answers })),
      field(_("Favourite opener"), _("Save"), (word) => save({ opener: word }), {
        key: person.opener,
        value: person.opener?.toUpperCase(),
        placeholder: _("my choice"),
        maxlength: 20,
      }),
    ),
    h(
      "section.card",
      {},
      languageMenu(_("Language"), person.ui_language, (code) => set({ ui_language: code })),
      languageMenu(_("Language of the words"), person.language, (language) => set({ language })),
      field(_("Time zone"), _("Save"), (name) => save({ zone: name }), {
        key: person.zone,
        value: person.zone,
        placeholder: _("not set"),
        required: true,
        maxlength: 60,
      }),
      zone !== person.zone &&
        h(
          "div.chips",
          {},
          button(_("Use {zone}", { zone }), () => save({ zone })),
        ),
    ),
    h(
      "section.card",
      {},
      flag(
        "high_contrast",
        _("High contrast"),
        _("Orange and blue, in place of green and yellow."),
      ),
      flag("pictures", _("Pictures"), _("In chat, I draw games and stats.")),
    ),
  );
}
