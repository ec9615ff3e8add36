// Links to the table: the invitation, and the private one that moves a seat.

import { sharing as offered } from "../net/room.js";
import { giveName, nameField } from "../table/joining.js";
import { t } from "../text/words.js";
import { button, fill, form, h, quiet, svg, textInput } from "../ui/dom.js";
import { recall } from "../ui/preferences.js";
import { confirm, openSheet, toast } from "../ui/sheet.js";
import { text } from "./rules.js";

// Nothing leads here where there is no server.
const sharing = /** @type {Sharing} */ (offered);

/** @param {Table} table */
export async function openInvite(table) {
  const links = await linksView(() => sharing.invitation(table.id), t("invite.scan"));
  const field = nameField("");
  const naming = form(
    async () => (await giveName(table, "rename", field)) && naming.remove(),
    "field",
    h("p", {}, t("invite.name_first")),
    h("div", "line", field, h("button", {}, t("page.save"))),
  );
  const nameless = table.me && !recall("name") && table.name(table.me) === t("page.guest");
  openSheet(t("invite.title"), [links, nameless && naming]);
}

/** @param {Table} table */
export async function openSeatLink(table) {
  const [title, earlier] = [t("menu.move_seat"), t("invite.earlier_link")];
  if (table.you.has_link && !(await confirm(title, earlier, t("invite.new_link")))) return;
  const links = await linksView(() => sharing.seatLink(table.id), t("invite.private"));
  openSheet(t("menu.move_seat"), links);
}

/** @param {() => Promise<Links>} ask @param {string} lead */
async function linksView(ask, lead) {
  const view = h("div", "invite");
  const explain = async () => openSheet(t("invite.faraway"), await text("faraway"));
  const faraway = button(t("invite.faraway"), explain, "link");
  /** @param {Links} answer @param {number} number */
  function draw(answer, number) {
    const link = answer.links[number % answer.links.length];
    if (link) {
      const another = button(t("invite.other_address"), () => draw(answer, number + 1), "link");
      const more = answer.links.length > 1 && another;
      const nearby = link.nearby_only && [quiet(t("invite.nearby")), more, faraway];
      fill(view, h("p", {}, lead), qrCode(link.qr), copyAndShare(link.url), nearby);
      return;
    }
    const openLan = async () => {
      await sharing.openLan();
      draw(await ask(), 0);
    };
    const way = answer.may_open_lan
      ? button(t("invite.open_lan"), openLan, "primary")
      : h("p", {}, t("invite.use_lan"));
    fill(view, h("p", {}, t("invite.unreachable")), way, faraway);
  }
  draw(await ask(), 0);
  return view;
}

/** A page on plain http gets neither the clipboard nor sharing. @param {string} url */
export function copyAndShare(url) {
  const field = textInput(t("invite.link"), { readonly: true, value: url });
  field.addEventListener("focus", () => field.select());
  const copyLink = async () => {
    field.focus();
    field.setSelectionRange(0, url.length);
    const failed =
      !navigator.clipboard || (await navigator.clipboard.writeText(url).catch(Boolean));
    if (!failed || document.execCommand("copy")) fill(copy, t("invite.copied"));
    else toast(t("invite.copy_yourself"));
  };
  const copy = button(t("invite.copy"), copyLink, "primary");
  const share =
    "share" in navigator &&
    button(t("invite.share"), () => navigator.share({ url }).catch(() => {}));
  return [field, h("div", "row", copy, share)];
}

/** @param {string[]} rows of 0 and 1 */
function qrCode(rows) {
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const viewBox = `-4 -4 ${rows.length + 8} ${rows.length + 8}`;
  const named = { class: "qr", viewBox, role: "img", "aria-label": t("invite.qr") };
  return svg("svg", named, svg("path", { d: squares.join("") }));
}
