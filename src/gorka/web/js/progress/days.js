// The reader's calendar, the daily puzzles that he has answered, and his streak.

import { events, note } from "./log.js";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const zoneNow = () => 0 - new Date().getTimezoneOffset();

// Midnight changes what the log means.
let dayShown = dayNow();
function lookAtTheDate() {
  if (dayShown === dayNow()) return;
  dayShown = dayNow();
  dispatchEvent(new Event("progress-made"));
}
setInterval(lookAtTheDate, 1000);

/** The date in days after 1 January 1970, by default on the reader's own calendar. */
export function dayNow(at = Date.now(), zone = zoneNow()) {
  return Math.floor((at + zone * MINUTE) / DAY);
}

/** As in 2027-03-01. @param {number} day */
export const dateOf = (day) => new Date(day * DAY).toISOString().slice(0, 10);

/** Its noon where the reader is, for writing it in words. @param {number} day */
export const noonOf = (day) => new Date(`${dateOf(day)}T12:00`);

/** Undefined unless it is a date as `dateOf` writes it. */
export function dayOf(date = "") {
  const day = Date.parse(date) / DAY;
  return day > 0 && dateOf(day) === date ? day : undefined;
}

/**
 * Any answer keeps the streak. It stands until a whole day has been missed, both where he is and
 * where he last answered, so a flight doesn't end it.
 */
export function today() {
  const now = { day: dayNow(), at: Date.now() };
  const answered = events("day").filter(({ day }) => day <= now.day + 1);
  const days = new Map(answered.reverse().map((each) => [each.day, each]));
  let [streak, later] = [0, now];
  for (const each of [...days.values()].sort((a, b) => b.day - a.day)) {
    if (Math.min(later.day, dayNow(later.at, each.zone)) > each.day + 1) break;
    [streak, later] = [streak + 1, each];
  }
  return { solved: days.has(now.day), streak };
}

/** Of his first answer to that day's puzzle, whenever he gave it. @param {number} day @returns {PuzzleOutcome | undefined} */
export function outcomeOn(day) {
  const answers = [...events("day"), ...events("other_day")].filter((each) => each.day === day);
  return answers.sort((a, b) => a.at - b.at)[0]?.outcome;
}

/**
 * Only an answer on the day itself is part of a streak. One who was still thinking at midnight has
 * an hour more.
 * @param {number} day @param {PuzzleOutcome} outcome @param {number} posedOn a day
 */
export function countDay(day, outcome, posedOn) {
  const isInTime = day === dayNow() || (day === posedOn && day === dayNow(Date.now() - HOUR));
  const isNew = events("day").every((each) => each.day !== day);
  if (isInTime && isNew) note("day", { day, zone: zoneNow(), outcome });
  else if (!outcomeOn(day)) note("other_day", { day, outcome });
}
