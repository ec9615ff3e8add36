// What "Learn" leads to, and how far the reader has got.

import { lessonsDone } from "../lessons/progress.js";
import { opening } from "../parts.js";
import { today } from "../puzzles/progress.js";
import { openRules } from "../sheets/rules.js";
import { t } from "../text/words.js";
import { art, button, h, refresh } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { openGuide } from "./guide.js";
import { openWhoWins } from "./who-wins.js";

export { openGuide, openWhoWins };

const WAYS = {
  lessons: { icon: "cards", open: opening("lessons", (code) => code.openLessons()) },
  guide: { icon: "ladder", open: opening("learn", openGuide) },
  puzzles: { icon: "bulb", open: opening("puzzles", (code) => code.openPuzzles()) },
  stats: { icon: "scores", open: opening("stats", (code) => code.openStats()) },
  study: { icon: "history", open: opening("study", (code) => code.openStudy()) },
};

export function openLearn() {
  const notes = Object.fromEntries(Object.keys(WAYS).map((name) => [name, h("small")]));
  const ways = Object.entries(WAYS).map(([name, { icon, open }]) => {
    const label = h("span", {}, h("b", {}, t(`learn.${name}`)), notes[name]);
    return button([art(icon), label], open, "choice");
  });
  const rules = opening("learn", () => openRules("classic"));
  const more = [
    button([art("book"), t("learn.rules")], rules, "bare"),
    button([art("scales"), t("who_wins.title")], openWhoWins, "bare"),
  ];
  const annotate = () => {
    /** @type {Record<string, Child>} */
    const made = { lessons: ofLessons(), puzzles: ofPuzzles() };
    for (const name in notes) refresh(notes[name], made[name] || t(`learn.${name}_note`));
  };
  annotate();
  const content = [h("div", "stacked", ways), h("div", "row", more)];
  const sheet = openSheet(t("front.learn"), content, "learn");
  addEventListener("progress-made", annotate);
  sheet.addEventListener("close", () => removeEventListener("progress-made", annotate));
}

function ofLessons() {
  const { done, all } = lessonsDone();
  if (!done || !all) return null;
  if (done >= all) return ticked(t("learn.lessons_all"));
  const bar = h("i", "so-far");
  bar.style.setProperty("--share", `${(100 * done) / all}%`);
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
