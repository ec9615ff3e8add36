// Each kind of event, and what it must be like if it comes from outside.

import { has } from "../text/words.js";

/** A test, a list of one shape, a pair of two, or the shapes of fields. @typedef {Test<unknown> | Shape[] | {[name: string]: Shape}} Shape */
/** @template T @typedef {((value: any) => boolean) & {passes?: T}} Test */

/** @type {(low: number, high: number) => Test<number>} */
const between = (low, high) => (value) => Number.isFinite(value) && low <= value && value <= high;
/** @type {typeof between} */
const whole = (low, high) => (value) => Number.isInteger(value) && between(low, high)(value);
/** @type {<T>(test: Test<T>) => Test<T | null>} */
const orNull = (test) => (value) => value === null || test(value);
/** @type {<T>(test: Test<T>) => Test<T | undefined>} */
const ifAny = (test) => (value) => value === undefined || test(value);
/** @type {<T>(test: Test<T>) => Test<Record<string, T>>} */
export const eachOf = (test) => (value) => fits({}, value) && Object.values(value).every(test);
/** @type {Test<string>} */
export const text = (value) => typeof value === "string";
/** One of those that "Your game" has a word for, once its words have come. @type {(key: string) => Test<string>} */
const worded = (key) => (value) => text(value) && has(key.replace("*", value));
/** @type {Test<boolean>} */
const flag = (value) => typeof value === "boolean";
/** @type {Test<"wrong" | "size" | "right">} */
const outcome = (value) => ["wrong", "size", "right"].includes(value);
const MOST = 10 ** 14;
export const [count, amount] = [whole(0, MOST), between(-MOST, MOST)];
const [day, habit] = [whole(0, 999_999), worded("stats.habit.*.name")];
/** @type {(pattern: RegExp) => Test<string>} */
const like = (pattern) => (value) => text(value) && pattern.test(value);
const [name, code] = [like(/^.{0,100}$/), like(/^[a-z]+(-[\w:,.]*){4}-p\d$/)];

export const KINDS = {
  // A lesson's step was shown, and is `done` if it was the last. The game had so many `lessons`.
  step: { game: name, lesson: name, step: count, done: flag, lessons: count },
  // The lessons are no longer to be offered.
  decline: {},
  // The first try at a puzzle. With no `difficulty`, it is part of a `rating`.
  try: { puzzle: name, difficulty: orNull(between(0, 9999)), outcome },
  rating: { rating: whole(0, 9999), tries: count },
  // The daily puzzle was answered, `zone` minutes east of Greenwich.
  day: { day, zone: between(-1440, 1440), outcome },
  // A day's puzzle was answered on another day, which is no part of a streak.
  other_day: { day, outcome },
  // A mistake at a table or in a puzzle was asked again. `mistake` is a hash of its code or name.
  practice: { mistake: name, day, settled: flag },
  // He was seen playing that match of a table on the hill, so it and the later ones count.
  entry: { table: name, number: count },
  match: { table: name, number: count, rung: name, won: flag, for_stars: ifAny(flag) },
  // What the coach made of it, as the request `stars` answers.
  stars: {
    ...{ table: name, number: count, won: flag, stars: whole(0, 3), sharp: flag },
    ...{ luck: amount, lost: amount, hand: count, turn: count },
  },
  // It was counted, with all before it at that table. `at` is the table's latest step then.
  hand: {
    ...{ hand: name, table: name, number: count, code, game: worded("stats.variant.*") },
    ...{ ante: whole(1, MOST), net: whole(-MOST, MOST), luck: amount },
    ...{ seat: worded("stats.seats.*"), held: worded("stats.holdings.*") },
    forced: [count],
  },
  // The mistakes in it, as that edition of the `coach` prices them.
  review: {
    hand: name,
    coach: count,
    mistakes: [{ turn: whole(1, MOST), cost: amount, habit, theme: orNull(name), code }],
  },
  // For each table, the last hand that is not to be counted again.
  erasing: { tables: eachOf(count) },
};

/** @param {any} draft */
export function isEvent(draft) {
  const isKnown = fits({ kind: text, at: count }, draft) && Object.hasOwn(KINDS, draft.kind);
  return isKnown && fits(Reflect.get(KINDS, draft.kind), draft);
}

/** With no field but its kind's own; or null, if it isn't an event. @template {Draft} D @param {D} draft @returns {D | null} */
export function sound(draft) {
  if (!isEvent(draft)) return null;
  const isOwn = (/** @type {string} */ name) => name in { kind: 0, at: 0, ...KINDS[draft.kind] };
  return Object(Object.fromEntries(Object.entries(draft).filter(([name]) => isOwn(name))));
}

/** @param {Shape} shape @param {any} value @returns {boolean} */
export function fits(shape, value) {
  if (typeof shape === "function") return shape(value);
  if (typeof value !== "object" || !value) return false;
  if (Array.isArray(shape) !== Array.isArray(value)) return false;
  if (!Array.isArray(shape)) return Object.keys(shape).every((e) => fits(shape[e], value[e]));
  return [...value].every((each, place) => fits(shape[place] ?? shape[0], each));
}
