// The game in words: people, combinations, moves and house rules.

import { both, t } from "./words.js";

/** @type {Record<string, string>} */
const SIGNS = { h: "♥", d: "♦", c: "♣", s: "♠" };

/** @param {Person} person */
export function personName({ name, bot, number, program }) {
  if (!bot) return program ? t("program", { name }) : name;
  return number > 1 ? t("numbered", { name: t(`bot.${bot}`), number }) : t(`bot.${bot}`);
}

/** @param {Combination} combination */
export function combinationName({ kind, suit, rank, points }) {
  return t(`combination.${kind === "nothing" && suit ? "nothing_in_suit" : kind}`, {
    points: points && t("points", { n: points }),
    in_suit: suit && t(`suit.${suit}.within`),
    of_rank: rank && t(`rank.${rank}.of`),
  });
}

/** Short enough to fit under a player's cards. @param {Combination} combination */
export function briefName({ kind, rank, points }) {
  return t(`brief.${kind}`, {
    points: kind === "sum" ? t("points", { n: points }) : points,
    of_rank: rank && t(`rank.${rank}.of`),
  });
}

/** Why the best hand beats the second. @param {string} ground @param {Combination} best @param {Combination | null} second */
export function reason(ground, best, second) {
  if (!second) return t("reason.tie");
  if (ground === "points") {
    return t("reason.points", { points: t("points", { n: best.points }), against: second.points });
  }
  if (ground === "natural") {
    return t(Object.keys(best.wilds).length ? "reason.fewer_wilds" : "reason.natural");
  }
  const by = /** @type {"kind" | "suit" | "rank"} */ (ground);
  const higher = t(`${by}.${best[by]}.name`);
  if (second[by] === "nothing") return t("reason.anything", { higher });
  return t(`reason.${by}`, { higher, lower: t(`${by}.${second[by]}.of`) });
}

/** A call that costs nothing is a stand. @param {Move} move */
export function verbOf(move) {
  const [verb] = move.action.split(" ");
  return verb === "call" && !move.paid ? "stand" : verb;
}

/** @param {Move} move */
export function moveName(move) {
  const said = t(`move.${verbOf(move)}`, {
    n: Number(move.action.split(" ")[1]),
    stake: move.stake,
  });
  return move.paid && !move.stack ? t("move.all_in", { move: said }) : said;
}

/** A card as text. @param {string} card */
export function cardText(card) {
  return t(`face.${card[0]}`) + SIGNS[card[1]];
}

/** @param {Options} options */
export function wildNames(options) {
  const wild = /** @type {string[]} */ (options.wild ?? []);
  return both(wild.map((name) => (name.length === 1 ? t(`rank.${name}.name`) : cardText(name))));
}

/** @param {{variant: string, options: Options}} game */
export function houseRules({ variant, options }) {
  const parts = [t(`variant.${variant}`), t("house.ante", options)];
  if (variant === "classic") {
    const wild = wildNames(options);
    parts.push(wild ? t("house.wild", { wild }) : t("house.no_wild"));
    if (options.min_raise !== options.ante) parts.push(t("house.min_raise", options));
    if (options.cap) parts.push(t("house.cap", options));
    if (options.no_combination === "best_suit") parts.push(t("house.best_suit"));
  } else {
    parts.push(options.laps ? t("house.laps", { n: options.laps }) : t("house.any_laps"));
    parts.push(t(options.look_at_closed ? "house.look" : "house.no_look"));
  }
  return parts
    .map((part) => (part.length < 24 ? part.replaceAll(" ", "\u00a0") : part))
    .join(" · ");
}
