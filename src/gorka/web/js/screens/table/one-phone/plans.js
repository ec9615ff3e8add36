// Everyone's choice before the deal, at a shared phone.

import { t } from "../../../text/words.js";
import { button, group, h, quiet } from "../../../ui/dom.js";
import { openSheet } from "../../../ui/sheet.js";
import { cardsToPlan } from "../plan.js";
import { openPlan } from "../sheets/before-deal.js";
import { seatedHere } from "./people.js";

/** @param {Table} table */
export function openPlans(table) {
  const rows = seatedHere(table).map((person) => {
    const { id, name } = person;
    const now = () => table.you.company?.find((each) => each.id === id) ?? person;
    const title = `${name}: ${t("plan.title").toLowerCase()}`;
    const cards = cardsToPlan(table, now, () => openPlan(table, now(), title));
    const row = group("planner", name);
    row.append(h("p", {}, name), cards);
    return row;
  });
  const done = button(t("shared.done"), () => sheet.close(), "primary");
  const sheet = openSheet(t("plan.title"), [quiet(t("plan.each")), rows, done]);
}
