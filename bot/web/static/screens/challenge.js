/** Setting a word for friends, who open it by a link to the bot. */

import { attempt, request } from "../core/api.js";
import { openSheet } from "../core/app.js";
import { h } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import { field, primary, share } from "../parts/controls.js";

export function openChallenge() {
  /** @type {{link: string, dare: string, about: string} | undefined} */
  let challenge;
  const set = (/** @type {string} */ word) =>
    attempt(async () => {
      challenge = await request("POST", "api/challenge", { word });
    });
  openSheet(_("Challenge a friend"), () => {
    if (!challenge) {
      return [
        h("p", {}, _("Pick a word, and I'll give you a link for your friends to guess it.")),
        field(_("Your word"), _("Done"), set, { required: true, maxlength: 20 }),
      ];
    }
    const { link, dare, about } = challenge;
    return [
      h("p", {}, about),
      h("p.quiet.address", {}, link),
      h(
        "div.chips",
        {},
        primary(_("Send to a friend"), () => share(dare, link)),
      ),
    ];
  });
}
