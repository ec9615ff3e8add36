// The ways into the study screen.

import { t } from "../text/words.js";
import { h } from "../ui/dom.js";
import { segments } from "../ui/fields.js";
import { openSheet, toast } from "../ui/sheet.js";
import { codedHands, tableHands } from "./hands.js";
import { recordForm } from "./record.js";
import { Screen } from "./screen.js";
import { setupForm } from "./setup.js";

/** @param {Table} table */
export async function openHistory(table) {
  const hands = await tableHands(table);
  if (hands.rows.length) table.holdDealWhile(new Screen(hands).showList().sheet);
  else table.holdDealWhile(openSheet(hands.title, h("p", {}, t("study.none"))));
}

/** @param {Table} table */
export async function openLastHand(table) {
  const hands = await tableHands(table);
  if (hands.entries.length) table.holdDealWhile(new Screen(hands).sheet);
  else toast(t("study.none"));
}

/** @param {Table} table @param {number} number */
export async function openHand(table, number, withReview = false) {
  const hands = await tableHands(table);
  const wanted = () => hands.entries.find(({ hand }) => hand.number === number);
  while (!wanted() && hands.hasMore) await hands.more();
  if (wanted()) table.holdDealWhile(new Screen(hands, wanted(), withReview).sheet);
  else toast(t("study.damaged", { number }));
}

/** Each opens before its `turn`, if it has one. @param {string} title @param {import("./hands.js").Coded[]} coded */
export async function openHands(title, coded) {
  if (!coded.length) return toast(t("study.none"));
  const screen = new Screen(await codedHands(title, coded));
  if (coded.length > 1) screen.showList();
}

export function openStudy() {
  const forms = { record: recordForm(), setup: setupForm() };
  const choices = Object.keys(forms).map((name) => [name, t(`study.way.${name}`)]);
  const way = segments(t("study.way.label"), choices, "record");
  const show = () => {
    for (const [name, form] of Object.entries(forms)) form.hidden = name !== way.value;
  };
  way.addEventListener("change", show);
  show();
  openSheet(t("study.title"), [way, Object.values(forms)], "screen study-start");
}
