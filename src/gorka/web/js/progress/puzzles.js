// What the reader has solved, his rating, and what is to be asked again.

import { dayNow } from "./days.js";
import { hash } from "./hash.js";
import { events, load, note } from "./log.js";

const SCORES = { wrong: 0, size: 0.5, right: 1 };
const FIRST_RATING = 600;
export const REST = 3; // days, after which a missed puzzle comes back

/** Before anything else here. Without storage, the puzzles go on from nothing. */
export function loadPuzzles() {
  return load("try", "rating", "day", "other_day", "practice").catch(() => {});
}

/** By the puzzle's name, the earliest first. */
export function firstTries() {
  /** @type {Map<string, Logged<"try">>} */
  const first = new Map();
  for (const each of events("try")) if (!first.has(each.puzzle)) first.set(each.puzzle, each);
  return first;
}

/**
 * Each first try counts as an Elo game against its puzzle, and the early ones weigh most. `tried` is
 * in their order.
 */
export function standing() {
  const [from] = [...events("rating")].sort((a, b) => b.tries - a.tries || b.rating - a.rating);
  let [rating, tries, solved] = [from?.rating || FIRST_RATING, from?.tries ?? 0, 0];
  const first = firstTries();
  for (const { difficulty, outcome } of first.values()) {
    if (outcome === "right") solved++;
    if (difficulty === null) continue;
    const expected = 1 / (1 + 10 ** ((difficulty - rating) / 400));
    const step = Math.round((30 + 120 * 0.9 ** tries++) * (SCORES[outcome] - expected));
    rating = Math.min(Math.max(rating + step, 100), 3000);
  }
  return { rating, tries, tried: new Set(first.keys()), solved };
}

/** Gives the new rating, or null if he has tried this one before. @param {string} puzzle @param {number} difficulty @param {PuzzleOutcome} outcome */
export function countTry(puzzle, difficulty, outcome) {
  const before = standing();
  if (before.tried.has(puzzle)) return null;
  note("try", { puzzle, difficulty, outcome });
  const { rating } = standing();
  return { rating, change: rating - before.rating, isFirst: !before.tries };
}

/** The puzzles that he got wrong and that have come back, by name, the earliest first. */
export function missed() {
  const rested = [...firstTries().values()].filter(
    ({ outcome, at }) => outcome !== "right" && dayNow(at) + REST <= dayNow(),
  );
  return due(
    rested.map(({ puzzle }) => puzzle),
    REST,
  );
}

/** Those of his mistakes that aren't settled, and have had so many days' `rest`. @param {string[]} codes or puzzles' names */
export function due(codes, rest = 1) {
  const now = dayNow();
  const resting = events("practice").filter(({ day, settled }) => settled || day + rest > now);
  const names = new Set(resting.map(({ mistake }) => mistake));
  return codes.filter((code) => !names.has(nameOf(code)));
}

/** A mistake comes back again, unless it is `settled` at today's first try. @param {string} code or a puzzle's name @param {boolean} settled */
export function countPractice(code, settled) {
  if (due([code]).length) note("practice", { mistake: nameOf(code), day: dayNow(), settled });
}

const nameOf = (/** @type {string} */ code) => hash(code).toString(36);
