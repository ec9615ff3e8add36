// A rating from all the reader's hands against bots, by what his mistakes in them cost.

import { hands, reviews } from "./hands.js";

const [MIDDLE, SCALE] = [1000, 400 / Math.LN10];
/** In antes. A hand scores 1, and half as much for each such loss. */
const HALVING = 0.25;
const FEWEST = 12;

/** It is as if each hand were a game of chess with that score, against a player of 1000. */
export function rating() {
  const scores = hands().flatMap(({ hand, code, ante }) => {
    const mistakes = isAgainstBots(code) && reviews().get(hand)?.mistakes;
    if (!mistakes) return [];
    const lost = mistakes.reduce((sum, { cost }) => sum + Math.max(cost, 0), 0);
    return 2 ** (-lost / ante / HALVING);
  });
  if (scores.length < FEWEST) return null;
  const won = 1 + scores.reduce((sum, score) => sum + score, 0);
  const lost = scores.length + 2 - won;
  const [value, margin] = [Math.log(won / lost), 1.96 * Math.sqrt(1 / won + 1 / lost)];
  return { value: tens(MIDDLE + SCALE * value), margin: tens(SCALE * margin), n: scores.length };
}

/** A code names the bot in each seat that has one. @param {string} code */
function isAgainstBots(code) {
  const [, options, stacks] = code.split("-");
  return (options.match(/\bp\d:/g) ?? []).length === stacks.split(".").length - 1;
}

const tens = (/** @type {number} */ value) => 10 * Math.round(value / 10);
