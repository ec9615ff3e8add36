// What this browser remembers. Where storage is withheld, it lasts until the page is closed.

/** Those that go with the saved games to another phone. */
export const PERSONAL = /** @type {const} */ ([
  "name",
  "company",
  "language",
  "muted",
  "options",
  "tips.classic",
  "tips.points",
]);

/** @typedef {typeof PERSONAL[number] | "hosted" | "visited" | "last_table" | "last_state" | "pass_ahead" | "in_lessons" | "tips.asleep" | "match_to_start" | "sums" | "remarks" | "entered_cards" | `talk.${string}` | `seen.${string}`} Key */

/** @type {Map<Key, string>} */
const forNow = new Map();

/** @param {Key} key */
export function recall(key) {
  try {
    return forNow.get(key) ?? localStorage.getItem(`gorka.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {Key} key @param {string} value */
export function remember(key, value) {
  try {
    if (value) localStorage.setItem(`gorka.${key}`, value);
    else localStorage.removeItem(`gorka.${key}`);
    forNow.delete(key);
  } catch {
    forNow.set(key, value);
  }
}

/** What was remembered as JSON; or null, if nothing sound was. @param {Key} key */
export function recallJson(key) {
  try {
    return JSON.parse(recall(key));
  } catch {
    return null;
  }
}
