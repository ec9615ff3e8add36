// Offering the lessons to someone who seems not to know the game.

import { opening } from "../parts.js";
import { mark, marks } from "../progress/marks.js";
import { t } from "../text/words.js";
import { button, h, iconButton, refresh } from "../ui/dom.js";
import { recall } from "../ui/preferences.js";
import { hasLearnt } from "./progress.js";

/** Whoever has got past the table's first hints has been playing. @param {string} game */
export function isNewcomer(game) {
  const hints = Number(recall(game === "points" ? "tips.points" : "tips.classic"));
  return !marks("lessons").no_offer && !hasLearnt(game) && hints < 2;
}

export function declineLessons() {
  mark("lessons", { no_offer: 1 });
}

/** For the front page. @returns {Child} */
export function firstLessonOffer() {
  const element = h("div", "first-lesson");
  const open = opening("lessons", (code) => code.goOn("classic"));
  const draw = () => {
    const key = marks("lessons")["count.classic"] ? "next_lesson" : "first_lesson";
    refresh(
      element,
      isNewcomer("classic") && [
        button([t(`front.${key}`), h("small", {}, t(`front.${key}_note`))], open, "bare"),
        iconButton("close", t("front.no_lessons"), declineLessons),
      ],
    );
  };
  addEventListener("progress-made", draw);
  draw();
  return element;
}
