// What a slow table adds: the time that is left, what was missed, and the word to a friend.

import { timeSpan } from "../../../text/time-span.js";
import { t } from "../../../text/words.js";
import { followMissed } from "./missed.js";
import { reminders } from "./reminder.js";

const RECOUNT = 60_000; // ms

/** @param {Table} table @param {Element} element */
export function followSlowTable(table, element) {
  table.slow = { timeLeft: () => timeLeft(table), reminder: reminders(table) };
  table.watch(element, followMissed(table));
  setInterval(() => table.tell(), RECOUNT);
  document.addEventListener("visibilitychange", () => table.tell());
  table.tell();
}

/** @param {Table} table */
function timeLeft({ isSlow, now, state: { wait } }) {
  if (!isSlow || !wait.until || !["move", "rebuy"].includes(wait.reason)) return "";
  return t(`slow.left.${wait.reason}`, { time: timeSpan(wait.until - now) });
}
