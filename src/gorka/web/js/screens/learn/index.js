// What "Learn" leads to, and how far the reader has got.

import { followingProgress } from "../../panels/following-progress.js";
import { today } from "../../progress/days.js";
import { lessonsDone } from "../../progress/lessons.js";
import { loadPuzzles } from "../../progress/puzzles.js";
import { t } from "../../text/words.js";
import { go } from "../../ui/addresses.js";
import { art, button, h } from "../../ui/dom.js";
import { openSheet } from "../../ui/sheet.js";

export async function open() {
  await loadPuzzles();
  const ways = [
    way("cards", "lessons", ofLessons),
    way("ladder", "guide"),
    way("bulb", "puzzles", ofPuzzles),
    way("scores", "stats", undefined, "your-game"),
    way("history", "study"),
  ];
  const more = [
    button([art("book"), t("learn.rules")], () => go("rules"), "bare"),
    button([art("scales"), t("who_wins.title")], () => go("who-wins"), "bare"),
  ];
  return openSheet(t("front.learn"), [h("div", "stacked", ways), h("div", "row", more)], "learn");
}

/** @param {string} icon @param {string} name @param {() => Child} [made] how far he has got */
function way(icon, name, made, address = name) {
  const note = followingProgress(h("small"), () => made?.() || t(`learn.${name}_note`));
  const label = h("span", {}, h("b", {}, t(`learn.${name}`)), note);
  return button([art(icon), label], () => go(address), "choice");
}

function ofLessons() {
  const { done, all } = lessonsDone();
  if (!done || !all) return null;
  if (done >= all) return ticked(t("learn.lessons_all"));
  const bar = h("i", { class: "so-far", style: { "--share": `${(100 * done) / all}%` } });
  return [t("learn.lessons_done", { done, all }), bar];
}

/** It says what has been done, and never what is owed. */
function ofPuzzles() {
  const { solved, streak } = today();
  if (!solved) return null;
  return ticked(streak > 1 ? t("learn.puzzle_streak", { n: streak }) : t("learn.puzzle_done"));
}

/** @param {string} said */
function ticked(said) {
  return [h("i", { class: "tick", "aria-hidden": "true" }), said];
}
