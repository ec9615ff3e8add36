// Earlier hands: the list of them, and one of them move by move.

import { address, get } from "../api.js";
import { art, button, fill, h, iconButton } from "../dom.js";
import { gainOf, moveLine, outcome, playerIn } from "../story.js";
import { Felt } from "../table/felt.js";
import { handScene } from "../table/scene.js";
import { t } from "../words.js";
import { openReview } from "./coach.js";
import { gainOrLoss } from "./scores.js";
import { openSheet, toast } from "./sheet.js";

/** @typedef {import("../table/table.js").Table} Table */

/** @param {Table} table */
export async function openHistory(table) {
  const list = h("div", "stacked");
  /** @param {number | null} before */
  async function addPage(before) {
    /** @type {{hands: Hand[], next: number | null}} */
    const { hands, next } = await get(
      `/tables/${table.id}/hands`,
      before ? { before: String(before) } : {},
    );
    list.append(...hands.map((hand) => handRow(table, hand)));
    if (next === null) return;
    const older = button(t("history.older"), () => {
      older.remove();
      return addPage(next);
    });
    list.append(older);
  }
  await addPage(null);
  const all = h(
    "a",
    { class: "button", href: address(`/tables/${table.id}/record`), download: true },
    art("download"),
    t("history.download_all"),
  );
  openSheet(t("menu.history"), list.children.length ? [all, list] : h("p", {}, t("history.none")));
}

/** @param {Table} table */
export async function openLastHand(table) {
  /** @type {{hands: Hand[]}} */
  const { hands } = await get(`/tables/${table.id}/hands`);
  if (hands.length) await openHand(table, hands[0].number);
  else toast(t("history.none"));
}

/** @param {Table} table @param {Hand} hand */
function handRow(table, hand) {
  const mine = playerIn(hand, table.me);
  const label = h(
    "span",
    {},
    h("b", {}, t("history.hand", hand)),
    h("small", {}, outcome(hand, table)[0]),
  );
  return button(
    [label, mine && gainOrLoss(gainOf(mine))],
    () => openHand(table, hand.number),
    "choice",
  );
}

/** @param {Table} table @param {number} number */
export async function openHand(table, number, withReview = false) {
  /** @type {{hand: Hand, frames: Hand[]}} */
  const { hand, frames } = await get(`/tables/${table.id}/hands/${number}`);
  const felt = new Felt();
  const words = h("div", { class: "words", tabindex: 0, role: "status" });
  const last = frames.length - 1;
  let at = last;

  /** @param {number} step */
  function show(step) {
    at = Math.min(Math.max(step, 0), last);
    const moves = hand.moves.slice(0, frames[at].turn - 1);
    const frame = { ...frames[at], moves };
    felt.draw(handScene(table, frame));
    const line = at ? moveLine(frame, moves[moves.length - 1], table) : t("history.dealt");
    const told = outcome(frame, table).map((sentence) => h("p", "outcome", sentence));
    fill(words, h("p", {}, line), told);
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
  const href = address(`/tables/${table.id}/record`, { hand: String(number) });
  const label = t("history.download");
  const download = h(
    "a",
    { class: "button bare", href, download: true, "aria-label": label, title: label },
    art("download"),
  );
  /** @param {number} turn */
  const goTo = (turn) => show(frames.findIndex((frame) => frame.turn === turn));
  const list = () => {
    sheet.close();
    if (!document.querySelector("dialog[open]")) openHistory(table);
  };
  const lead = playerIn(hand, table.me)
    ? button(t("coach.review"), () => openReview(table, number, goTo), "review")
    : iconButton("list", t("menu.history"), list);
  const stepper = h("div", "stepper", lead, steps, download);
  const sheet = openSheet(t("history.hand", hand), [felt.element, words, stepper], "replay");
  sheet.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft") show(at - 1);
    if (key === "ArrowRight") show(at + 1);
  });
  show(last);
  if (withReview) await openReview(table, number, goTo);
}
