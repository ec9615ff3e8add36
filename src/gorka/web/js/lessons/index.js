// The guided first game.

import { files } from "../net/room.js";
import { openEnding } from "./ending.js";
import { openList } from "./list.js";
import { placeIn } from "./place.js";
import { LessonScreen } from "./screen.js";

/** @type {Lesson[] | undefined} */
let lessons;

async function courses() {
  lessons ??= await files.lessons();
  /** @type {Record<string, Lesson[]>} */
  const byGame = {};
  for (const lesson of lessons) byGame[lesson.game] = [...(byGame[lesson.game] ?? []), lesson];
  return byGame;
}

export async function openLessons() {
  const all = await courses();
  openList(all, (lesson, step) => openScreen(all, lesson, step));
}

/** Straight to the table, at the step that was left. @param {string} game */
export async function goOn(game) {
  const all = await courses();
  return openScreen(all, ...(placeIn(all[game]) ?? [all[game][0], 0]));
}

/** @param {Record<string, Lesson[]>} all @param {Lesson} lesson @param {number} step */
function openScreen(all, lesson, step) {
  const screen = new LessonScreen(all, (game) => openEnding(game, goOn));
  screen.show(lesson, step);
  dispatchEvent(new Event("lessons-opened"));
  return screen.sheet;
}
