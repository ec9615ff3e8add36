// After a game's last lesson: what to remember, and where to go next.

import { opening } from "../parts.js";
import { text } from "../sheets/rules.js";
import { t } from "../text/words.js";
import { button, h, quiet, whileBusy } from "../ui/dom.js";
import { closeSheets, openSheet } from "../ui/sheet.js";
import { declineLessons } from "./offer.js";
import { hasLearnt } from "./progress.js";

/** @param {string} game @param {(game: string) => Promise<unknown>} learn */
export async function openEnding(game, learn) {
  declineLessons();
  const brief = await text(`${game}-brief`).catch(() => null);
  const ladder = brief?.querySelector("ol");
  const atTable = Boolean(document.querySelector(".room"));
  const other = game === "classic" ? "points" : "classic";
  const learnOther = () => {
    sheet.close();
    return learn(other);
  };
  const puzzles = opening("puzzles", (code) => code.openPuzzles());
  const more = [
    button(t("lessons.puzzles"), puzzles),
    !hasLearnt(other) && button(t(`variant.${other}`), learnOther),
  ];
  const content = [
    ladder && h("div", "prose", ladder),
    brief && quiet(t(`lessons.end.${game}`, { ranks: t("menu.ladder") })),
    atTable
      ? button(t("lessons.to_table"), closeSheets, "primary")
      : [playButton(), h("div", "row", more)],
  ];
  const sheet = openSheet(t("lessons.ready"), content, "lessons-end");
}

function playButton() {
  const play = opening("hill", (code) => code.playNext());
  const label = [t("lessons.play"), h("small", {}, t("lessons.play_note"))];
  const element = button(label, () => whileBusy(element, play()), "primary to-the-hill");
  return element;
}
