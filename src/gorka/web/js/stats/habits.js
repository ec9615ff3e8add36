// The costliest habits, each leading to its hands and to puzzles.

import { opening } from "../parts.js";
import { t } from "../text/words.js";
import { button, h, quiet, spoken } from "../ui/dom.js";
import { FEWEST } from "./summary.js";

const [HANDS_LISTED, OWN_PUZZLES] = [50, 10];

/** @param {import("./summary.js").Summary} sums @param {() => OwnHand[]} hands as they are at a tap */
export function habitList({ habits, reviewed }, hands) {
  if (!habits.length) {
    const few = t("stats.too_few_reviewed", { needed: FEWEST, count: reviewed });
    return h("p", {}, reviewed < FEWEST ? few : t("stats.habits.none"));
  }
  const items = habits.map(({ name, times, cost, settled }) => {
    const [title, which] = [t(`stats.habit.${name}.name`), () => mistakesOf(name, hands())];
    const toHands = opening("study", (study) => {
      const listed = which().map(({ hand, mistake }) => ({ code: hand.code, turn: mistake.turn }));
      const once = listed.filter((e, n) => listed.findIndex(({ code }) => code === e.code) === n);
      return study.openHands(title, once);
    });
    const toPuzzles = opening("puzzles", (puzzles) => {
      const own = which().flatMap(({ mistake }) => (mistake.theme ? mistake : []));
      const codes = own.slice(0, OWN_PUZZLES).map(({ code }) => code);
      return puzzles.openRun({ theme: own[0]?.theme ?? undefined, codes });
    });
    const told = t("stats.habits.cost", { n: times, cost: Math.round(cost) || 1 });
    return h(
      "li",
      {},
      h("h4", {}, title),
      h("p", "cost", told, !settled && ` ${t("stats.habits.unsettled")}`),
      quiet(t(`stats.habit.${name}.cure`)),
      h(
        "div",
        "row",
        button([t("stats.habits.hands"), spoken(`: ${title}`)], toHands),
        button([t("stats.habits.puzzles"), spoken(`: ${title}`)], toPuzzles),
      ),
    );
  });
  return h("ol", "habits", items);
}

/** The costliest first. @param {string} habit @param {OwnHand[]} hands */
function mistakesOf(habit, hands) {
  const all = hands.flatMap((hand) =>
    (hand.mistakes ?? []).flatMap((mistake) => (mistake.habit === habit ? { hand, mistake } : [])),
  );
  all.sort((a, b) => b.mistake.cost / b.hand.ante - a.mistake.cost / a.hand.ante);
  return all.slice(0, HANDS_LISTED);
}
