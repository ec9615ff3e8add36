// Having the coach give a finished match on the hill its stars.

import { ask } from "../net/room.js";
import { events, note } from "./log.js";

/** @typedef {Pick<EventFields["match"], "table" | "number" | "won">} Ended */

/** After a backup, a match may be played again and end otherwise. @param {Ended} match */
export const nameOf = ({ table, number, won }) => [table, number, won].join();
/** @param {Ended} match */
export const verdictOn = (match) => events("stars").find((each) => nameOf(each) === nameOf(match));

/** @type {Map<string, Promise<EventFields["stars"]>>} */
const asked = new Map();
/** @type {Set<string>} */
const failed = new Set();

/** It is asked once, and after a failure only if the reader is waiting. @param {Ended} match */
export async function judge(match, isAwaited = false) {
  const name = nameOf(match);
  if (isAwaited && failed.delete(name)) asked.delete(name);
  const verdict = verdictOn(match);
  if (verdict) return verdict;
  const answer = asked.get(name) ?? logged(match);
  asked.set(name, answer);
  answer.catch(() => failed.add(name));
  return answer;
}

/** @param {Ended} match */
async function logged(match) {
  const verdict = {
    ...match,
    ...(await ask("stars", { table: match.table, match: match.number })),
  };
  // Unless it has been erased meanwhile, or was only looked at.
  if (events("match").some((each) => nameOf(each) === nameOf(match))) note("stars", verdict);
  return verdict;
}
