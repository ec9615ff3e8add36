// In words: how the hand ended, what the table is waiting for, and why you aren't playing.

import { h } from "../dom.js";
import { outcome } from "../story.js";
import { both, t } from "../words.js";
import { beenHere, mayJoin } from "./joining.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table @returns {Child} */
export function status(table) {
  if (!table.online) return h("p", "alarm", t("dock.offline"));
  if (table.stalled) return h("p", "alarm", t("dock.stalled"));
  const { hand, state } = table;
  const told = hand && state.stage === "playing" ? outcome(hand, table, true) : [];
  // Beside a result there is little room, and a seated player's button says the same.
  const own = told.length && table.account ? "" : ownState(table);
  const link = mayJoin(table) && !told.length && beenHere(table);
  return [
    told.map((sentence) => h("p", "outcome", sentence)),
    [awaited(table), !link && own].map((line) => line && h("p", {}, line)),
    link,
  ];
}

/** What the table is waiting for. @param {Table} table */
function awaited(table) {
  const { wait, hand, night, host } = table.state;
  const names = wait.who.map((id) => table.name(id));
  switch (wait.reason) {
    case "closed":
      return t("dock.closed");
    case "paused":
      return table.isHost ? t("dock.paused_by_you") : t("dock.paused", { name: table.name(host) });
    case "gathering":
      if (night) return t("dock.night_over");
      if (!table.isHost) return table.account && t("dock.wait_start", { name: table.name(host) });
      return t(table.seated.length < 2 ? "dock.gather" : "dock.gathered");
    case "move":
    case "bot":
      if (table.person(wait.who[0]).away) return t("dock.away", { name: names[0] });
      if (hand?.phase !== "choosing") return t("dock.turn_of", { name: names[0] });
      return wait.reason === "bot" ? t("dock.dealing") : t("dock.choosing", { name: names[0] });
    case "return":
      return t("dock.wait_return", { names: both(names) });
    case "players":
    case "person":
      return ownState(table) && table.account ? "" : t(`dock.wait_${wait.reason}`);
    default:
      return hand ? "" : t("dock.dealing");
  }
}

/** Why this person isn't playing, if he isn't. @param {Table} table */
function ownState(table) {
  const { state, you, account } = table;
  const place = state.queue.indexOf(you.id ?? "") + 1;
  if (state.stage === "closed") return "";
  if (you.request !== null) return t("dock.asked");
  if (you.removed) return t("dock.removed");
  if (place) return t("dock.queued", { place });
  if (!account) return t("dock.watching");
  if (table.inPlay && account.sitting_out) return t("dock.out_later");
  if (table.inPlay) return you.rebuying ? t("dock.rebought_later") : "";
  if (account.chips < state.min_chips) return t("dock.broke");
  if (account.sitting_out) return t("dock.sitting_out");
  return state.hand && !state.hand.result ? t("dock.next_hand") : "";
}
