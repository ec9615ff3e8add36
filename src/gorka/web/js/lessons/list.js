// All the lessons, to choose from.

import { t } from "../text/words.js";
import { button, h, spoken } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { isDone, lastSeen, placeIn } from "./place.js";

/** @param {Lesson} lesson */
export const titleOf = ({ name }) => t(`lesson.${name}.title`);

/** @param {Record<string, Lesson[]>} courses @param {(lesson: Lesson, step: number) => unknown} open */
export function openList(courses, open) {
  /** @param {Lesson} lesson */
  function choose(lesson, step = 0) {
    sheet.close();
    open(lesson, step);
  }
  /** @param {Lesson} lesson @param {number} index */
  function row(lesson, index) {
    const done = isDone(lesson);
    const number = h("i", { "aria-hidden": "true" }, done ? "✓" : index + 1);
    const label = [number, titleOf(lesson), done && spoken(`, ${t("lessons.done")}`)];
    const kind = done ? "done" : "";
    return h(
      "li",
      {},
      button(label, () => choose(lesson), kind),
    );
  }
  function goOnButton() {
    for (const course of Object.values(courses).sort((a, b) => lastSeen(b) - lastSeen(a))) {
      const [lesson, step] = placeIn(course) ?? [];
      if (!lesson) continue;
      const fresh = lesson === courses.classic[0] && !step;
      const label = fresh ? t("lessons.start") : t("lessons.go_on", { title: titleOf(lesson) });
      return button(label, () => choose(lesson, step), "primary");
    }
  }
  const lists = Object.entries(courses).map(([game, course]) => [
    h("h3", {}, t(`variant.${game}`), " ", h("small", {}, t(`lessons.length.${game}`))),
    h("ul", {}, course.map(row)),
  ]);
  const sheet = openSheet(t("lessons.title"), [goOnButton(), lists], "lesson-list");
}
