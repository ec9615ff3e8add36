// The buttons of the action bar when it isn't your turn.

import { hasPlaces } from "../../felt/hand.js";
import { part } from "../../net/parts.js";
import { homeLink } from "../../panels/ways-out.js";
import { unlessStale } from "../../text/refused.js";
import { t } from "../../text/words.js";
import { button, h } from "../../ui/dom.js";
import { isOn } from "../../ui/options.js";
import { dealingOf } from "./dealings.js";
import { passAheadTick } from "./pass-ahead.js";
import { phoneOf } from "./phones.js";
import { reactions } from "./sheets/chat.js";
import { rematchButton } from "./sheets/finish.js";
import { openScores, openScoresheet } from "./sheets/scores.js";

/** @param {Table} table @returns {Child} */
export function idleActions(table) {
  const { state, you } = table;
  const { hand, wait, night, settings } = state;
  const phone = phoneOf(table);
  /** @param {string} label @param {keyof Commands} type @param {string} [kind] */
  const order = (label, type, kind = "primary") =>
    table.may(type) && button(t(label), () => table.send(type), kind);
  const finish = state.stage === "gathering" && night && hasPlaces(night) && night;
  const results = button(t("actions.results"), () =>
    finish ? openScoresheet(table, finish) : openScores(table),
  );
  const openBots = async () =>
    (await part(undefined, () => import("./sheets/host.js"))).openBots(table);
  const more = [phone.newcomer(table), table.may("add_bot") && button(t("host.add_bot"), openBots)];

  if (table.steps?.areUnderWay) return [h("span"), skipButton(table)];
  if (state.stage === "closed") return [results, homeLink("button")];
  if (you.request !== null) return button(t("page.cancel"), () => table.send("withdraw"));
  if (!table.account) return order("actions.unqueue", "leave", "") || (table.isHost && more);
  if (wait.reason === "showdown") return dealingOf(table).showdown?.(table).buttons;
  if (wait.skip_at && wait.skip_at <= table.now) {
    const label = t("actions.skip", { name: table.name(wait.who[0]) });
    return button(label, () => aboutHand(table, "skip"), "primary");
  }
  const back = phone.wayBack(table);
  const remind = table.slow?.reminder();
  if (state.stage === "paused") return [back, order("actions.resume", "start")];
  if (finish) return [back || results, rematchButton(table) || more];
  if (state.stage === "gathering") {
    const start = night?.noun === settings.noun ? `${settings.noun}.again` : "actions.start";
    return [back || (night ? results : more), order(start, "start")];
  }
  if (!hand) return back || remind || more;
  if (!hand.result) {
    const react = table.reader && isOn("chat") && reactions(table);
    return back || remind || (!table.isSlow && passAheadTick(table)) || react;
  }
  if (wait.reason === "rebuy" && wait.who.some((id) => table.isHere(id))) {
    return [button(t("actions.let_it_go"), () => aboutHand(table, "next")), back];
  }
  if (remind) return [back || more, remind];
  const next = ["deal", "results"].includes(wait.reason) && nextButton(table);
  return phone.afterHand(table, hand, { back, next, more });
}

/** @param {Table} table */
function skipButton(table) {
  const keys = { "data-keys": t("keys.next") };
  return button(t("actions.to_outcome"), () => table.steps?.skip(), keys);
}

/** @param {Table} table */
function nextButton(table) {
  const { wait } = table.state;
  if (table.you.ready) return h("button", { disabled: true }, t("actions.next_waits"));
  const next = button(t(wait.reason === "results" ? "actions.to_results" : "actions.next"), () =>
    unlessStale(aboutHand(table, "next")),
  );
  next.classList.toggle("primary", wait.until === null);
  next.dataset.keys = t("keys.next");
  return next;
}

/** @param {Table} table @param {"next" | "skip"} type */
function aboutHand(table, type) {
  const { number = 0, turn } = table.state.hand ?? {};
  return table.send(type, { hand: number, turn: type === "skip" ? turn : undefined });
}
