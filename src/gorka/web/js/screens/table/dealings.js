// How a table looks and sounds when Gorka deals, and when the people deal real cards.

import { Felt } from "../../felt/felt.js";
import { liveScene } from "../../felt/scene.js";
import { part } from "../../net/parts.js";
import { play, signalTurn } from "../../ui/alerts.js";
import { h, mayAnimate } from "../../ui/dom.js";
import { hints } from "./hint.js";
import { hideButton } from "./one-phone/curtain.js";
import { openPlan } from "./phones.js";
import { realCards } from "./real-deck/board.js";

/**
 * @typedef {object} Dealing
 * @property {(table: Table) => {felt: Pick<Felt, "element"> & {say: Speak}, panel?: Element}} layOut
 * @property {(table: Table) => string} [prompt] in place of the advice on a turn
 * @property {() => void} [signalTurn]
 * @property {typeof play} [soundOfCards] unless they make their own
 * @property {(table: Table) => {question: Child, buttons: Child}} [showdown] if it waits to be told of one
 * @property {boolean} [teaches] whether a newcomer is given tips on what he sees
 * @typedef {(player: string, text: string, large: boolean) => Element | void} Speak
 */

/** @type {Dealing} */
const byGorka = {
  layOut(table) {
    const { opener, panel } = hints(table);
    const felt = new Felt(nextCardsOnceSeated(table), opener, hideButton(table));
    const expectShowdown = fetchingSteps(table);
    felt.element.addEventListener("pointerdown", () => table.steps?.skip());
    table.watch(felt.element, () => {
      felt.draw(liveScene(table, table.holder));
      expectShowdown();
    });
    return { felt, panel };
  },
  signalTurn,
  soundOfCards: play,
  teaches: true,
};

/** @param {Table} table */
function nextCardsOnceSeated(table) {
  const place = h("div", "contents");
  return table.watch(place, async () => {
    if (!table.reader || !table.may("plan")) return;
    table.watch(place, () => {});
    const { ownNextCards } = await part(undefined, () => import("./plan.js"), null);
    place.append(ownNextCards(table, () => openPlan(table)));
  });
}

/** A showdown's steps aren't needed before a bet. Without them it comes at once. @param {Table} table */
function fetchingSteps(table) {
  /** @type {Promise<unknown> | undefined} */
  let fetching;
  return () => {
    if (fetching || !table.state.hand?.moves.some(({ paid }) => paid) || !mayAnimate()) return;
    fetching = import("./showdown.js").then(
      (code) => (table.steps = new code.ShowdownSteps(table)),
      () => {},
    );
  };
}

/** @type {Record<string, Dealing>} */
const DEALINGS = { gorka: byGorka, real: realCards };

/** @param {Table} table */
export const dealingOf = (table) => DEALINGS[table.state.dealing];
