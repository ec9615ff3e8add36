// How far the reader has climbed the hill.

import { rungNames } from "../net/ladder.js";
import { events, note } from "./log.js";
import { judge, nameOf, verdictOn } from "./stars.js";

export const MOST_STARS = 3;

/** The highest that is open: the one above the highest with a star, or else the top. */
export function nextRung() {
  const starred = rungNames().map((rung) => starsOn(rung) > 0);
  return rungNames()[starred.lastIndexOf(true) + 1] ?? "master";
}

/** The best of these matches. A win has its star before the coach has spoken. @param {string} rung */
export function starsOn(rung, among = matchesAgainst(rung)) {
  return Math.max(0, ...among.map((each) => verdictOn(each)?.stars ?? Number(each.won)));
}

/** Before there were stars, a win took it. */
export function isSummitTaken(among = matchesAgainst("master")) {
  return starsOn("master", among) === MOST_STARS || among.some((e) => e.won && !e.for_stars);
}

/**
 * Enter a match's result, once. A table counts from the first match that the reader was seen playing
 * there, so a win doesn't come back after an erasing, or again with a copy of its table.
 * @param {Pick<OwnTable, "id" | "rung" | "you" | "match" | "night">} table
 */
export function keepScore({ id, rung: current, you, match, night }) {
  // The last hand's result waits for a tap, and the page may be closed before it.
  const number = (night?.evening ?? 0) + (match?.over ? 1 : 0);
  const places = match?.over ? match.entrants : night?.cut_short ? [] : (night?.scores ?? []);
  const [result, rung] = [resultOf(places, you), match?.over ? current : night?.climb?.rung];
  const first = Math.min(...events("entry").flatMap((e) => (e.table === id ? e.number : [])));
  if (current && match && !match.over && first > number + 1) {
    note("entry", { table: id, number: number + 1 });
  }
  if (first > number) return;
  const ended = { table: id, number, won: result === "won" };
  if (rung && result && !matches().has(nameOf(ended))) {
    note("match", { ...ended, rung, for_stars: true });
  }
  // After a failure the results offer to try again, and the next page tries by itself.
  for (const { table, number, won, for_stars } of matches().values()) {
    if (table === id && for_stars) judge({ table, number, won }).catch(() => {});
  }
}

/** A match that someone left counts for nothing, and a draw of all is no win. @param {(Entrant | Score)[]} places @param {string | null} you */
export function resultOf(places, you) {
  const own = places.find(({ player }) => player === you);
  if (!own?.place || places.some(({ out }) => out === "left")) return null;
  return own.place === 1 && places.some(({ place }) => place !== 1) ? "won" : "lost";
}

/** @param {string} rung */
export const matchesAgainst = (rung) => [...matches().values()].filter((e) => e.rung === rung);
/** @param {string} rung */
export const winsOver = (rung) => matchesAgainst(rung).filter(({ won }) => won).length;

const matches = () => new Map(events("match").map((each) => [nameOf(each), each]));
