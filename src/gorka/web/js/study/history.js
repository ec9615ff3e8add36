// Earlier hands: the list of them, and one of them move by move.

import { ask, files } from "../net/room.js";
import { gainOrLoss } from "../sheets/scores.js";
import { Felt } from "../table/felt.js";
import { gainOf, playerIn } from "../table/hand.js";
import { handScene } from "../table/scene.js";
import { say } from "../text/phrases.js";
import { t } from "../text/words.js";
import { art, button, fill, h, iconButton, quiet, whileBusy } from "../ui/dom.js";
import { openSheet, toast } from "../ui/sheet.js";
import { openReview } from "./coach.js";

/** @param {Table} table */
export async function openHistory(table) {
  const list = h("div", "stacked");
  /** @param {number | null} before */
  async function addPage(before) {
    const { hands, next, damaged } = await ask("hands", { table: table.id, before });
    list.append(...hands.map((hand) => handRow(table, hand)));
    list.append(...damaged.map((number) => quiet(t("history.damaged", { number }))));
    if (next === null) return;
    const more = () => whileBusy(older, addPage(next)).then(() => older.remove());
    const older = button(t("history.older"), more);
    list.append(older);
  }
  await addPage(null);
  const saveAll = () => all && whileBusy(all, files.saveRecord(table.id));
  /** @type {HTMLButtonElement | false} */
  const all =
    !table.state.real_deck && button([art("download"), t("history.download_all")], saveAll);
  const content = list.children.length ? [all, list] : h("p", {}, t("history.none"));
  table.holdDealWhile(openSheet(t("menu.history"), content));
}

/** @param {Table} table */
export async function openLastHand(table) {
  const { hands } = await ask("hands", { table: table.id });
  if (hands.length) await openHand(table, hands[0].number);
  else toast(t("history.none"));
}

/** @param {Table} table @param {Hand} hand */
function handRow(table, hand) {
  const mine = playerIn(hand, table.reader);
  const outcome = h("small", {}, hand.result && say(hand.result.outcome[0], table));
  const label = h("span", {}, h("b", {}, t("history.hand", hand)), outcome);
  const gain = mine && gainOrLoss(gainOf(mine));
  return button([label, gain], () => openHand(table, hand.number), "choice");
}

/** @param {Table} table @param {number} number */
export async function openHand(table, number, withReview = false) {
  const { hand, frames } = await ask("replay", { table: table.id, hand: number });
  const felt = new Felt();
  const words = h("div", { class: "words", tabindex: 0, role: "status" });
  const last = frames.length - 1;
  let at = last;

  /** @param {number} step */
  function show(step) {
    at = Math.min(Math.max(step, 0), last);
    const moves = hand.moves.slice(0, frames[at].turn - 1);
    const frame = { ...frames[at], moves, notes: [] };
    felt.draw(handScene(table, frame));
    const line = say((at && moves[moves.length - 1].told) || t("history.dealt"), table);
    const told = frame.result?.outcome.map((each) => h("p", "outcome", say(each, table)));
    const notes = hand.notes.filter(({ kind, after_moves: before }) =>
      kind === "forced" ? before === moves.length - 1 : at === last && kind === "rebuy",
    );
    fill(
      words,
      h("p", {}, line),
      notes.map((each) => h("p", {}, say(each.told, table))),
      told,
    );
    steps.forEach((each, place) => {
      each.setAttribute("aria-disabled", String(at === (place < 2 ? 0 : last)));
    });
  }
  const steps = [
    iconButton("first", t("history.first"), () => show(0)),
    iconButton("back", t("history.back"), () => show(at - 1)),
    iconButton("forward", t("history.forward"), () => show(at + 1)),
    iconButton("last", t("history.last"), () => show(last)),
  ];
  /** @param {number} turn */
  const goTo = (turn) => show(frames.findIndex((frame) => frame.turn === turn));
  const list = () => {
    sheet.close();
    if (!document.querySelector("dialog[open]")) openHistory(table);
  };
  const lead = playerIn(hand, table.reader)
    ? button(t("coach.review"), () => openReview(table, number, goTo), "review")
    : iconButton("list", t("menu.history"), list);
  const download =
    !table.state.real_deck &&
    iconButton("download", t("history.download"), () => files.saveRecord(table.id, number));
  for (const each of steps) each.classList.add("repeats");
  const stepper = h("div", "stepper", lead, steps, download);
  const sheet = openSheet(t("history.hand", hand), [felt.element, words, stepper], "replay");
  table.holdDealWhile(sheet);
  sheet.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft") show(at - 1);
    if (key === "ArrowRight") show(at + 1);
  });
  show(last);
  if (withReview) openReview(table, number, goTo);
}
