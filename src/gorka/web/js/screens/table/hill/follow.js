// The hill, at a table: the characters' remarks and the score.

import { playerIn } from "../../../felt/hand.js";
import { part } from "../../../net/parts.js";
import { keepScore } from "../../../progress/hill.js";
import { loadBasics } from "../../../progress/log.js";
import { recall, remember } from "../../../storage/preferences.js";
import { isOn } from "../../../ui/options.js";

/** @typedef {(player: string, text: string) => Element | void} Speak gives the bubble, if it draws one */

/** Returns what to call after any news. @param {Table} table @param {Speak} speak */
export function followHill(table, speak) {
  const { say, dropStale } = remarking(table, speak);
  const begin = beginning(table);
  return () => {
    const { hand, match, night } = table.state;
    const rung = table.account ? table.state.rung : null;
    const count = () => keepScore({ id: table.id, you: table.me, rung, match, night });
    count();
    loadBasics().then(count); // the page may have started without them
    begin();
    dropStale();
    // Except on the hill, their words wait for the second hand, so that a table opens without them.
    const mayIntroduce = rung && match?.hand === 1;
    if (!(isOn("remarks") || mayIntroduce) || !table.live || !table.hasCharacters) return;
    if (!hand || (hand.number === 1 && !rung)) return;
    const remarks = part("remarks", () => import("./remarks.js"), null);
    Promise.all([remarks, rung && part("hill", undefined, null)]).then(
      ([code]) => {
        const remark = code.nextRemark(table);
        // A rung's rules are told even to one who wants no remarks, and outlast the speaker's pass.
        if (remark?.introduces) speak(remark.player, remark.text);
        else if (remark && isOn("remarks")) say(remark.player, remark.text);
      },
      () => {}, // a remark isn't worth a complaint
    );
  };
}

/** A remark goes when its speaker passes, the hand ends or the next is dealt. @param {Table} table @param {Speak} speak */
function remarking(table, speak) {
  /** @param {string} player */
  const moment = (player) => {
    const { hand } = table.state;
    return hand && [hand.number, Boolean(hand.result), playerIn(hand, player)?.passed].join();
  };
  /** @type {Map<string, {bubble: Element | void, when: string | null}>} */
  const latest = new Map();
  return {
    /** @param {string} player @param {string} text */
    say: (player, text) =>
      latest.set(player, { bubble: speak(player, text), when: moment(player) }),
    dropStale() {
      for (const [player, { bubble, when }] of latest) {
        if (bubble && when !== moment(player)) bubble.remove();
      }
    },
  };
}

/** A rung keeps its table, so Play may arrive where the last match has ended. @param {Table} table */
function beginning(table) {
  let sent = "";
  return () => {
    if (!table.live || recall("match_to_start") !== table.id) return;
    const { stage, match, hand } = table.state;
    if (stage === "playing" && !match?.over) return remember("match_to_start", "");
    if (sent === stage) return;
    sent = stage;
    if (stage === "playing" && hand) table.send("next", { hand: hand.number });
    else table.send("start");
  };
}
