// Which puzzle comes next.

import { Refused } from "../net/refused.js";
import { ask } from "../net/room.js";
import { beginReview, waiting } from "./own-mistakes.js";
import { countOwn, dayNow, standing } from "./progress.js";

const NEAREST = 10; // the next is drawn from so many, of those nearest to the reader's level
const OWN_EVERY = 5;
const OWN_LOOKED_AT = 4; // at a time in the endless run, which mustn't wait long for a clear one
const OF_THE_CODE = ["damaged_puzzle", "no_turn_to_solve", "bad_record", "message_too_large"];

/** @typedef {Puzzle & {day?: number, own?: string}} Posed as a `day`'s, or as his `own` mistake with that code */
/** @typedef {PuzzleIndex["puzzles"][number]} Listed */

/** @type {{day: number, index: PuzzleIndex} | null} */
let listed = null;

async function index(day = dayNow()) {
  if (listed?.day !== day) listed = { day, index: await ask("list_puzzles", { day }) };
  return listed.index;
}

/** @returns {Promise<Posed>} */
export async function daily() {
  const day = dayNow();
  return { ...(await ask("pose_puzzle", { name: (await index(day)).daily })), day };
}

/** Whether the fault is in a puzzle's code, so that asking again is no use. @param {unknown} error */
export function isBadCode(error) {
  return error instanceof Refused && OF_THE_CODE.includes(error.code);
}

export class Run {
  #asked = 0;
  /** @type {Set<string>} */
  #met = new Set();

  /** The `codes` are the reader's own mistakes, and come first. @param {string} [theme] @param {string[]} [codes] */
  constructor(theme, codes = []) {
    this.theme = theme;
    this.codes = codes;
  }

  /**
   * Null once a run of his own mistakes is over.
   * @param {() => boolean} mayWait is asked while his hands are still being gone over
   * @returns {Promise<Posed | null>}
   */
  async next(mayWait) {
    const given = await this.#firstClear(this.codes);
    if (given) return given;
    if (this.theme === "own") return this.#ownMistake(mayWait);
    const isOwnsTurn = !this.theme && ++this.#asked % OWN_EVERY === 0;
    // The run goes on without them, if they can't be had.
    const codes = isOwnsTurn ? await foundInAMoment().catch(() => []) : [];
    const own = await this.#firstClear(codes.slice(0, OWN_LOOKED_AT));
    if (own) return own;
    const { daily: todays, puzzles } = await index();
    const fitting = puzzles.filter(
      ([name, , , themes]) => name !== todays && (!this.theme || themes.includes(this.theme)),
    );
    const name = chosen(fitting, this.#met);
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

  /** @param {string[]} codes */
  async #firstClear(codes) {
    for (const code of codes.filter((each) => !this.#met.has(each))) {
      const puzzle = await ask("pose_puzzle", { code }).catch((error) => {
        if (isBadCode(error)) return null;
        throw error;
      });
      this.#met.add(code);
      if (puzzle?.clear) return { ...puzzle, own: code };
      countOwn(code, true);
    }
    return null;
  }
}

async function foundInAMoment() {
  await (await beginReview()).moment();
  return waiting();
}

/**
 * The answer is drawn before the puzzle, so that at no level does one button win by habit.
 * Nothing comes twice until all have been tried.
 * @param {Listed[]} puzzles @param {Set<string>} met in this run
 */
export function chosen(puzzles, met) {
  const { level, tried } = standing();
  const unmet = puzzles.filter(([name]) => !met.has(name));
  const left = firstWithAny(
    unmet.filter(([name]) => !tried.has(name)),
    unmet,
    puzzles,
  );
  const quick = left.filter(([, , , themes]) => themes.includes("who_wins"));
  const moves = left.filter(([, , , themes]) => !themes.includes("who_wins"));
  const button = anyOf([...new Set(moves.map(([, , answer]) => answer))]);
  const isQuick = Math.random() < Math.min((1000 - level) / 450, 0.9);
  const pool = firstWithAny(
    isQuick ? quick : [],
    moves.filter(([, , answer]) => answer === button),
    quick,
  );
  // Many share a difficulty, and lie in the list by their lesson.
  const distances = pool.map(([name, difficulty]) => ({
    name,
    far: Math.abs(difficulty - level) + 100 * Math.random(),
  }));
  return anyOf(distances.sort((a, b) => a.far - b.far).slice(0, NEAREST)).name;
}

/** @template T @param {...T[]} lists */
function firstWithAny(...lists) {
  return lists.find((each) => each.length) ?? [];
}

/** @template T @param {T[]} items */
function anyOf(items) {
  return items[Math.floor(Math.random() * items.length)];
}
