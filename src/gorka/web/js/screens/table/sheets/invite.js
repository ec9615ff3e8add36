// Links to the table: the invitation, and the private one that moves a seat.

import { ask } from "../../../net/room.js";
import { nameField } from "../../../panels/name-field.js";
import { rulesText } from "../../../panels/rules-text.js";
import { recall } from "../../../storage/preferences.js";
import { t } from "../../../text/words.js";
import { go } from "../../../ui/addresses.js";
import { button, fill, h, quiet } from "../../../ui/dom.js";
import { qrCode } from "../../../ui/qr-code.js";
import { copyAndShare } from "../../../ui/share.js";
import { confirm, openSheet } from "../../../ui/sheet.js";
import { namingForm } from "../joining.js";

/** @param {Table} table */
export async function openInvite(table) {
  const links = await linksView(() => ask("invitation", { table: table.id }), t("invite.scan"));
  const field = nameField("");
  const asking = [
    h("p", {}, t("invite.name_first")),
    h("div", "line", field, h("button", {}, t("page.save"))),
  ];
  const naming = namingForm(table, "rename", field, "field", asking, () => naming.remove());
  const nameless = table.me && !recall("name") && table.name(table.me) === t("page.guest");
  openSheet(t("invite.title"), [links, nameless && naming]);
}

/** @param {Table} table */
export async function openSeatLink(table) {
  const [title, earlier] = [t("menu.move_seat"), t("invite.earlier_link")];
  if (table.you.has_link && !(await confirm(title, earlier, t("invite.new_link")))) return;
  const links = await linksView(() => ask("seat_link", { table: table.id }), t("invite.private"));
  openSheet(t("menu.move_seat"), links);
}

/** @param {() => Promise<Invitation>} links @param {string} lead */
async function linksView(links, lead) {
  const view = h("div", "invite");
  const explain = async () => openSheet(t("invite.faraway"), await rulesText("faraway"));
  const faraway = button(t("invite.faraway"), explain, "link");
  /** @param {Invitation} answer @param {number} number */
  function draw(answer, number) {
    const link = answer.links[number % answer.links.length];
    if (link) {
      const another = button(t("invite.other_address"), () => draw(answer, number + 1), "link");
      const more = answer.links.length > 1 && another;
      const nearby = link.nearby_only && [quiet(t("invite.nearby")), more, faraway];
      const [whoSees, ...notes] = (answer.notes ?? []).map(quiet);
      const codes = answer.warning && button(t("pair.instead"), () => go("pair"), "link");
      const top = h("p", {}, lead);
      fill(view, top, whoSees, qrCode(link.qr), copyAndShare(link.url), nearby, codes, notes);
      answer.warning?.then((text) => {
        if (text) top.replaceWith(h("p", { class: "alarm", role: "alert" }, text), codes || "");
      });
      return;
    }
    const openLan = async () => {
      await ask("open_lan", {});
      draw(await links(), 0);
    };
    const way = answer.may_open_lan
      ? button(t("invite.open_lan"), openLan, "primary")
      : h("p", {}, t("invite.use_lan"));
    fill(view, h("p", {}, t("invite.unreachable")), way, faraway);
  }
  draw(await links(), 0);
  return view;
}
