// The screen of "Your game". It is drawn from what this browser keeps, and fills as the coach works.

import { reviewing } from "../../progress/reviewing.js";
import { t } from "../../text/words.js";
import { setAddress } from "../../ui/addresses.js";
import { fill, h, quiet } from "../../ui/dom.js";
import { segments, worded } from "../../ui/fields.js";
import { redraw, refresh } from "../../ui/redraw.js";
import { openSheet } from "../../ui/sheet.js";
import { chipsChart } from "./chips-chart.js";
import { habitList } from "./habits.js";
import { movingProgress } from "./moving.js";
import { givenUp, rated, results, standing } from "./sections.js";
import { follow, lastSums, NOT_YET } from "./sums.js";

/** @param {Details} details */
export function open(details) {
  const [chooser, nothing] = [h("div", "chooser"), h("p", "nothing-yet baize")];
  const [scaled, margins] = [quiet(""), quiet("")];
  const [chart, verdict, lost, habits, seats, holdings] = Array.from({ length: 6 }, () =>
    h("div", "stacked"),
  );
  const method = h("details", {}, h("summary", {}, t("stats.chips.what")));
  method.append(quiet(t("stats.chips.method")));
  const figures = h(
    "div",
    "panels",
    panel("chips", chart, verdict, scaled, method),
    panel("lost", lost),
    panel("habits", habits),
    panel("seats", seats),
    panel("holdings", holdings, margins),
  );
  const moving = h("section", "panel moving", h("h3", {}, t("moving.title")), movingProgress());
  const bar = progressBar();
  let chosen = details["your-game"] ?? "";
  let far = NOT_YET;

  function draw(now = far) {
    far = now;
    const all = lastSums();
    const games = all.map(({ game }) => game).sort();
    const shown = all.find(({ game }) => game === chosen) ?? all.at(-1);
    bar.draw(far, all.length > 0);
    chosen = shown?.game ?? chosen;
    redraw(chooser, games, () => games[1] && gameChooser(games));
    figures.hidden = !shown;
    nothing.hidden = Boolean(shown || reviewing.fault);
    refresh(nothing, t(far.status === "reviewed" ? "stats.empty" : "stats.looking"));
    if (!shown) return;
    const { sums, points } = shown;
    redraw(chart, points, () => chipsChart(points));
    refresh(verdict, h("p", {}, far.counting ? t("stats.counting") : standing(sums)));
    scaled.hidden = !sums.antes_differ;
    fill(scaled, t("stats.scaled", sums));
    fill(margins, t("stats.holdings.note", { needed: sums.fewest }));
    refresh(lost, [givenUp(sums), rated(shown.rating)]);
    refresh(habits, habitList(sums, chosen));
    refresh(seats, results("seats", sums));
    refresh(holdings, results("holdings", sums));
  }
  /** @param {string[]} games */
  function gameChooser(games) {
    const row = segments(t("stats.game"), worded("stats.variant", games), chosen);
    row.addEventListener("change", () => {
      chosen = row.value;
      setAddress(sheet, { "your-game": chosen });
      draw();
    });
    return row;
  }

  draw();
  const content = [bar.element, chooser, nothing, figures, quiet(t("stats.not_counted")), moving];
  const sheet = openSheet(t("stats.title"), h("div", "your-game", content), "screen");
  follow(sheet, draw);
  return sheet;
}

/** @param {string} name @param {...Child} content */
function panel(name, ...content) {
  return h("section", `panel of-${name}`, h("h3", {}, t(`stats.${name}.title`)), content);
}

function progressBar() {
  const [told, fault] = [h("small"), h("p", { class: "alarm", role: "status" })];
  const bar = h("progress", { "aria-label": t("stats.reviewing_label") });
  const counting = h("div", {}, told, bar);
  const element = h("div", "reviewing", counting, fault);
  /** It keeps its room when all is done, or the page would jump. @param {import("./sums.js").HowFar} far @param {boolean} hasFigures */
  function draw({ done, all, status }, hasFigures) {
    Object.assign(bar, { max: all || 1, value: done });
    bar.classList.toggle("done", done === all);
    fill(told, t(`stats.${status}`, { done, all }));
    refresh(fault, reviewing.fault && t("stats.stalled", reviewing));
    counting.hidden = !all && !hasFigures;
    element.hidden = counting.hidden && !reviewing.fault;
  }
  return { element, draw };
}
