// What "Learn" leads to.

import { opening } from "../parts.js";
import { openRules } from "../sheets/rules.js";
import { t } from "../text/words.js";
import { art, button, h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { openGuide } from "./guide.js";
import { openWhoWins } from "./who-wins.js";

export { openWhoWins };

export function openLearn() {
  const ways = [
    way(
      "cards",
      "lessons",
      opening("lessons", (code) => code.openLessons()),
    ),
    way(
      "bulb",
      "puzzles",
      opening("puzzles", (code) => code.openPuzzles()),
    ),
    way(
      "scores",
      "stats",
      opening("stats", (code) => code.openStats()),
    ),
    way(
      "history",
      "study",
      opening("study", (code) => code.openStudy()),
    ),
    way("ladder", "guide", opening("learn", openGuide)),
  ];
  const rules = opening("learn", () => openRules("classic"));
  const more = [
    button([art("book"), t("learn.rules")], rules, "bare"),
    button([art("scales"), t("who_wins.title")], openWhoWins, "bare"),
  ];
  openSheet(t("front.learn"), [h("div", "stacked", ways), h("div", "row", more)], "learn");
}

/** @param {string} icon @param {string} name @param {() => unknown} open */
function way(icon, name, open) {
  const label = h(
    "span",
    {},
    h("b", {}, t(`learn.${name}`)),
    h("small", {}, t(`learn.${name}_note`)),
  );
  return button([art(icon), label], open, "choice");
}
