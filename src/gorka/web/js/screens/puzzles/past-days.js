// The daily puzzles of earlier days, a few at a time, and how each went.

import { followingProgress } from "../../panels/following-progress.js";
import { dateOf, dayNow, dayOf, noonOf, outcomeOn } from "../../progress/days.js";
import { day as inWords, language, t } from "../../text/words.js";
import { go } from "../../ui/addresses.js";
import { button, h, iconButton, spoken } from "../../ui/dom.js";
import { refresh } from "../../ui/redraw.js";

const IN_A_ROW = 6; // a small phone has room for no more, and with today they make a week
const weekday = new Intl.DateTimeFormat(language, { weekday: "short" });

/** @param {string | undefined} date those before it are shown first @param {(date?: string) => void} onTurn */
export function pastDays(date, onTurn) {
  let before = dayOf(date) ?? Number.POSITIVE_INFINITY;
  const end = () => Math.min(before, dayNow());
  /** @param {number} days */
  const turn = (days) => {
    before = end() + days < dayNow() ? end() + days : Number.POSITIVE_INFINITY;
    refresh(element, build());
    onTurn(before < dayNow() ? dateOf(before) : undefined);
  };
  const build = () => {
    const days = Array.from({ length: IN_A_ROW }, (_, place) => end() - IN_A_ROW + place);
    const span = inWords.formatRange(noonOf(days[0]), noonOf(end() - 1));
    const earlier = iconButton("back", t("puzzles.earlier"), () => turn(-IN_A_ROW));
    const later = iconButton("forward", t("puzzles.later"), () => turn(IN_A_ROW));
    later.setAttribute("aria-disabled", `${end() === dayNow()}`);
    const title = h("p", {}, h("b", {}, t("puzzles.past")), h("small", {}, span));
    return [h("div", "line", title, earlier, later), h("div", "row", days.map(dayButton))];
  };
  const element = followingProgress(h("div", "past-days"), build);
  return element;
}

/** @param {number} day */
function dayButton(day) {
  const [noon, outcome] = [noonOf(day), outcomeOn(day)];
  const name = [inWords.format(noon), outcome && t(`puzzles.outcome.${outcome}`)];
  const date = h("b", {}, noon.getDate(), outcome && (outcome === "right" ? "✓" : "✗"));
  const label = [
    h("span", { "aria-hidden": "true" }, h("small", {}, weekday.format(noon)), date),
    spoken(name.filter(Boolean).join(": ")),
  ];
  return button(label, () => go({ puzzle: dateOf(day) }), outcome);
}
