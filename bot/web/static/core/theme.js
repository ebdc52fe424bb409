/** Light or dark, as Telegram or else the system has it, and high contrast. */

import { paint } from "./telegram.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const systemWantsContrast = matchMedia("(prefers-contrast: more)");

/** @type {boolean | undefined} */
let telegramIsDark;
let personWantsContrast = false;

/** @param {string | undefined} background Telegram's, as #rrggbb. */
export function followTelegram(background) {
  const [red, green, blue] = (background?.match(/\w\w/g) ?? []).map((hex) => parseInt(hex, 16));
  telegramIsDark = background ? 0.299 * red + 0.587 * green + 0.114 * blue < 128 : undefined;
  apply();
}

/** @param {boolean} wanted */
export function setHighContrast(wanted) {
  personWantsContrast = wanted;
  apply();
}

function apply() {
  const root = document.documentElement;
  root.dataset.theme = (telegramIsDark ?? systemIsDark.matches) ? "dark" : "light";
  root.dataset.contrast = personWantsContrast || systemWantsContrast.matches ? "high" : "usual";
  const card = getComputedStyle(root).getPropertyValue("--card");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", card);
  paint(card);
}

systemIsDark.addEventListener("change", apply);
systemWantsContrast.addEventListener("change", apply);
apply();
