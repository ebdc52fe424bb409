/** Buttons, choices and the states that every screen has: waiting, empty and failed. */

import { app, toast } from "../core/app.js";
import { h, range } from "../core/dom.js";
import { _ } from "../core/i18n.js";
import * as telegram from "../core/telegram.js";
import { icon } from "./icons.js";

/** @import {Loading} from "../core/api.js" */
/** @import {Content, Props, View} from "../core/dom.js" */
/** @import {IconName} from "./icons.js" */

/**
 * The second half of a double tap would land on whatever the first half put there.
 * @type {(action: () => unknown) => (event: MouseEvent) => void}
 */
export const once = (action) => (event) => {
  if (event.detail < 2) action();
};

/** @type {(label: Content, action: () => unknown, props?: Props) => View} */
export function button(label, action, props = {}) {
  // With a key, the focus can't pass to another button that takes this one's place.
  const key = typeof label === "string" ? label : null;
  return h("button.button", { type: "button", key, onclick: once(action), ...props }, label);
}

/** @type {(label: Content, action: () => unknown) => View} */
export const primary = (label, action) => button(label, action, { class: "primary" });

/** @type {(name: IconName, label: string, action: () => unknown, props?: Props) => View} */
export function iconButton(name, label, action, props = {}) {
  const named = { type: "button", "aria-label": label, title: label };
  return h("button.icon-button", { ...named, onclick: once(action), ...props }, icon(name));
}

/** @type {(label: string, url: string) => View} */
export function link(label, url) {
  const onclick = (/** @type {Event} */ event) => {
    if (!telegram.inTelegram) return;
    event.preventDefault();
    telegram.openLink(url);
  };
  return h("a.button", { href: url, target: "_blank", rel: "noreferrer", onclick }, label);
}

/** @type {(label: string, about: string, isOn: boolean, set: (isOn: boolean) => unknown) => View} */
export function toggle(label, about, isOn, set) {
  return h(
    "button.toggle",
    { type: "button", role: "switch", "aria-checked": isOn, onclick: () => set(!isOn) },
    h("span", {}, h("b", {}, label), about && h("small", {}, about)),
    h("span.switch"),
  );
}

/**
 * @template T
 * @param {string} label
 * @param {[T, string][]} options Each value with its name.
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function choice(label, options, chosen, choose) {
  const option = (/** @type {[T, string]} */ [value, name]) =>
    h(
      "button",
      { type: "button", "aria-pressed": value === chosen, onclick: () => choose(value) },
      name,
    );
  return h("fieldset.choice", {}, h("legend", {}, label), h("div", {}, options.map(option)));
}

/** @type {(label: string, chosen: string, choose: (code: string) => unknown) => View} */
export function languageMenu(label, chosen, choose) {
  const onchange = (/** @type {Event} */ { target }) =>
    choose(/** @type {HTMLSelectElement} */ (target).value);
  const options = app.person.languages.map(({ code, name }) =>
    h("option", { key: code === chosen, value: code, selected: code === chosen }, name),
  );
  return h("label.toggle", {}, h("b", {}, label), h("select", { onchange }, options));
}

/** @type {(values: number[]) => [number, string][]} */
export const numbered = (values) => values.map((value) => [value, String(value)]);

/**
 * One line of text, and the button that sends it.
 * @type {(label: string, action: string, send: (text: string) => unknown, props?: Props) => View}
 */
export function field(label, action, send, props = {}) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    send(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("text")).trim());
  };
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return h(
    "form.field",
    { onsubmit },
    h("label", {}, h("b", {}, label), h("input", { name: "text", ...plain, ...props })),
    h("button.button", { type: "submit" }, action),
  );
}

/** @type {(title: string, ...rest: Content[]) => View} */
export function notice(title, ...rest) {
  const emblem = [".", "y", "g"].map((mark) => h("span.tile", { "data-mark": mark }));
  return h("div.notice", {}, h("div.emblem", {}, emblem), h("h2", {}, title), rest);
}

export function waiting() {
  const dots = range(3).map((order) => h("span.tile", { "--order": order }));
  return h("div.waiting", { role: "status", "aria-label": _("One moment…") }, dots);
}

/**
 * @template T
 * @param {Loading<T>} loading
 * @param {(value: T) => Content} view
 */
export function whenLoaded(loading, view) {
  if (loading.value !== undefined) return view(loading.value);
  if (!loading.error) return waiting();
  const again = button(_("Try again"), () => loading.load());
  return h("div", { role: "alert" }, notice(loading.error, again));
}

/**
 * By Telegram's own dialog, by the phone's, or else by the clipboard.
 * @type {(text: string, url: string | null) => Promise<void>}
 */
export async function share(text, url) {
  if (telegram.inTelegram && url) return telegram.share(url, text);
  const whole = [text, url].filter(Boolean).join("\n");
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    return navigator.share({ text: whole }).catch(() => {}); // Cancelling rejects too.
  }
  await navigator.clipboard.writeText(whole);
  toast(_("Copied. Paste it anywhere."));
}
