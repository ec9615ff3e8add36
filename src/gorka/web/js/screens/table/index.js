// A table's page: its header, the felt, the action bar, and on a wide screen the log and the chat.

import { part } from "../../net/parts.js";
import { paths } from "../../net/room.js";
import { deadEnd } from "../../panels/ways-out.js";
import { keep, kept } from "../../storage/tab.js";
import { say } from "../../text/phrases.js";
import { t } from "../../text/words.js";
import { go } from "../../ui/addresses.js";
import { art, button, h, iconButton } from "../../ui/dom.js";
import { draftsBelongTo } from "../../ui/drafts.js";
import { redraw, refresh } from "../../ui/redraw.js";
import { actionBar } from "./action-bar.js";
import { announcements } from "./announcements.js";
import { dealingOf } from "./dealings.js";
import { notice } from "./notice.js";
import { openInvite } from "./phones.js";
import { chatView, logView, openChat } from "./sheets/chat.js";
import { openMenu } from "./sheets/menu.js";

/** @param {Table} table @param {typeof import("./visit/index.js")} [visit] if it is on a friend's phone */
export function tablePage(table, visit) {
  visit?.keepHands(table);
  const page = h("div");
  draftsBelongTo(table);
  addEventListener("screens-changed", () => table.tell());
  const draw = () => {
    if (table.fault) return deadEnd(table.fault);
    if (!table.state.stage)
      return visit?.waitingPage(table) ?? h("p", "connecting", t("page.connecting"));
    const link = `seat${table.id}`;
    const token = kept(link);
    if (token) table.send("take_seat", { token, company: true }).finally(() => keep(link));
    return layOut(table);
  };
  return table.watch(page, () => redraw(page, [table.fault, Boolean(table.state.stage)], draw));
}

/** @param {Table} table */
function layOut(table) {
  const { felt, panel } = dealingOf(table).layOut(table);
  /** @param {string} title @param {Child} view */
  const section = (title, view) => h("section", {}, h("h2", {}, t(title)), view);
  const side = [section("menu.log", logView(table)), section("chat.title", chatView(table))];
  const main = h("main", {}, h("h1", "spoken", t("page.title")), notice(table), felt.element);
  const heard = announcements(table, felt);
  main.append(panel ?? "", actionBar(table), heard);
  /** @param {string} player @param {string} text */
  const remark = (player, text) => {
    heard.append(h("p", {}, t("line", { name: table.name(player), said: text })));
    return felt.say(player, text, false);
  };
  // Friends who come by a link needn't fetch what only bots need.
  table.watch(main, () => {
    if (!table.state.people.some(({ bot }) => bot)) return;
    table.watch(main, () => {});
    import("./hill/follow.js").then(
      (code) => table.watch(main, code.followHill(table, remark)),
      () => dispatchEvent(new Event("not-loaded")), // or a win would go uncounted
    );
  });
  const room = h("div", "room", bar(table), main, h("aside", "side", side));
  return table.watch(room, async () => {
    if (!table.isSlow) return;
    table.watch(room, () => {});
    (await part("slow", () => import("./slow/index.js"), null)).followSlowTable(table, room);
  });
}

/** @param {Table} table */
function bar(table) {
  const ladder = () => part(undefined, () => import("./sheets/ladder.js"));
  const game = button([], async () => (await ladder()).openLadder(table), "bare game");
  const last = iconButton("history", t("menu.last_result"), () => go({ history: "last" }));
  const toChat = () => (opened = openChat(table)); // any new sheet has the table told
  const chat = iconButton("chat", t("chat.title"), toChat, "bare chat-button");
  /** @type {number | undefined} */
  let read;
  const latest = () => table.talk.lines.findLast((line) => line.text)?.id ?? 0;
  /** @type {HTMLDialogElement | undefined} */
  let opened;
  const brand = h("a", { class: "brand", href: paths.home }, t("page.title"));
  const invite = iconButton("invite", t("invite.title"), () => openInvite(table));
  const menu = iconButton("menu", t("menu.title"), () => openMenu(table));
  const header = h("header", "bar", brand, game, last, invite, chat, menu);

  return table.watch(header, () => {
    const { summary } = table.state.hand ?? table.state.settings;
    const star = summary.wild?.[1].cards && art("star", "star");
    const title = h("b", "clipped", t("menu.ladder"));
    const detail = h("small", "clipped", star, say(summary.wild ?? summary.variant));
    refresh(game, [art("ladder"), h("span", {}, title, detail)]);
    if (table.lines && (read === undefined || opened?.open)) read = latest();
    const unread = latest() > (read ?? 0);
    chat.classList.toggle("unread", unread);
    chat.classList.toggle("nobody-to-hear", table.alone && table.state.hand !== null);
    chat.setAttribute("aria-label", t(unread ? "chat.unread" : "chat.title"));
  });
}
