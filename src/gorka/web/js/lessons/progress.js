// How far the reader has got in the lessons. docs/lessons.md lists the marks.

import { marks } from "../progress/marks.js";

/** `all` is 0 until the lessons have been opened. */
export function lessonsDone(game = "classic") {
  const made = marks("lessons");
  const done = Object.keys(made).filter((key) => key.startsWith(`done.${game}.`)).length;
  return { done, all: made[`count.${game}`] ?? 0 };
}

/** @param {string} game */
export function hasLearnt(game) {
  const { done, all } = lessonsDone(game);
  return all > 0 && done >= all;
}
