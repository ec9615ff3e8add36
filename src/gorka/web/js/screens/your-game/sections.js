// What "Your game" says of the sums, in sentences, bars and tables.

import { figure, signed, t } from "../../text/words.js";
import { grid, h, quiet } from "../../ui/dom.js";
import { gainOrLoss } from "../../ui/gain.js";
import { fraction, rounded } from "./figures.js";

/** @param {Sums} sums */
export function standing({ without_luck: fair, standing, hands, ante, fewest }) {
  if (!fair) return t("stats.too_few_hands", { needed: fewest, count: hands });
  const [mean, margin] = [signed(rounded(fair.mean, ante)), rounded(fair.margin, ante)];
  return t(`stats.chips.${standing}`, { mean, margin });
}

/** @param {Sums} sums */
export function givenUp(sums) {
  const { lost, lost_per_hand: average, trend, reviewed, ante, fewest } = sums;
  const total = reviewed > 0 && quiet(t("stats.lost.total", { lost: Math.round(lost) }));
  if (!average) {
    return [h("p", {}, t("stats.too_few_reviewed", { needed: fewest, count: reviewed })), total];
  }
  const margin = t("stats.lost.per_hand", { margin: fraction(average.margin, ante) });
  const perHand = h("p", "per-hand", h("b", {}, fraction(average.mean, ante)), " ", margin);
  if (!trend) {
    const needed = sums.fewest_for_a_trend;
    const key = sums.hands < needed ? "stats.lost.no_trend" : "stats.too_few_reviewed";
    return [perHand, total, quiet(t(key, { needed, count: reviewed }))];
  }
  const [earlier, later] = [trend.earlier, trend.later].map((each) => fraction(each, ante));
  const verdict = h("p", {}, t(`stats.lost.${trend.verdict}`, { earlier, later }));
  return [perHand, bars(trend.stretches, ante), verdict, total];
}

/** @param {import("./sums.js").Summed["rating"]} rating */
export function rated(rating) {
  return rating && h("p", {}, t("stats.lost.rating", { ...rating, value: `${rating.value}` }));
}

/** @param {number[]} values @param {number} ante */
function bars(values, ante) {
  const said = values.map((each) => figure(rounded(each, ante)));
  const most = Math.max(...values) || 1;
  const drawn = values.map((each, place) =>
    h("span", { style: { "--share": (each / most).toFixed(3) } }, said[place]),
  );
  const label = t("stats.lost.chart", { values: said.join("; ") });
  const ends = [h("span", {}, t("stats.lost.earliest")), h("span", {}, t("stats.lost.latest"))];
  const parts = [h("div", "stretches", drawn), h("div", "ends", ends)];
  return h("div", { role: "img", "aria-label": label }, parts);
}

/** @param {"seats" | "holdings"} name @param {Sums} sums */
export function results(name, sums) {
  const head = [`${name}.column`, "columns.hands", "columns.net", "columns.per_hand"];
  const rows = sums[name].map((group) => {
    const average = group.per_hand;
    const perHand = average
      ? [
          gainOrLoss(rounded(average.mean, sums.ante)),
          h("small", {}, `±\u00a0${figure(rounded(average.margin, sums.ante))}`),
        ]
      : h("small", {}, t("stats.too_few"));
    const cells = [figure(group.hands), gainOrLoss(group.net), perHand];
    const title = h("th", { scope: "row" }, t(`stats.${name}.${group.name}`));
    return h("tr", {}, title, ...cells.map((cell) => h("td", {}, cell)));
  });
  const titles = head.map((key) => t(`stats.${key}`));
  return grid("scores", titles, rows);
}
