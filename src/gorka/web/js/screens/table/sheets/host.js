// The host's controls.

import { portrait } from "../../../felt/portrait.js";
import { rungNamed, rungNames } from "../../../net/ladder.js";
import { part } from "../../../net/parts.js";
import { offer } from "../../../net/room.js";
import { t } from "../../../text/words.js";
import { art, button, h } from "../../../ui/dom.js";
import { keyed } from "../../../ui/redraw.js";
import { closeSheets, confirm, openSheet } from "../../../ui/sheet.js";
import { inMatch } from "../joining.js";
import { openAddPerson } from "../one-phone/people.js";

/** @param {Table} table */
export function openHost(table) {
  const view = table.showing(() => {
    const people = [...table.seated.map((account) => account.player), ...table.state.queue];
    const rows = people.map((id) => keyed(id, personRow(table, id)));
    return [
      h("h3", {}, t("host.players")),
      keyed("people", h("ul", "people", rows)),
      table.may("add_bot") && button([art("robot"), t("host.add_bot")], () => openBots(table)),
      table.may("add_person") &&
        button([art("phone"), t("shared.add_here")], () => openAddPerson(table)),
      h("h3", {}, t(`${table.state.settings.noun}.title`)),
      h("div", "pair", eveningButtons(table)),
    ];
  });
  openSheet(t("menu.host"), view);
}

/** @param {Table} table */
export function openBots(table) {
  /** @param {string} bot */
  const choice = (bot) => {
    const [name, about, level] = ["name", "about", "level"].map((key) => t(`bot.${bot}.${key}`));
    const label = h("span", {}, h("b", {}, name), h("small", {}, about));
    const add = () => table.send("add_bot", { bot }).then(() => sheet.close());
    return button([portrait(bot) ?? art("robot"), label, h("small", {}, level)], add, "choice");
  };
  const others = offer.bots.filter((bot) => !rungNamed(bot));
  const [climbers, plain] = [rungNames(), others].map((bots) =>
    h("div", "stacked", [...bots].reverse().map(choice)),
  );
  const sheet = openSheet(t("host.add_bot"), [climbers, h("h3", {}, t("match.other_bots")), plain]);
}

/** @param {Table} table @param {string} player */
function personRow(table, player) {
  const name = table.name(player);
  const { bot, away } = table.person(player);
  /** @param {"remove" | "hand_over"} type */
  const order = (type) => {
    const label = t(`host.${type}`);
    const onclick = async () => {
      const absent = type === "hand_over" && away ? ` ${t("host.absent", { name })}` : "";
      const forfeits = type === "remove" && inMatch(table, player);
      const step = type === "remove" && player === table.state.owner ? "remove_owner" : type;
      const question = t(forfeits ? "match.leave_question" : `host.${step}_question`, { name });
      if ((!bot || forfeits) && !(await confirm(label, question + absent, label))) return;
      await table.send(type, { player });
      if (type === "hand_over") closeSheets();
    };
    return button(label, onclick, { "aria-label": `${label}: ${name}`, "data-player": player });
  };
  const mayHandOver = !bot && table.may("hand_over");
  const orders = !table.isHere(player) && [mayHandOver && order("hand_over"), order("remove")];
  const absent = away && !table.isSlow && h("small", "quiet", ` · ${t("seat.away")}`);
  return h("li", {}, h("p", {}, name, absent), h("div", "line", orders));
}

/** @param {Table} table */
function eveningButtons(table) {
  const { stage, settings } = table.state;
  /** @param {string} key @param {keyof Commands} type @param {string} [question] */
  const order = (key, type, question) =>
    table.may(type) &&
    button(t(key), async () => {
      if (question && !(await confirm(t(key), t(question), t(key)))) return;
      closeSheets();
      await table.send(type);
    });
  const changeRules = async () => {
    const { openChangeRules } = await part("forms", () => import("./change-rules.js"));
    closeSheets();
    openChangeRules(table);
  };
  return [
    button(t("host.rules"), changeRules),
    order("host.pause", "pause"),
    stage === "paused" && order("actions.resume", "start"),
    order("host.last_round", "last_round"),
    order(`${settings.noun}.play_on`, "play_on"),
    order(`${settings.noun}.end`, "end_evening", `${settings.noun}.end_question`),
    order("host.close", "close", "host.close_question"),
  ];
}
