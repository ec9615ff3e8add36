// A match's places, and its finish: who won, the best hand, and a rematch.

import { afterMatch } from "../hill/at-table.js";
import { say } from "../text/phrases.js";
import { both, t } from "../text/words.js";
import { drawReading } from "../ui/cards.js";
import { button, h, refresh } from "../ui/dom.js";
import { closeSheets, openSheet } from "../ui/sheet.js";

/** @param {Table} table @param {Night} night @param {Child} results */
export function openFinish(table, night, results) {
  const foot = h("div", "foot");
  const body = [results, afterMatch(table, night), bestHand(table, night), foot];
  const sheet = openSheet(t("match.results", { number: night.evening }), body, "finish");
  const closed = table.state.stage === "closed";
  table.watch(foot, () => {
    if (table.state.stage === "gathering") refresh(foot, rematchButton(table));
    else if (!closed) sheet.close();
  });
}

/** The host starts one, and anyone else asks for one in the chat. @param {Table} table */
export function rematchButton(table) {
  if (table.seated.length < 2) return null;
  if (table.isHost) {
    const again = table.state.settings.format !== "evening";
    const label = t(again ? "match.rematch" : "actions.next_evening");
    return button(label, () => table.send("start"), "primary");
  }
  const ask = () => table.send("say", { text: t("match.rematch_call") }).then(closeSheets);
  return table.account && button(t("match.ask_rematch"), ask);
}

/** @param {Table} table @param {Night} night */
export function matchOutcome(table, { winners, cut_short }) {
  if (!winners[0]) return t(cut_short ? "match.cut_short" : "match.drawn");
  if (!winners[1]) return say(["match.won", { name: { player: winners[0] } }], table);
  return t("match.shared", { names: both(winners.map((id) => table.name(id))) });
}

/** @param {Table} table @param {Night} night */
export function bestHand(table, { best }) {
  if (!best) return null;
  const { player, cards, wild, combination } = best;
  const drawn = cards.map((card) => drawReading(card, wild, combination));
  const title = h("small", "quiet", t("match.best"));
  const whose = h("p", {}, h("b", {}, h("bdi", {}, table.name(player))), say(combination.name));
  return h("div", "best-hand", title, whose, h("span", "cards", drawn));
}
