// The choices before the deal in words.

import { t } from "../../../text/words.js";
import { quiet } from "../../../ui/dom.js";
import { checkbox, numberField, segments, worded } from "../../../ui/fields.js";
import { openForm } from "../../../ui/sheet.js";
import { sendPlan, sizeOf, sizes } from "../plan.js";

/** @param {Table} table @param {import("../plan.js").Planner} who */
export function openPlan(table, who = table.you, title = t("plan.title")) {
  const { variant } = table.state.settings;
  const { blind: wanted, expose = 0 } = who.plan ?? {};
  const blind = checkbox(t(`plan.${variant}.label`), Boolean(wanted), t(`plan.${variant}.note`));
  const { low = 1, high = 1 } = who.blind ?? {};
  const amount = numberField(t("plan.amount"), sizeOf(who), low, high, { optional: true });
  amount.input.placeholder = t("plan.smallest");
  amount.input.addEventListener("input", () => (blind.input.checked = true));
  const counts = worded("plan.exposed", ["0", "1", "2"]);
  const exposing = segments(t("plan.expose"), counts, expose, t("plan.expose_note"));
  const save = async () => {
    const size = low < high ? amount.read() : null;
    const wanted = blind.input.checked ? (size ?? "smallest") : null;
    await sendPlan(table, who, { blind: wanted, expose: Number(exposing.value) });
    sizes.set(who.id, size);
    table.tell();
  };
  const fields = [blind.element, low < high && amount.element, exposing, quiet(t("plan.gesture"))];
  openForm(title, fields, t("page.save"), save, { foot: true });
}
