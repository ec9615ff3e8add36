// After a game's last lesson: what to remember, and where to go next.

import { playRung, sitDown } from "../../panels/hill-match.js";
import { rulesText } from "../../panels/rules-text.js";
import { declineLessons, hasLearnt } from "../../progress/lessons.js";
import { t } from "../../text/words.js";
import { go, setAddress } from "../../ui/addresses.js";
import { busyButton, button, h, quiet } from "../../ui/dom.js";
import { closeSheets, openSheet } from "../../ui/sheet.js";

/** The hill comes to this game only near its top. */
const MATCH_OF_POINTS = {
  settings: { variant: "points", format: "rounds", rounds: 4 },
  bots: ["kolobok", "petrushka"],
};

/** @param {string} game @param {boolean} atTable */
export async function openEnding(game, atTable) {
  declineLessons();
  const brief = await rulesText(`${game}-brief`).catch(() => null);
  const ladder = brief?.querySelector("ol");

  const other = game === "classic" ? "points" : "classic";
  const learnOther = () => {
    sheet.close();
    return go({ lesson: other });
  };

  const more = [
    button(t("lessons.puzzles"), () => go("puzzles")),
    !hasLearnt(other) && button(t(`variant.${other}`), learnOther),
  ];
  const content = [
    ladder && h("div", "prose", ladder),
    brief && quiet(t(`lessons.end.${game}`, { ranks: t("menu.ladder") })),
    atTable
      ? button(t("lessons.to_table"), closeSheets, "primary")
      : [playButton(game), h("div", "row", more)],
  ];
  const sheet = openSheet(t("lessons.ready"), content, "lessons-end");
  setAddress(sheet, { lesson: game, end: true });
  return sheet;
}

/** @param {string} game */
function playButton(game) {
  const label = [t("lessons.play"), h("small", {}, t(`lessons.play_note.${game}`))];
  const play = () => (game === "points" ? sitDown(undefined, MATCH_OF_POINTS) : playRung());
  return busyButton(label, play, "primary to-the-hill");
}
