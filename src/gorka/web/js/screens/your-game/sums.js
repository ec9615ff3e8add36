// What the room has made of the hands in the log. The last answer is kept, so the screen opens
// without the log, the network or Python.

import { hands, isReviewed, loadHands, reviews } from "../../progress/hands.js";
import { hash } from "../../progress/hash.js";
import { askInTurn } from "../../progress/queue.js";
import { rating } from "../../progress/rating.js";
import { catchUp, patiently, reviewing } from "../../progress/reviewing.js";
import { recallJson, remember } from "../../storage/preferences.js";
import { curve } from "./chips-chart.js";

/** `from` is a hash of what was added up. @typedef {{game: string, from: number, sums: Sums, points: ReturnType<typeof curve>, rating?: ReturnType<typeof rating>}} Summed */
/** While `counting`, the sums lack some hands. @typedef {{done: number, all: number, counting: boolean, status: string}} HowFar */

/** @type {HowFar} */
export const NOT_YET = { done: 0, all: 0, counting: false, status: "looking_for_more" };
const REDRAW_EVERY = 700; // ms

/** One for each game, with the one that was played last at the end. @returns {Summed[]} */
export function lastSums() {
  return recallJson("sums") ?? [];
}

/** @param {HTMLDialogElement} sheet @param {(far: HowFar) => void} draw */
export async function follow(sheet, draw) {
  /** What the sums were last made from, and when. @type {{hands?: object, reviews?: object, at: number}} */
  let summed = { at: -Infinity };
  let [isLoaded, isSumming, isDue, drawnAt] = [false, false, false, -Infinity];

  function look() {
    if (!sheet.open) return removeEventListener("hands-changed", lookSoon);
    [isDue, drawnAt] = [false, performance.now()];
    if (!isLoaded) return draw(NOT_YET);
    const done = hands().filter(isReviewed).length;
    const all = hands().length + reviewing.found;
    const isFresh = summed.hands === hands() && summed.reviews === reviews();
    // All the hands go to the room each time, so during a long review each buys a millisecond's rest.
    const mayRest = done < all && summed.hands === hands() && drawnAt < summed.at + all;
    if (!isFresh && !isSumming && !mayRest) sumAgain();
    const counting = lastSums().reduce((sum, { sums }) => sum + sums.hands, 0) < all;
    const idle = reviewing.looked ? (isFresh ? "reviewed" : "reviewing") : NOT_YET.status;
    draw({ done, all, counting, status: done < all ? "reviewing" : idle });
  }
  async function sumAgain() {
    const from = { hands: hands(), reviews: reviews(), at: performance.now() };
    isSumming = true;
    await patiently(sumUp);
    [summed, isSumming] = [from, false];
    look();
  }
  /** At once, and then no more often than a reader can follow. */
  function lookSoon() {
    // The chips of new hands mustn't wait behind the first review, which may have much to load.
    if (isLoaded && reviewing.looked && summed.hands !== hands() && !isSumming) sumAgain();
    if (!isDue) setTimeout(look, drawnAt + REDRAW_EVERY - performance.now());
    isDue = true;
  }

  // Thousands of hands would hold up the first frame.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  catchUp();
  addEventListener("hands-changed", lookSoon);
  await patiently(loadHands);
  isLoaded = true;
  look();
}

/** Ask about each game whose hands have changed. They must have been loaded. */
async function sumUp() {
  const [all, known, rated] = [hands(), lastSums(), rating()];
  const games = [...new Set(all.map(({ game }) => game).reverse())].reverse();
  const summing = games.map(async (game) => {
    const own = all.filter((each) => each.game === game);
    const lines = own.map(lineOf).join("\n");
    const from = hash(lines);
    const same = known.find((each) => each.game === game && each.from === from);
    const sums = same?.sums ?? (await askInTurn("sum_up", { hands: lines }, true));
    return { game, from, sums, points: curve(own), rating: rated };
  });
  const summed = await Promise.all(summing);
  remember("sums", hands().length ? JSON.stringify(summed) : "");
}

/** As `Figures.read` takes it. @param {Logged<"hand">} counted */
function lineOf({ hand, ante, net, luck, seat, held }) {
  const costs = reviews()
    .get(hand)
    ?.mistakes.flatMap(({ habit, cost }) => [habit, cost]);
  return [ante, net, luck, seat, held, ...(costs ?? "?")].join(" ");
}
