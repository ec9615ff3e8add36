// Which puzzle comes next.

import { ask } from "../../net/room.js";
import { dayNow } from "../../progress/days.js";
import { countPractice, missed, standing } from "../../progress/puzzles.js";
import { Refused, refusal } from "../../text/refused.js";
import { t } from "../../text/words.js";
import { beginReview, waiting } from "./own-mistakes.js";

export const THEMES = [
  "who_wins",
  "opening",
  "value",
  "bluff",
  "price",
  "threat",
  "wild",
  "points",
];
const NEAREST = 5; // the next is drawn from so many, of those that suit the reader best
const RECENT = 10; // puzzles, which the next should be unlike
const TWIN = 600; // points of difficulty that it is worth, not to be just like the last one
/** The lessons of "Who wins?" that the first game doesn't teach. They wait for so many tries. */
const FINE_RULES = ["rank", "spare", "even", "natural", "sum", "carry"];
const BASICS = 20;
const FINE_EVERY = 5; // turns after that, until each of them has been met
const ROUND = 5; // puzzles of the endless run: first one that he missed, and last his own mistake
const OWN_LOOKED_AT = 4; // at a time in the endless run, which mustn't wait long for a clear one
const OF_THE_CODE = [
  "damaged_puzzle",
  "no_turn_to_solve",
  "bad_record",
  "message_too_large",
  "early",
];

/** @typedef {Puzzle & {day?: number, own?: string}} Posed as a `day`'s, or as his `own` mistake with that code */
/** @typedef {PuzzleIndex["puzzles"][number]} Listed */

/** @type {{day: number, index: PuzzleIndex} | null} */
let listed = null;

async function index(day = dayNow()) {
  if (listed?.day !== day) listed = { day, index: await ask("list_puzzles", { day }) };
  return listed.index;
}

/** Tomorrow's opens too, as a friend to the east may have sent it. @returns {Promise<Posed>} */
export async function daily(day = dayNow()) {
  if (day > dayNow() + 1) throw refusal("early", t("puzzles.early"));
  return { ...(await ask("pose_puzzle", { name: (await index(day)).daily })), day };
}

/** It is the day's puzzle however he has come by it, such as by a friend's link. @param {string} code @returns {Promise<Posed>} */
export async function byCode(code) {
  const day = dayNow();
  const [puzzle, { daily }] = await Promise.all([ask("pose_puzzle", { code }), index(day)]);
  return puzzle.name === daily ? { ...puzzle, day } : puzzle;
}

/** Whether the fault is in a puzzle's code, so that asking again is no use. @param {unknown} error */
export function isBadCode(error) {
  return error instanceof Refused && OF_THE_CODE.includes(error.code);
}

export class Run {
  #asked = 0;
  /** @type {Set<string>} */
  #met = new Set();

  /** The `codes` are the reader's own mistakes, and come first. @param {Details} sort as `fitting` takes it @param {string[]} [codes] @param {string} [shown] the code of one that is on the screen already */
  constructor(sort = {}, codes = [], shown = "") {
    this.#met.add(shown);
    this.sort = sort;
    this.theme = sort.theme;
    this.codes = codes;
  }

  /**
   * Null once a run of his own mistakes, or of the puzzles that he missed, is over.
   * @param {() => boolean} mayWait is asked while his hands are still being gone over
   * @returns {Promise<Posed | null>}
   */
  async next(mayWait) {
    const given = await this.#firstClear(this.codes);
    if (given) return given;
    if (this.theme === "own") return this.#ownMistake(mayWait);
    if (this.theme === "missed") return this.#missedOne();
    const turn = this.theme || this.sort.habit ? null : ++this.#asked % ROUND;
    const again = turn === 1 && (await this.#missedOne());
    if (again) return again;
    // The run goes on without them, if they can't be had.
    const codes = turn === 0 ? await foundInAMoment().catch(() => []) : [];
    const own = await this.#firstClear(codes.slice(0, OWN_LOOKED_AT));
    if (own) return own;
    const { daily: todays, puzzles } = await index();
    const others = puzzles.filter(([name]) => name !== todays);
    const name = chosen(fitting(others, this.sort), this.#met, puzzles);
    const puzzle = await ask("pose_puzzle", { name });
    this.#met.add(name);
    return puzzle;
  }

  /** @param {() => boolean} mayWait */
  async #ownMistake(mayWait) {
    const review = await beginReview();
    while (true) {
      const wasOver = review.isOver;
      const found = await this.#firstClear(waiting());
      if (found || wasOver || !mayWait()) return found;
      await review.moment();
    }
  }

  async #missedOne() {
    for (const name of missed()) {
      const puzzle = await this.#ifClear(name, { name });
      if (puzzle) return puzzle;
    }
    return null;
  }

  /** @param {string[]} codes */
  async #firstClear(codes) {
    for (const code of codes.filter((each) => !this.#met.has(each))) {
      const puzzle = await this.#ifClear(code, { code });
      if (puzzle) return { ...puzzle, own: code };
    }
    return null;
  }

  /** One that has no clear answer is never asked again. @param {string} mistake @param {{name?: string, code?: string}} which */
  async #ifClear(mistake, which) {
    const puzzle = await ask("pose_puzzle", which).catch((error) => {
      if (isBadCode(error)) return null;
      throw error;
    });
    this.#met.add(mistake);
    if (puzzle?.clear) return puzzle;
    countPractice(mistake, true);
    return null;
  }
}

/**
 * Those that tempt into a `habit` in its `game`, or else those of a `theme`.
 * The points game comes only when it is asked for, as many have never played it.
 * @param {Listed[]} puzzles @param {Details} sort
 */
export function fitting(puzzles, { theme, habit, game }) {
  const isPoints = theme === "points" || game === "points";
  const ofTheGame = puzzles.filter(([, , , themes]) => themes.includes("points") === isPoints);
  return firstWithAny(
    ofTheGame.filter(([, , , , , habits]) => habit && habits.includes(habit)),
    ofTheGame.filter(([, , , themes]) => theme && themes.includes(theme)),
    ofTheGame,
  );
}

async function foundInAMoment() {
  await (await beginReview()).moment();
  return waiting();
}

/**
 * One that is near the reader's rating, and unlike his last few. Nothing comes twice until all have
 * been tried.
 * @param {Listed[]} puzzles @param {Set<string>} met in this run @param {Listed[]} [all] if it has more
 */
export function chosen(puzzles, met, all = puzzles) {
  const { rating, tried } = standing();
  const byName = new Map(all.map((each) => [each[0], each]));
  const names = [...[...tried].filter((name) => !met.has(name)), ...met];
  const past = names.map((name) => byName.get(name)).filter((each) => each !== undefined);
  const unmet = puzzles.filter(([name]) => !met.has(name));
  const left = firstWithAny(
    unmet.filter(([name]) => !tried.has(name)),
    unmet,
    puzzles,
  );
  const recent = past.slice(-RECENT).reverse();
  // No sort comes twice running, or three times among the recent ones.
  const tired = recent.map(sortOf).filter((sort, age, all) => !age || all.indexOf(sort) < age);
  const unlike = left.filter((each) => !tired.includes(sortOf(each)));
  const costs = ofOneSort(firstWithAny(unlike, left), past, rating).map((each) => {
    const sameness = recent.reduce((sum, was, age) => sum + likeness(each, was) * 0.9 ** age, 0);
    // Many share a difficulty, and lie in the list by their lesson.
    const cost = Math.abs(each[1] - rating) + TWIN * sameness + 100 * Math.random();
    return { name: each[0], cost };
  });
  return anyOf(costs.sort((a, b) => a.cost - b.cost).slice(0, NEAREST)).name;
}

/**
 * "Who wins?", or else the moves with one answer. That is drawn before the puzzle, so that at no
 * rating does one button win by habit.
 * @param {Listed[]} left @param {Listed[]} past the latest last @param {number} rating
 */
function ofOneSort(left, past, rating) {
  const moves = left.filter((each) => !lessonOf(each));
  const quick = left.filter(
    (each) => lessonOf(each) && (past.length >= BASICS || !FINE_RULES.includes(lessonOf(each))),
  );
  const learnt = new Set(past.map(lessonOf));
  const fine = quick.filter(
    (each) => FINE_RULES.includes(lessonOf(each)) && !learnt.has(lessonOf(each)),
  );
  const answers = [...new Set(moves.map(([, , answer]) => answer))];
  const [before, last] = past.filter((each) => !lessonOf(each)).slice(-2);
  const fresh = answers.filter((answer) => answer !== before?.[2] || answer !== last?.[2]);
  const button = anyOf(firstWithAny(fresh, answers));
  const isQuick = !past.length || Math.random() < Math.min((1000 - rating) / 450, 0.75);
  return firstWithAny(
    past.length % FINE_EVERY ? [] : fine,
    isQuick ? quick : [],
    moves.filter(([, , answer]) => answer === button),
    quick,
    left,
  );
}

/** Empty for a move. @param {Listed} puzzle */
function lessonOf([, , , [first, second]]) {
  return first === "who_wins" ? second : "";
}

/** @param {Listed} puzzle */
function sortOf(puzzle) {
  return `${lessonOf(puzzle) || puzzle[2]} ${puzzle[4]}`;
}

/** From 0 to 1. It is small unless nearly everything is alike. @param {Listed} one @param {Listed} other */
function likeness(one, other) {
  if (Boolean(lessonOf(one)) !== Boolean(lessonOf(other))) return 0;
  const alike = one[4].map((trait, place) => trait === other[4][place]);
  if (lessonOf(one)) alike.push(lessonOf(one) === lessonOf(other));
  else alike.push(one[2] === other[2]);
  const themes = one[3].filter((theme) => other[3].includes(theme)).length / one[3].length;
  return ((alike.filter(Boolean).length + themes / 2) / (alike.length + 0.5)) ** 4;
}

/** @template T @param {...T[]} lists */
function firstWithAny(...lists) {
  return lists.find((each) => each.length) ?? [];
}

/** @template T @param {T[]} items */
function anyOf(items) {
  return items[Math.floor(Math.random() * items.length)];
}
