// The choices before the deal, made ahead so that nobody waits for them.

import { offer } from "../api.js";
import { form, h } from "../dom.js";
import { confirmAllIn } from "../table/moves.js";
import { t } from "../words.js";
import { checkbox, ifValid, numberField, segments } from "./fields.js";
import { openSheet } from "./sheet.js";

/** @typedef {import("../table/table.js").Table} Table */

/** The size that the tick asks for, once one has been set. @type {number | null} */
let size = null;

/** @param {Table} table */
function tickLabel(table) {
  return t(table.state.settings.variant === "classic" ? "plan.tick" : "plan.tick_points");
}

/** @param {Table} table @param {boolean} blind @param {number} expose */
async function send(table, blind, expose) {
  const { variant, options } = table.state.settings;
  const amount = variant === "classic" ? size : null;
  const behind = (table.account?.chips ?? 0) - Number(options.ante);
  const allIn = blind && amount && Math.min(amount, Number(options.cap ?? amount)) >= behind;
  if (allIn && !(await confirmAllIn(behind))) return;
  await table.send("plan", { blind: blind ? (amount ?? "smallest") : null, expose });
}

/** @param {Table} table */
export function blindTick(table) {
  const input = h("input", { type: "checkbox" });
  const label = h("span");
  const element = h("label", "check blind-tick", input, label);
  let sending = false;
  input.addEventListener("change", async () => {
    sending = true;
    await send(table, input.checked, table.you.plan?.expose ?? 0).finally(() => {
      sending = false;
      table.tell();
    });
  });
  return table.watch(element, () => {
    const blind = table.you.plan?.blind;
    if (typeof blind === "number") size = blind;
    element.hidden = !table.account || table.state.stage === "closed";
    if (!sending) input.checked = Boolean(blind);
    const sized = size && table.state.settings.variant === "classic";
    label.textContent = sized ? t("plan.tick_sized", { amount: size }) : tickLabel(table);
  });
}

/** @param {Table} table */
export function openPlan(table) {
  const { variant, options } = table.state.settings;
  const classic = variant === "classic";
  let expose = table.you.plan?.expose ?? 0;
  const blind = checkbox(
    tickLabel(table),
    Boolean(table.you.plan?.blind),
    t(classic ? "plan.blind_note" : "plan.blind_note_points"),
  );
  const [low, high] = [options.min_raise, options.cap ?? offer.limits.chips].map(Number);
  const amount = numberField(t("plan.amount"), size, low, high, { optional: true });
  amount.input.placeholder = t("plan.smallest");
  amount.input.addEventListener("input", () => {
    blind.input.checked = true;
  });
  const exposing = segments(
    t("plan.expose"),
    ["0", "1", "2"].map((count) => [count, t(`plan.exposed.${count}`)]),
    String(expose),
    (count) => {
      expose = Number(count);
    },
    t("plan.expose_note"),
  );
  const save = async () => {
    if (classic) size = amount.read();
    await send(table, blind.input.checked, expose);
    sheet.close();
  };
  const fields = [
    blind.element,
    classic && amount.element,
    exposing,
    h("button", "primary", t("page.save")),
  ];
  const sheet = openSheet(
    t("plan.title"),
    form(() => ifValid(save), "fields", fields),
  );
}
