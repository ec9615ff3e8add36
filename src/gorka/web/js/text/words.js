// The catalogue, in the reader's language.

import { recall } from "../storage/preferences.js";

export const LANGUAGES = { en: "English", ru: "Русский" };

const asked = [
  new URLSearchParams(location.search).get("lang") ?? "",
  recall("language"),
  ...navigator.languages.map((tag) => tag.split("-")[0]),
];
export const language = asked.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";

export const day = new Intl.DateTimeFormat(language, { day: "numeric", month: "long" });
const plurals = new Intl.PluralRules(language);
const numbers = new Intl.NumberFormat(language);
/** @type {Record<string, string | Record<string, string>>} */
let messages = {};

/** @param {typeof messages} catalogue */
export function useWords(catalogue) {
  messages = { ...messages, ...catalogue };
}

/** @param {string} key */
export function has(key) {
  return key in messages;
}

/** A message with its gaps filled. `n` chooses the plural. @param {string} key @param {object} [values] */
export function t(key, values = {}) {
  const message = messages[key];
  if (message === undefined) {
    console.error(`no message ${key}`);
    return key;
  }
  const text =
    typeof message === "string"
      ? message
      : (message[plurals.select(Reflect.get(values, "n"))] ?? message.other);
  return text.replace(/ (?=—|\(\{)/g, "\u00a0").replace(/\{(\w+)\}/g, (_, name) => {
    const value = Reflect.get(values, name);
    return typeof value === "number" ? figure(value) : String(value);
  });
}

/** @param {number} value */
export function figure(value) {
  return numbers.format(value);
}

/** @param {number} value */
export function signed(value) {
  return (value > 0 ? "+" : value < 0 ? "−" : "") + figure(Math.abs(value));
}

/** As in "a, b and c". @param {string[]} items */
export function both(items) {
  if (items.length < 2) return items.join("");
  return t("list.and", { first: items.slice(0, -1).join(", "), last: items.at(-1) });
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A whole number in range, perhaps with its thousands apart; or null.
 * @param {string} typed @param {number} low @param {number} high
 */
export function numberIn(typed, low, high) {
  const text = typed.normalize("NFKC").trim();
  // An English page writes a thousand as 1,000 itself; in Russian a comma starts a fraction.
  const shape = language === "en" ? /^(\d+|\d{1,3}([ ,]\d{3})+)$/ : /^(\d+|\d{1,3}( \d{3})+)$/;
  const value = Number(text.replace(/[ ,]/g, ""));
  return shape.test(text) && value >= low && value <= high ? value : null;
}
