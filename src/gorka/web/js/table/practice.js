// The felt and the buttons of a turn, for a hand that lies on no table.

import { say } from "../text/phrases.js";
import { t } from "../text/words.js";
import { fill, group, h } from "../ui/dom.js";
import { guardAgainstStrayTaps } from "../ui/stray-taps.js";
import { pressByLetter } from "./action-bar.js";
import { Felt } from "./felt.js";
import { moveButtons } from "./move-buttons.js";

export class Practice {
  felt = new Felt();
  #words = group("words", t("actions.status"), true);
  #controls = h("div", "controls");
  #noteChange = guardAgainstStrayTaps(this.#controls);
  bar = h(
    "section",
    {
      class: "action-bar",
      "aria-label": t("actions.label"),
      tabindex: -1,
      onkeydown: pressByLetter,
    },
    this.#words,
    this.#controls,
  );
  element = h("div", "practice", this.felt.element, this.bar);
  #position = /** @type {Position} */ ({});

  /** With `name`, this makes it the `Company` that its hand's phrases are said with. */
  get reader() {
    return this.#position.you;
  }

  /** @param {string} id */
  name(id) {
    return say(this.#position.people.find((each) => each.id === id)?.called ?? "?");
  }

  /** A new `number` deals the cards afresh. @param {Position} position */
  draw(position, number = 1, caption = "") {
    this.#position = position;
    const { hand, people, you } = position;
    const places = hand.players.map((player, seat) => {
      const { chair, stack } = player;
      return { person: people[seat], chair, stack, note: "", host: false, player };
    });
    this.felt.draw({ places, me: you, hand: { ...hand, number }, clock: null, caption });
  }

  /** Offer the moves of what was last drawn. If `onMove` fails, they can be pressed again. @param {(action: string) => unknown} onMove */
  offerMoves(onMove) {
    const { hand, you: id, legal, costs } = this.#position;
    const cards = hand.players.find((player) => player.id === id)?.cards;
    /** @type {Mover} */
    const mover = {
      you: { id, request: null, awaited: null, standing: null, legal: legal ?? {}, costs, cards },
      state: { real_deck: null, wait: { until: null } },
      ...{ look: null, me: id, reader: id, shared: false, now: 0 },
      name: (player) => this.name(player),
      cover() {},
      watch: (element) => element,
      send: async (_, { action }) => void (await onMove(action)),
    };
    this.#fill(null, moveButtons(mover, hand), true);
  }

  /** Words and buttons in place of the moves. @param {Child} words @param {Child} [buttons] */
  tell(words, buttons) {
    this.#fill(words, h("div", "row", buttons), false);
  }

  /** @param {Child} words @param {Child} controls @param {boolean} myTurn */
  #fill(words, controls, myTurn) {
    const hadFocus = this.bar.contains(document.activeElement);
    this.bar.classList.toggle("my-turn", myTurn);
    this.#words.hidden = myTurn;
    fill(this.#words, words);
    fill(this.#controls, controls);
    this.#noteChange();
    if (hadFocus) this.bar.focus({ preventScroll: true });
  }
}
