/** What is around every screen: the tabs, a sheet, and word of the connection. */

import { attempt } from "../core/api.js";
import { app, back, closeSheet, go, languageOf, redraw, visit } from "../core/app.js";
import { h } from "../core/dom.js";
import { _, localZoneName } from "../core/i18n.js";
import { browserZone, changePerson } from "../core/person.js";
import { keep, kept } from "../core/storage.js";
import * as telegram from "../core/telegram.js";
import { button, iconButton, notice, primary, waiting } from "../parts/controls.js";
import * as play from "./play.js";
import * as review from "./review.js";
import * as settings from "./settings.js";
import * as solve from "./solve-view.js";
import * as stats from "./stats.js";

/** @import {Place} from "../core/app.js" */
/** @import {Content} from "../core/dom.js" */

/**
 * @typedef {object} Screen
 * @property {() => string} title
 * @property {(place: Place) => void} open
 * @property {() => Content} view
 * @property {() => void} [refresh]
 * @property {(event: KeyboardEvent) => void} [key]
 */

/** @type {Record<Place["name"], Screen>} */
const SCREENS = { solve, play, stats, review, settings };
export const TABS = /** @type {const} */ (["solve", "play", "stats"]);

let hasDeclinedZone = Boolean(kept("declined-zone"));

export function inFront() {
  const place = app.places.at(-1);
  return place && app.connection !== "expired" ? SCREENS[place.name] : undefined;
}

export function shell() {
  const screen = inFront();
  return [
    screen && header(screen),
    h(
      "main",
      { tabindex: -1, key: app.places.at(-1)?.name, class: app.requests > 0 && "busy" },
      h("h1.unseen", {}, screen?.title() ?? "wordler"),
      screen && app.places.length === 1 && offer(screen),
      screen ? screen.view() : doorstep(),
    ),
    !app.sheet && messages(),
    sheet(),
    h("div.unseen", { "aria-live": "polite", id: "announcement" }, app.announcement),
  ];
}

/** @param {Screen} screen */
function header(screen) {
  if (app.places.length > 1) {
    const own = !telegram.hasBackButton && iconButton("back", _("Back"), back);
    return h("header.over", {}, own, h("b", { "aria-hidden": true }, screen.title()));
  }
  const tab = (/** @type {Place["name"]} */ name) => {
    const current = name === app.places[0].name && "page";
    const props = { type: "button", "aria-current": current, onclick: () => go({ name }) };
    return h("button", props, SCREENS[name].title());
  };
  return h(
    "header",
    {},
    h("span.brand", {}, h("img", { src: "static/icon.svg", alt: "" }), "wordler"),
    h("nav", {}, TABS.map(tab)),
    iconButton("settings", _("Settings"), () => visit({ name: "settings" })),
  );
}

/** Before the first screen, or in place of any once the server no longer knows the page. */
function doorstep() {
  if (app.connection !== "expired") {
    const again = button(_("Try again"), () => location.reload());
    return app.refusal ? notice(app.refusal, again) : waiting();
  }
  if (!telegram.inTelegram) {
    const how = _("Open it from the bot in Telegram, or by the address that wordler web printed.");
    return notice(_("This page needs its key"), h("p", {}, how));
  }
  const how = h("p", {}, _("Close it and open it again from our chat. Nothing is lost."));
  return notice(_("This page has expired"), how, primary(_("Close"), telegram.close));
}

/** One question at a time, over a puzzle. @param {Screen} screen */
function offer(screen) {
  const [{ name }] = app.places;
  if (name !== "solve" && name !== "play") return null;
  return wordsOffer(screen) ?? (name === "solve" && zoneOffer());
}

/** @param {Screen} screen */
function wordsOffer(screen) {
  const offered = app.person.offered_language;
  if (!offered) return null;
  const choice = (/** @type {string} */ language) =>
    button(languageOf(language).name, () =>
      attempt(async () => {
        await changePerson({ language });
        screen.refresh?.();
      }),
    );
  return h("div.offer", {}, h("span", {}, _("Language of the words")), [offered, "en"].map(choice));
}

function zoneOffer() {
  const zone = browserZone();
  if (app.person.zone || hasDeclinedZone || !zone.includes("/")) return null;
  const decline = () => {
    hasDeclinedZone = true;
    keep("declined-zone", true);
    redraw();
  };
  return h(
    "div.offer",
    {},
    h("span", {}, _("Your time zone: {zone}?", { zone: localZoneName() })),
    button(_("Yes"), () => attempt(() => changePerson({ zone }))),
    iconButton("close", _("No"), decline),
  );
}

function messages() {
  const away = _("Can't reach the server. What you typed is kept, and I'll keep trying.");
  const slow = telegram.inTelegram
    ? _("One moment…")
    : _("One moment… On its first run, the solver may take a minute to get ready.");
  return h(
    "div.messages",
    { role: "alert" },
    app.connection === "away" && h("p.away", {}, away),
    app.connection === "up" && app.overdue > 0 && h("p", {}, slow),
    inFront() && app.toast && h("p", { key: app.toast }, app.toast),
  );
}

function sheet() {
  const open = inFront() && app.sheet;
  const onclick = (/** @type {Event} */ event) => {
    if (event.target === event.currentTarget) closeSheet(); // Only the backdrop is bare.
  };
  return h(
    "dialog",
    { "aria-label": open ? open.title : null, oncancel: closeSheet, onclick },
    open && [
      h("div.title", {}, h("h2", {}, open.title), iconButton("close", _("Close"), closeSheet)),
      h("div.body", { key: open.title, tabindex: 0, autofocus: true }, open.view()),
      messages(),
    ],
  );
}
