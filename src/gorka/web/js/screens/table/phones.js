// What a phone offers: to the one person who has it, or to several who pass it round.

import { part } from "../../net/parts.js";
import { nameField, openNameForm } from "../../panels/name-field.js";
import { t } from "../../text/words.js";
import { go } from "../../ui/addresses.js";
import { button, h } from "../../ui/dom.js";
import { toast } from "../../ui/sheet.js";
import { giveName, leave, openReclaim, sitOut } from "./joining.js";
import { openAddPerson, openPeople, wayBack } from "./one-phone/people.js";
import { openScores } from "./sheets/scores.js";

/** @typedef {(icon: string, label: string, act: (table: Table) => unknown) => Child} Item */

const links = () => part(undefined, () => import("./sheets/invite.js"));
/** The first may take a while to download. @type {Promise<void> | undefined} */
let inviting;
/** @param {Table} table */
export function openInvite(table) {
  inviting ??= links()
    .then((code) => code.openInvite(table))
    .finally(() => (inviting = undefined));
  return inviting;
}
/** @param {Table} table */
const openSeatLink = async (table) => (await links()).openSeatLink(table);

const plans = () => part("forms", () => import("./sheets/before-deal.js"));
/** @param {Table} table */
export const openPlan = async (table) => (await plans()).openPlan(table);
/** @param {Table} table */
const openPlans = async (table) =>
  (await part("forms", () => import("./one-phone/plans.js"))).openPlans(table);

const ownPhone = {
  /** The button that gets one more to the table. @param {Table} table @returns {Child} */
  newcomer: (table) => table.freeSeats > 0 && button(t("invite.title"), () => openInvite(table)),

  /** The button that gets him dealt in again. @param {Table} table @returns {Child} */
  wayBack(table) {
    const broke = !table.inPlay && (table.account?.chips ?? 0) < table.state.min_chips;
    const type = broke && table.may("rebuy") ? "rebuy" : "sit_in";
    const label = t(`actions.${type}`, { chips: table.you.rebuy });
    return table.may(type) && button(label, () => table.send(type), "primary");
  },

  /** @param {Table} table @param {Hand} hand @param {{back: Child, next: Child, more: Child}} usual @returns {Child} */
  afterHand(table, hand, { back, next, more }) {
    const played = hand.moves.some((move) => move.player === table.me && move.action !== "ready");
    const review =
      played &&
      button(t("coach.review"), () => go({ history: table.state.hand?.number, review: true }));
    const turnUp = async () => {
      await table.send("show", { hand: table.state.hand?.number ?? 0 });
      toast(t("actions.shown"));
    };
    // Only for the winner: one who passed may still be tapping where Pass was.
    const won = hand.result?.pots[0]?.winners.includes(table.me ?? "");
    const show = won && !table.alone && table.may("show") && button(t("actions.show"), turnUp);
    if (!next && !back) return [show, review, table.state.wait.reason !== "rebuy" && more];
    return [show, review || (!back && !show && h("span")), back || next];
  },

  /** @param {Table} table @param {Item} item @returns {Child} */
  menu: (table, item) => [
    table.may("plan") && item("cards", t("plan.title"), openPlan),
    table.may("rebuy") && item("plus", t("actions.rebuy", { chips: table.you.rebuy }), rebuy),
    table.may("sit_in") && item("pause", t("actions.sit_in"), () => table.send("sit_in")),
    table.may("sit_out") && item("pause", t("menu.sit_out"), () => sitOut(table, table.me ?? "")),
    table.may("rename") && item("pen", t("menu.rename"), rename),
    moveSeat(table, item),
    table.account
      ? item("door", t("menu.leave"), () => leave(table, table.me ?? ""))
      : item("door", t("actions.been_here"), openReclaim),
  ],
};

/** @type {typeof ownPhone} */
const sharedPhone = {
  newcomer: (table) =>
    table.may("add_person") && button(t("shared.add"), () => openAddPerson(table)),
  wayBack,
  afterHand(table, _, { back, next, more }) {
    const before =
      table.may("plan") && table.state.wait.reason === "deal"
        ? button(t("plan.title"), () => openPlans(table))
        : button(t("menu.scores"), () => openScores(table));
    return next ? [back || before, next] : back || more;
  },
  menu: (table, item) => [
    item("invite", t("shared.people"), openPeople),
    table.may("plan") && item("cards", t("plan.title"), openPlans),
    moveSeat(table, item),
  ],
};

/** @param {Table} table */
export const phoneOf = (table) => (table.you.company ? sharedPhone : ownPhone);

/** @param {Table} table @param {Item} item */
function moveSeat(table, item) {
  return table.me && item("phone", t("menu.move_seat"), openSeatLink);
}

/** @param {Table} table */
async function rebuy(table) {
  await table.send("rebuy");
  if (table.you.rebuying) toast(t("status.rebought_later"));
}

/** @param {Table} table */
function rename(table) {
  const field = nameField(table.name(table.me ?? ""));
  openNameForm(t("menu.rename"), field, () => giveName(table, "rename", field));
}
