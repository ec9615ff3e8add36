// What a phone with no server keeps: saving it to a file, bringing a file back, and deleting tables.

import { device as offered } from "../../net/room.js";
import { fileButtons } from "../../panels/saved-file.js";
import { tableLink, tableTitle } from "../../panels/table-link.js";
import { language, t } from "../../text/words.js";
import { button, fill, h, iconButton, quiet } from "../../ui/dom.js";
import { keyed, refresh } from "../../ui/redraw.js";
import { confirm, openSheet } from "../../ui/sheet.js";

// Nothing leads here in a served room.
const device = /** @type {Device} */ (offered);

export function open() {
  if (!device) return;
  const [keeping, tables] = [h("div", "stacked"), h("ul", "saved-tables")];
  const { buttons, outcome } = fileButtons(t("saved.save"), changed);

  /** @param {OwnTable} table */
  async function forget(table) {
    const key = "isVisit" in table ? "saved.forget_question" : "saved.delete_question";
    const question = t(key, { names: tableTitle(table), host: location.host });
    if (!(await confirm(t("saved.delete_title"), question, t("saved.delete")))) return;
    await device.forget(table.id);
    changed();
  }
  function changed() {
    dispatchEvent(new Event("tables-changed"));
    draw();
  }
  async function draw() {
    const { copy, persistent } = await device.keeping();
    const offer = device.installPrompt();
    const install = offer && button(t("saved.install"), () => offer.prompt().finally(draw));
    const standalone =
      Object(navigator).standalone || matchMedia("(display-mode: standalone)").matches;
    fill(
      keeping,
      quiet(t(`saved.copy.${copy}`)),
      quiet(t(persistent ? "saved.persistent" : "saved.not_persistent")),
      !standalone && copy !== "unsupported" && (install || quiet(t("saved.install_how"))),
      h("a", { class: "button link", href: `check.html?lang=${language}` }, t("phone.check")),
    );
    const rows = (await device.tables()).map((table) => {
      const label = `${t("saved.delete")}: ${tableTitle(table)}`;
      const remove = iconButton("close", label, () => forget(table));
      return keyed(table.id, h("li", {}, tableLink(table), remove));
    });
    refresh(tables, rows);
  }
  draw();
  device.whenReady.then(draw);
  const lead = h("p", {}, t("saved.lead"));
  return openSheet(t("saved.title"), [lead, buttons, outcome, keeping, tables]);
}
