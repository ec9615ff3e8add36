// What a phone with no server keeps: saving it to a file, bringing a file back, and deleting tables.

import { device as offered } from "../net/room.js";
import { part } from "../parts.js";
import { tableLink, tableTitle } from "../table-link.js";
import { t } from "../text/words.js";
import { button, fill, h, iconButton, quiet } from "../ui/dom.js";
import { filePicker, outcomeLine } from "../ui/file-work.js";
import { confirm, openSheet } from "../ui/sheet.js";

// Nothing leads here in a served room.
const device = /** @type {Device} */ (offered);

/** @param {() => void} onChange is called when the tables have changed */
export function openSavedGames(onChange) {
  const [keeping, tables] = [h("div", "stacked"), h("ul", "saved-tables")];
  const { outcome, report } = outcomeLine(t("saved.working"));
  const save = button(t("saved.save"), () => report(save, saveAll));
  const picker = filePicker((file) => report(bring, () => bringBack(file)));
  const bring = button(t("saved.bring_back"), () => picker.click());

  /** @param {File} file */
  async function bringBack(file) {
    const stats = await part("stats");
    const { progress, withTables } = await stats.progressIn(file);
    const told = withTables ? await bringTables(file) : [];
    if (progress) told.push(...(await stats.merge(progress)));
    changed();
    return told.join(" ") || t("saved.nothing_new");
  }
  /** @param {OwnTable} table */
  async function forget(table) {
    const question = t("saved.delete_question", { names: tableTitle(table) });
    if (!(await confirm(t("saved.delete_title"), question, t("saved.delete")))) return;
    await device.forget(table.id);
    changed();
  }
  function changed() {
    onChange();
    draw();
  }
  async function draw() {
    const { offline, persistent } = await device.keeping();
    const offer = device.installPrompt();
    const install = offer && button(t("saved.install"), () => offer.prompt().finally(draw));
    const standalone = matchMedia("(display-mode: standalone)").matches;
    fill(
      keeping,
      quiet(t(offline ? "saved.offline" : "saved.not_offline")),
      quiet(t(persistent ? "saved.persistent" : "saved.not_persistent")),
      !standalone && (install || quiet(t("saved.install_how"))),
    );
    const rows = (await device.tables()).map((table) => {
      const label = `${t("saved.delete")}: ${tableTitle(table)}`;
      return h(
        "li",
        {},
        tableLink(table),
        iconButton("close", label, () => forget(table)),
      );
    });
    fill(tables, rows);
  }
  draw();
  const lead = h("p", {}, t("saved.lead"));
  openSheet(t("saved.title"), [
    lead,
    h("div", "pair", save, bring),
    picker,
    outcome,
    keeping,
    tables,
  ]);
}

/** Progress that can't be read mustn't stand in the way of a copy of the tables. */
async function saveAll() {
  const progress = await (await part("stats")).progressAsText().catch(() => "");
  await device.saveAll(progress);
  return t(progress ? "saved.saved" : "saved.saved_without_progress");
}

/** @param {File} file */
async function bringTables(file) {
  const { added, updated, copied } = await device.bringBack(file);
  const counts = Object.entries({ added, updated, copied }).filter(([, count]) => count);
  return counts.map(([name, count]) => t(`saved.${name}`, { count }));
}
