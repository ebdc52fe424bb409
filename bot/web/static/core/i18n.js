/** Gettext for the page. Its messages are in the same catalogues as chat's. */

/** @typedef {Record<string, string | number>} Values */
/** @typedef {{code: string, texts: Record<string, string>, plurals: Record<string, Record<string, string>>}} Catalogue */

/** @type {Catalogue} */
let catalogue = { code: "en", texts: {}, plurals: {} };

/** @param {Catalogue} chosen */
export function speak(chosen) {
  catalogue = chosen;
  document.documentElement.lang = chosen.code;
}

/** @type {(message: string, values?: Values) => string} */
export function _(message, values = {}) {
  return fill(catalogue.texts[message] ?? message, values);
}

/** @type {(singular: string, plural: string, count: number, values?: Values) => string} */
export function ngettext(singular, plural, count, values = {}) {
  const form = catalogue.plurals[singular]?.[new Intl.PluralRules(catalogue.code).select(count)];
  return fill(form ?? (count === 1 ? singular : plural), { count: number(count), ...values });
}

/** @type {(message: string, values: Values) => string} */
function fill(message, values) {
  return message.replace(/\{(\w+)\}/g, (_whole, name) => String(values[name]));
}

/** @type {(value: number, places?: number) => string} */
export function number(value, places = 0) {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return value.toLocaleString(catalogue.code, digits);
}

/**
 * Never rounded to a certainty that isn't one.
 * @param {number} share
 */
export function percent(share) {
  if (share > 0 && share < 0.005) return withPercentSign("<1");
  return withPercentSign(share >= 0.995 && share < 1 ? ">99" : number(share * 100));
}

/** @param {string} figure */
export const withPercentSign = (figure) => _("{figure}%", { figure });

/** @param {string} day Such as 2026-12-30. */
export function shortDate(day) {
  const options = /** @type {const} */ ({ day: "numeric", month: "short", timeZone: "UTC" });
  return new Date(day).toLocaleDateString(catalogue.code, options);
}

/** The browser's, such as "Central European Time". */
export function localZoneName() {
  const parts = new Intl.DateTimeFormat(catalogue.code, { timeZoneName: "longGeneric" });
  return parts.formatToParts().find((part) => part.type === "timeZoneName")?.value ?? "";
}

/** @type {(...parts: (string | false | null | undefined)[]) => string} */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
