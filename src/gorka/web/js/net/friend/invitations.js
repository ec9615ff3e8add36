// The invitations that this device has made to its tables, and those that it has taken up.

import { recallJson, remember } from "../../storage/preferences.js";
import { ROOT } from "../here/site.js";

/** @param {string} table one of this device's @returns {Hosted | undefined} */
export const hosted = (table) => all("hosted").get(table);
/** @param {string} pin @returns {Visit | undefined} */
export const visited = (pin) => all("visited").get(pin);
/** @returns {Visited[]} */
export const visitedTables = () => [...all("visited").values()].flatMap((e) => e.listed ?? []);

/** @param {string} table @param {Hosted} invitation */
export const keepHosted = (table, invitation) => store("hosted", table, invitation);
/** @param {string} pin @param {Partial<Visit>} news */
export const keepVisit = (pin, news) => store("visited", pin, { ...visited(pin), ...news });

/** @param {string} table */
export function forgetInvitation(table) {
  store("hosted", table, undefined);
  store("visited", table, undefined);
}

/** @param {string} pin @param {string} secret @param {string} [more] for the fragment */
export function linkTo(pin, secret, more) {
  return `${ROOT}?table=${pin}#${more ? `${more}&` : ""}join=${secret}`;
}

/**
 * Take up the invitation in a link, whatever a messenger has left on it. Gives its table, which is
 * one of this device's if the host has tapped his own link.
 * @param {string} link
 */
export function takeUp(link) {
  const found = link.toLowerCase().match(/[?&]table=(\w{20}).*join(?:=|%3d)([\da-v]{26})/);
  if (!found) return;
  const [, pin, secret] = found;
  const own = [...all("hosted")].find(([table, its]) => [table, its.pin].includes(pin));
  // Once a secret has led to the table, a spoilt copy of the link doesn't replace it.
  if (!own && !visited(pin)?.listed) keepVisit(pin, { secret });
  return own?.[0] ?? pin;
}

/** @param {"hosted" | "visited"} key @returns {Map<string, any>} */
const all = (key) => new Map(Object.entries(recallJson(key) ?? {}));

/** @param {"hosted" | "visited"} key @param {string} table @param {object | undefined} value */
function store(key, table, value) {
  remember(key, JSON.stringify({ ...recallJson(key), [table]: value }));
}
