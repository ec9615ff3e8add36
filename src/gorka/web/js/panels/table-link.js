// One of the reader's tables, as a line in a list.

import { paths } from "../net/room.js";
import { say } from "../text/phrases.js";
import { timeSpan } from "../text/time-span.js";
import { both, day, has, t } from "../text/words.js";
import { art, asName, h } from "../ui/dom.js";

/** Who else sits there, and which it is if a device has it twice. @param {OwnTable & {copy?: number}} table */
export function tableTitle({ seated, you, copy = 1 }) {
  const others = seated.filter((person) => person.id !== you).map(({ called }) => say(called));
  const names = both(others.map(asName)) || t("front.alone");
  return copy > 1 ? t("front.copy", { names, copy }) : names;
}

/** @param {OwnTable} table */
function turnAt({ seconds_left }) {
  if (seconds_left === null) return t("front.awaited");
  return t("front.your_turn", { time: timeSpan(seconds_left) });
}

/** @param {OwnTable} table */
export function tableLink(table) {
  const { match } = table;
  const tags = [`way.${table.dealing}.tag`, `format.${table.settings.format}.tag`];
  const facts = [
    t(`form.variant.${table.settings.variant}`),
    table.settings.days && t("front.slow"),
    ...tags.filter((key) => has(key)).map((key) => t(key)),
    match?.hands
      ? t("match.hand", { number: match.hand, of: match.hands }).toLowerCase()
      : t("front.hands", { n: table.hands_dealt }),
    day.format(table.at * 1000),
    table.stage === "closed" && t("front.closed"),
  ];
  const label = [
    h("b", {}, tableTitle(table)),
    table.your_turn && h("strong", {}, turnAt(table)),
    h("small", {}, facts.filter(Boolean).join(" · ")),
  ];
  const link = { class: "table-link", href: paths.table(table.id) };
  return h("a", link, h("span", {}, label), art("forward"));
}
