// What "Puzzles" leads to.

import { followingProgress } from "../../panels/following-progress.js";
import { today } from "../../progress/days.js";
import { loadPuzzles, missed, standing } from "../../progress/puzzles.js";
import { day, t } from "../../text/words.js";
import { go, setAddress } from "../../ui/addresses.js";
import { art, button, h } from "../../ui/dom.js";
import { openSheet } from "../../ui/sheet.js";
import { pastDays } from "./past-days.js";
import { THEMES } from "./run.js";

/** @param {Details} details */
export async function open({ before }) {
  await loadPuzzles();
  const [todays, endless] = [ofToday, ofTheRun].map((build) => followingProgress(h("span"), build));
  const ways = [
    button([art("bulb"), todays], () => go({ puzzle: "daily" }), "choice daily"),
    pastDays(before, (date) => setAddress(sheet, { puzzles: "", before: date })),
    button([art("ladder"), endless], () => go("puzzle"), "choice"),
    followingProgress(h("div", "contents"), ofTheMissed),
    themed("own", art("history")),
  ];
  const themes = THEMES.map((theme) => themed(theme));
  const byTheme = [h("h3", {}, t("puzzles.by_theme")), h("div", "themes", themes)];
  const sheet = openSheet(t("puzzles.title"), [h("div", "stacked", ways), byTheme], "puzzles");
  return sheet;
}

function ofToday() {
  const [{ solved, streak }, date] = [today(), day.format(new Date())];
  return [
    h("b", {}, t("front.daily")),
    h("small", {}, solved ? t("puzzles.daily_done") : t("puzzles.daily_note", { date })),
    streak > 1 && h("small", "streak", t("front.streak", { n: streak })),
  ];
}

function ofTheRun() {
  const { rating, tries, solved } = standing();
  const note = t(tries ? "puzzles.run_rating" : "puzzles.run_note", {
    rating: `${rating}`,
    solved,
  });
  return [h("b", {}, t("puzzles.run")), h("small", {}, note)];
}

function ofTheMissed() {
  const n = missed().length;
  return n > 0 && themed("missed", art("undo"), { n });
}

/** @param {string} theme @param {Child} [icon] @param {object} [values] of its note */
function themed(theme, icon, values) {
  const [name, note] = [t(`puzzles.theme.${theme}.name`), t(`puzzles.theme.${theme}.note`, values)];
  const label = h("span", {}, h("b", {}, name), h("small", {}, note));
  return button([icon, label], () => go({ puzzle: "", theme }), "choice");
}
