// A showdown in steps: the closed cards are turned, and only then is the pot given.
//
// The room sends it all in one state. Until the last step the page is shown the state before that one,
// with more and more cards in it, so no part of the page has a result to give away.

import { playerIn } from "../../felt/hand.js";
import { mayAnimate } from "../../ui/dom.js";

const BEAT = 600; // ms before each turning
const LAST_LOOK = 900; // ms before the result
const MOST_SINGLY = 4; // more cards than these are turned a hand at a time

/** @typedef {Pick<State, "table" | "you">} Shown */

export class ShowdownSteps {
  /** The room's latest state, while it is held back. @type {Shown | null} */
  #held = null;
  #timer = 0;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** Show a state that has just come, now or after the steps that lead to it. @param {Shown} news */
  hear(news) {
    const { hand, online } = this.#table;
    const ended = news.table.hand;
    const watched = online && mayAnimate() && news.table.stage === "playing";
    const begins = watched && hand && !hand.result && ended?.number === hand.number;
    if (!begins || !ended.result?.showdown || (this.#held && this.#held.you.id !== news.you.id)) {
      return this.#end(news);
    }
    if (!this.#held) this.#take([[], ...turnings(hand, ended)], hand, ended);
    this.#held = news;
  }

  get areUnderWay() {
    return Boolean(this.#held);
  }

  skip() {
    if (!this.#held) return;
    this.#end(this.#held);
    this.#table.tell();
  }

  /** @param {Shown} news */
  #end(news) {
    clearTimeout(this.#timer);
    this.#held = null;
    this.#table.show(news);
  }

  /** @param {Card[][]} steps the cards to turn at each @param {Hand} shown @param {Hand} ended */
  #take([cards, ...later], shown, ended) {
    const hand = undecided(ended, [...shown.players.flatMap((each) => each.cards), ...cards]);
    this.#table.show(awaiting(this.#table, hand));
    const goOn = () => {
      this.#take(later, hand, ended);
      this.#table.tell();
    };
    this.#timer = later[0] ? setTimeout(goOn, BEAT) : setTimeout(() => this.skip(), LAST_LOOK);
  }
}

/** Round the table, ending with the claimant or whoever spoke last. @param {Hand} shown @param {Hand} ended */
function turnings(shown, { players, moves, claimant }) {
  const last = players.findIndex(({ id }) => id === (claimant ?? moves.at(-1)?.player));
  const hands = [...players.slice(last + 1), ...players.slice(0, last + 1)].map(({ id, cards }) =>
    cards.filter((card) => card && !playerIn(shown, id)?.cards.includes(card)),
  );
  const all = hands.flat();
  return all.length > MOST_SINGLY ? hands.filter((each) => each[0]) : all.map((card) => [card]);
}

/** The hand after its last move, with only these cards known. @param {Hand} ended @param {Card[]} known */
function undecided(ended, known) {
  const { moves } = ended;
  const players = ended.players.map((player) => {
    const cards = player.cards.map((card) => (known.includes(card) ? card : null));
    const { stack = 0 } = moves.findLast((move) => move.player === player.id) ?? {};
    const combination = cards.includes(null) ? null : player.combination;
    return { ...player, cards, combination, stack };
  });
  const notes = ended.notes.filter(({ after_moves }) => (after_moves ?? Infinity) < moves.length);
  return { ...ended, players, notes, result: null };
}

/** The table as it is shown, with this hand on it and nobody to move. @param {Table} table @param {Hand} hand @returns {Shown} */
function awaiting({ state, you }, hand) {
  const { cards, combination } = (you.cards && playerIn(hand, you.id)) ?? {};
  return {
    table: {
      ...state,
      hand,
      wait: { ...state.wait, reason: "showdown", who: [], until: null, skip_at: null },
    },
    you: { ...you, cards, combination, legal: undefined },
  };
}
