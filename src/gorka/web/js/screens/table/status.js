// In words: how the hand ended, what the table is waiting for, and why you aren't playing.

import { say } from "../../text/phrases.js";
import { capital, t } from "../../text/words.js";
import { go } from "../../ui/addresses.js";
import { button, h } from "../../ui/dom.js";
import { dealingOf } from "./dealings.js";
import { beenHere } from "./joining.js";
import { passesAhead } from "./pass-ahead.js";

/** @param {Table} table @returns {Child} */
export function status(table) {
  if (!table.online) return h("p", table.room.isRemote ? "alarm" : "", whyOffline(table));
  if (table.stalled)
    return h("p", "alarm", t(table.room.trouble ? "friends.stalled" : "status.stalled"));
  if (passesAhead(table)) return h("p", {}, t("actions.passing"));
  const { state, you } = table;
  if (table.steps?.areUnderWay) return h("p", {}, t("actions.showdown"));
  if (state.wait.reason === "showdown" && table.account)
    return dealingOf(table).showdown?.(table).question;
  const {
    outcome = [],
    terse = [],
    given_back = [],
    showdown = null,
  } = (state.stage === "playing" && state.hand?.result) || {};
  const told = terse.length
    ? terse.map((each) => capital(say(each, table)))
    : outcome.map((each) => say(each, table));
  if (terse[0] && showdown) told[0] += ` ${capital(say(showdown.told))}.`;
  const link = table.may("join") && !told.length && beenHere(table);
  // Beside a result there is little room, and a seated player's button says the same.
  const own =
    !link &&
    !(told.length && table.account && (you.rebuy || table.account.chips >= state.min_chips)) &&
    you.standing;
  return [
    told.map((sentence) => h("p", "outcome", sentence)),
    given_back.map((line) => h("p", {}, say(line, table))),
    [!(told[0] && state.hand?.result?.refunded) && you.awaited, own].map(
      (line) => line && h("p", {}, say(line, table)),
    ),
    link,
  ];
}

/** @param {Table} table */
export function whyOffline({ room }) {
  return t(room.trouble ? `friends.${room.trouble()}` : "status.offline");
}

/** @param {Table} table */
export function wayRound({ room }) {
  const mayHelp = ["waiting", "no_relay", "no_path", "codes_only", "pair_again"].includes(
    room.trouble?.() ?? "",
  );
  return mayHelp && button(t("pair.instead"), () => go("pair"), "link");
}
