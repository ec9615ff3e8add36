// A match's places, and its finish: who won, the best hand, and a rematch.

import { part } from "../../../net/parts.js";
import { say } from "../../../text/phrases.js";
import { t } from "../../../text/words.js";
import { go } from "../../../ui/addresses.js";
import { drawReading } from "../../../ui/cards.js";
import { button, fill, h } from "../../../ui/dom.js";
import { refresh } from "../../../ui/redraw.js";
import { closeSheets, openSheet } from "../../../ui/sheet.js";

const LINES_SHOWN = 4;

/** @param {Table} table @param {Scoresheet} night @param {Child} results */
export function openFinish(table, night, results) {
  const [onward, rest] = [h("div", "onward"), h("div")];
  const foot = h("div", "foot", onward, rest);
  const body = [results, afterMatch(table, night, onward), bestHand(table, night), foot];
  const sheet = openSheet(t("match.results", { number: night.matches }), body, "finish");
  const closed = table.state.stage === "closed";
  const review = () => go("history");
  table.watch(rest, () => {
    if (!closed && table.state.stage !== "gathering") return sheet.close();
    // The sheet hides the felt, where a request for a rematch would be seen.
    const heard = saidSinceFinish(table).filter(({ player }) => !table.isHere(player));
    const lines = heard
      .slice(-LINES_SHOWN)
      .map(({ player, text }) =>
        h("p", "heard", h("bdi", "speaker", table.name(player)), ": ", h("bdi", {}, text)),
      );
    const buttons = [button(t("match.review"), review), !closed && rematchButton(table)];
    refresh(rest, [lines, h("div", "row", buttons)]);
  });
}

/** @param {Table} table */
function saidSinceFinish({ talk, state }) {
  return talk.lines.filter(({ text, at }) => text && at >= (state.night?.ended ?? Infinity));
}

/** The host starts one, and anyone else asks for one in the chat. @param {Table} table */
export function rematchButton(table) {
  const again = t(`${table.state.settings.noun}.again`);
  if (table.may("start")) return button(again, () => table.send("start"), "primary");
  if (table.seated.length < 2) return null;
  const text = t("match.rematch_call");
  if (saidSinceFinish(table).some((line) => line.player === table.me && line.text === text)) {
    return h("button", { disabled: true }, t("match.asked_rematch"));
  }
  const ask = () => table.send("say", { text }).then(closeSheets);
  return table.account && button(t("match.ask_rematch"), ask);
}

/** @param {Table} table @param {Scoresheet} night */
export function bestHand(table, { best }) {
  if (!best) return null;
  const { player, cards, wild, combination } = best;
  const drawn = cards.map((card) => drawReading(card, wild, combination));
  const title = h("small", "quiet", t("match.best"));
  const whose = h("p", {}, h("b", {}, table.name(player)), say(combination.name));
  return h("div", "best-hand", title, whose, h("span", "cards", drawn));
}

/** @param {Table} table @param {Scoresheet} night @param {HTMLElement} onward @returns {Child} */
function afterMatch(table, night, onward) {
  const { climb } = night;
  if (!climb || night.cut_short) return null;
  const view = h("div", "on-the-hill");
  part("hill", () => import("../hill/outcome.js"), null).then((code) =>
    fill(view, code.outcome(table, night, climb, onward)),
  );
  return view;
}
