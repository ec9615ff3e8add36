// The buttons of the dock when it isn't your turn.

import { button, h } from "../dom.js";
import { reactions } from "../sheets/chat.js";
import { openHand } from "../sheets/history.js";
import { openBots } from "../sheets/host.js";
import { openInvite } from "../sheets/invite.js";
import { openScores } from "../sheets/scores.js";
import { toast } from "../sheets/sheet.js";
import { t } from "../words.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table @returns {Child} */
export function offers(table) {
  const { state, you, account, isHost } = table;
  const { hand, wait } = state;
  /** @param {string} label @param {string} type @param {string} [kind] */
  const order = (label, type, kind = "primary") => button(label, () => table.send(type), kind);
  const results = button(t("dock.results"), () => openScores(table));
  const company = table.freeSeats > 0 && [
    button(t("invite.title"), () => openInvite(table)),
    isHost && button(t("host.add_bot"), () => openBots(table)),
  ];

  if (state.stage === "closed")
    return [results, h("a", { class: "button", href: "/" }, t("page.home"))];
  if (you.request !== null) return order(t("page.cancel"), "withdraw", "");
  if (!account) return order(t("dock.unqueue"), "leave", "");
  if (wait.skip_at && wait.skip_at <= table.now) {
    return button(
      t("dock.skip", { name: table.name(wait.who[0]) }),
      () => aboutHand(table, "skip"),
      "primary",
    );
  }
  const broke = !table.inPlay && account.chips < state.min_chips;
  const back = broke
    ? order(t("dock.rebuy", { chips: you.rebuy }), "rebuy")
    : account.sitting_out && order(t("dock.sit_in"), "sit_in");
  if (state.stage === "paused") return [back, isHost && order(t("dock.resume"), "start")];
  if (state.stage === "gathering") {
    const start = t(state.night ? "dock.next_evening" : "dock.start");
    return [
      back || (state.night ? results : company),
      isHost && table.seated.length > 1 && order(start, "start"),
    ];
  }
  if (!hand?.result) return back || (hand ? reactions(table) : company);

  const played = hand.moves.some((move) => move.player === you.id && move.action !== "ready");
  const review = played && button(t("coach.review"), () => openHand(table, hand.number, true));
  // Only for the winner: one who passed may still be tapping where Pass was.
  const show =
    you.may_show &&
    hand.result.pots[0]?.winners.includes(account.player) &&
    button(t("dock.show"), () => aboutHand(table, "show").then(() => toast(t("dock.shown"))));
  return wait.until || back
    ? [show || review || (!back && h("span")), back || nextButton(table)]
    : [show, company];
}

/** @param {Table} table */
function nextButton(table) {
  const { wait } = table.state;
  if (table.you.ready) return h("button", { disabled: true }, t("dock.next_waits"));
  const next = button(t(wait.reason === "results" ? "dock.to_results" : "dock.next"), () =>
    aboutHand(table, "next").catch((error) => {
      if (error.code !== "stale") throw error; // a tap that came just too late needs no complaint
    }),
  );
  next.dataset.keys = t("keys.next");
  return next;
}

/** @param {Table} table @param {"show" | "next" | "skip"} type */
function aboutHand(table, type) {
  const { number, turn } = table.state.hand ?? {};
  return table.send(type, { hand: number, turn: type === "skip" ? turn : undefined });
}
