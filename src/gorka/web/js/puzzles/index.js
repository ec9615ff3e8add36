// What "Puzzles" leads to.

import { ask } from "../net/room.js";
import { day, t } from "../text/words.js";
import { art, button, h, refresh } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";
import { standing, today } from "./progress.js";
import { daily, Run } from "./run.js";
import { PuzzleScreen } from "./screen.js";

const THEMES = ["who_wins", "opening", "value", "bluff", "price", "threat", "wild"];

export function openPuzzles() {
  const [todays, endless] = [h("span"), h("span")];
  function draw() {
    const [{ solved: done, streak }, { rating, tries, solved }] = [today(), standing()];
    const date = day.format(new Date());
    refresh(todays, [
      h("b", {}, t("puzzles.daily")),
      h("small", {}, done ? t("puzzles.daily_done") : t("puzzles.daily_note", { date })),
      streak > 1 && h("small", "streak", t("puzzles.streak", { n: streak })),
    ]);
    const note = tries
      ? t("puzzles.run_rating", { rating: `${rating}`, solved })
      : t("puzzles.run_note");
    refresh(endless, [h("b", {}, t("puzzles.run")), h("small", {}, note)]);
  }
  /** @param {string} theme @param {Child} [icon] */
  const themed = (theme, icon) => {
    const [name, note] = [t(`puzzles.theme.${theme}.name`), t(`puzzles.theme.${theme}.note`)];
    const label = h("span", {}, h("b", {}, name), h("small", {}, note));
    return button([icon, label], () => openRun({ theme }), "choice");
  };
  const ways = h(
    "div",
    "stacked",
    button([art("bulb"), todays], () => new PuzzleScreen(new Run(), daily), "choice daily"),
    button([art("ladder"), endless], () => openRun(), "choice"),
    themed("own", art("history")),
  );
  const themes = h(
    "div",
    "themes",
    THEMES.map((theme) => themed(theme)),
  );
  draw();
  const content = [ways, h("h3", {}, t("puzzles.by_theme")), themes];
  const sheet = openSheet(t("puzzles.title"), content, "puzzles");
  addEventListener("progress-made", draw);
  sheet.addEventListener("close", () => removeEventListener("progress-made", draw));
}

/** A link's puzzle. The history holds the one on the screen, for a reload. @param {string} code */
export function openPuzzle(code) {
  /** @param {string | null} puzzle */
  const hold = (puzzle) => history.replaceState({ ...history.state, puzzle }, "");
  const { sheet } = new PuzzleScreen(new Run(), () => ask("pose_puzzle", { code }), hold);
  sheet.addEventListener("close", () => {
    // The sheet's own entry may be on its way out of the history.
    if (history.state?.sheet) addEventListener("popstate", () => hold(null), { once: true });
    else hold(null);
  });
}

/** The `codes` are the reader's own mistakes, to be asked before the theme's puzzles. @param {{theme?: string | null, codes?: string[]}} [wanted] */
export function openRun({ theme, codes } = {}) {
  const known = [...THEMES, "own"].find((each) => each === theme);
  new PuzzleScreen(new Run(known, codes));
}
