// Going blind and exposing. The choice is made on the next deal's cards, so nobody waits for it.

import { playerIn } from "../../felt/hand.js";
import { confirmAllIn } from "../../felt/move-buttons.js";
import { BLIND, nextCards } from "../../felt/next-cards.js";
import { unlessStale } from "../../text/refused.js";
import { t } from "../../text/words.js";
import { h } from "../../ui/dom.js";

/** @typedef {{id: string | null, plan?: Plan, blind?: BlindLimits | null}} Planner */

/** The size of each person's blinds, once one has been set. @type {Map<unknown, number | null>} */
export const sizes = new Map();

/** @param {Planner} who */
export function sizeOf({ id, plan, blind }) {
  if (typeof plan?.blind === "number") sizes.set(id, plan.blind);
  return (blind && blind.low < blind.high && sizes.get(id)) || null;
}

/** Says whether he went through with it. @param {Table} table @param {Planner} who @param {Commands["plan"]} plan */
export async function sendPlan(table, who, plan) {
  const allIn = who.blind?.all_in;
  const isAll = typeof plan.blind === "number" && allIn && plan.blind >= allIn;
  if (isAll && !(await confirmAllIn(allIn))) return false;
  await table.send("plan", { ...plan, by: who.id ?? undefined });
  return true;
}

/**
 * @param {Table} table @param {() => Planner} planner @param {() => unknown} tap
 * @param {(hand: number) => unknown} [then] follows a drag that was made at this hand
 */
export function cardsToPlan(table, planner, tap, then) {
  let sending = 0;
  /** @param {number} choice @param {boolean} isDragged */
  async function choose(choice, isDragged) {
    const [who, hand] = [planner(), table.state.hand?.number ?? 0];
    const blind = choice === BLIND ? (sizeOf(who) ?? "smallest") : null;
    sending++;
    const isStanding = who.plan?.expose && !who.plan.once;
    /** @type {Commands["plan"]} */
    const plan = { blind, expose: Math.max(choice, 0), once: choice > 0 && !isStanding };
    const isSent = await sendPlan(table, who, plan).finally(() => {
      sending--;
      table.tell();
    });
    // A larger blind waits for his word, so that he sees its size and may take it back.
    if (isSent && choice && isDragged && typeof blind !== "number") await then?.(hand);
  }
  const { element, show } = nextCards(choose, tap, () => {
    if (table.state.settings.variant === "points") return t("plan.blind_points");
    const amount = sizeOf(planner());
    return amount ? t("plan.blind_sized", { amount }) : t("plan.blind");
  });
  return table.watch(element, () => {
    const { blind, expose = 0 } = planner().plan ?? {};
    if (!sending) show(blind ? BLIND : expose);
  });
}

/**
 * On the felt, where a drag also asks for the deal. A shared phone has them in a sheet.
 * @param {Table} table @param {() => unknown} tap
 */
export function ownNextCards(table, tap) {
  /** @param {number} hand */
  const deal = (hand) =>
    table.state.wait.reason === "deal" && hand && unlessStale(table.send("next", { hand }));
  const cards = cardsToPlan(table, () => table.you, tap, deal);
  return table.watch(h("div", "contents", cards), () => {
    const isPending = table.you.plan?.blind || table.you.plan?.once;
    cards.hidden = !(table.reader && table.may("plan") && (isPending || awaitsTheDeal(table)));
  });
}

/** At a slow table, the deal usually comes while he is away. @param {Table} table */
function awaitsTheDeal(table) {
  const { hand, wait, match } = table.state;
  if (match && match.hand === match.hands) return false;
  if (hand && table.inPlay)
    return !table.turn && (table.isSlow || playerIn(hand, table.me)?.passed);
  if (wait.reason === "deal") return wait.who.includes(table.me ?? "");
  return wait.reason === "gathering";
}
