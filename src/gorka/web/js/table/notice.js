// The strip above the table: a request for the host, or else a hint for a newcomer.

import { button, h, iconButton, redraw } from "../dom.js";
import { recall, remember } from "../remember.js";
import { t } from "../words.js";

/** @typedef {import("./table.js").Table} Table */

const TIPS = { classic: ["cards", "uphill", "ladder"], points: ["sum", "claim"] };
const HANDS_WITH_TIPS = 3;

/** @param {Table} table */
export function notice(table) {
  const element = h("div", { class: "notice", role: "status" });
  /** @type {number | undefined} */
  let firstHand;
  return table.watch(element, () => {
    const { requests, hand, settings } = table.state;
    const request = table.isHost ? requests[0] : undefined;
    if (request) {
      redraw(element, [request, table.person(request.player)], () => asking(table, request));
      return;
    }
    const variant = /** @type {keyof typeof TIPS} */ ((hand ?? settings).variant);
    const playing = hand && table.you.cards;
    if (playing) firstHand ??= hand.number;
    if (playing && hand.number >= (firstHand ?? 0) + HANDS_WITH_TIPS)
      remember(`tips.${variant}`, "99");
    const seen = Number(recall(`tips.${variant}`));
    const tip = playing ? TIPS[variant][seen] : undefined;
    redraw(element, tip, () => {
      /** @param {number} count */
      const skip = (count) => {
        remember(`tips.${variant}`, String(seen + count));
        table.tell();
      };
      const more = seen + 1 < TIPS[variant].length;
      return (
        tip && [
          h("p", {}, t(`tips.${tip}`)),
          more && iconButton("forward", t("tips.next"), () => skip(1)),
          iconButton("close", t("tips.dismiss"), () => skip(99)),
        ]
      );
    });
  });
}

/** @param {Table} table @param {{id: number, player: string}} request */
function asking(table, { id, player }) {
  const { name, away } = table.person(player);
  const seated = table.seated.some((account) => account.player === player);
  const key = away ? "request" : seated ? "request_online" : "request_back";
  /** @param {boolean} allow */
  const answer = (allow) => () => table.send("answer", { request: id, allow });
  return [
    h("p", {}, t(`reclaim.${key}`, { name })),
    button(t("reclaim.allow"), answer(true), "primary"),
    button(t("reclaim.deny"), answer(false)),
  ];
}
