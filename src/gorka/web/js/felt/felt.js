// The cloth: who sits where, the pot in the middle, and chips crossing between them.

import { figure, t } from "../text/words.js";
import { art, h, mayAnimate } from "../ui/dom.js";
import { measured } from "../ui/measure.js";
import { refresh } from "../ui/redraw.js";
import { Seat } from "./seat.js";

// Clockwise from the seat at the bottom, for each number of others.
const SPOTS = [
  [],
  ["top"],
  ["top-left", "top-right"],
  ["left", "top", "right"],
  ["left", "top-left", "top-right", "right"],
];
const LETTERS_IN_A_LINE = 50;
const POT_WAITS = 500; // ms, for the last stake to reach it

export class Felt {
  /** @type {Map<string, Seat>} */
  #seats = new Map();
  /** @type {Hand | null} */
  #last = null;
  #middle = h("div", "middle");
  #ring = h("div", "ring", this.#middle);
  element = measured(
    h("section", { class: "felt", "aria-label": t("seat.players"), tabindex: -1 }, this.#ring),
  );

  /** @param {...HTMLElement} beside controls to lie beside the viewer's own hand */
  constructor(...beside) {
    this.#ring.append(...beside);
    this.element.addEventListener("click", pickByLargeCard);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const places = [...scene.places].sort((a, b) => a.chair - b.chair);
    const mine = places.findIndex((place) => place.person.id === scene.me);
    places.push(...places.splice(0, Math.max(mine, 0)));
    // For a spectator the near seat stays empty, unless it is needed.
    const spots = (mine < 0 && SPOTS[places.length]) || ["bottom", ...SPOTS[places.length - 1]];
    this.#ring.classList.toggle("roomy", !spots.includes("left"));
    this.#ring.classList.toggle("duel", spots.join() === "bottom,top");

    for (const [id, seat] of this.#seats) {
      if (places.some((place) => place.person.id === id)) continue;
      seat.element.remove();
      this.#seats.delete(id);
    }
    places.forEach((place, number) => {
      const seat = this.#seats.get(place.person.id) ?? new Seat();
      if (!this.#seats.has(place.person.id)) this.#middle.before(seat.element);
      this.#seats.set(place.person.id, seat);
      seat.draw(place, spots[number], scene);
    });
    const caption = captionOf(scene);
    refresh(this.#middle, [scene.hand && pots(scene.hand), h("p", "caption", caption)]);
    this.#middle.classList.toggle(
      "wordy",
      Boolean(scene.hand) && caption.length > LETTERS_IN_A_LINE,
    );
    // With large text it scrolls, and a new hand starts with one's own cards in sight.
    const toOwnCards = () => this.element.scrollTo(0, this.element.scrollHeight);
    if (this.#last?.number !== scene.hand?.number) setTimeout(toOwnCards, 100);
    this.#moveChips(this.#last, scene.hand);
    this.#last = scene.hand;
  }

  /** @param {string} player @param {string} text @param {boolean} large */
  say(player, text, large) {
    return this.#seats.get(player)?.say(text, large);
  }

  /** @param {Hand | null} before @param {Hand | null} hand */
  #moveChips(before, hand) {
    if (!hand || before?.number !== hand.number || !mayAnimate()) return;
    const piles = this.#middle.querySelectorAll(".pot");
    for (const move of hand.moves.slice(before.moves.length)) {
      if (move.paid) this.#fly(this.#seats.get(move.player)?.plate, piles[0], 0, 2);
    }
    if (before.result) return;
    hand.result?.pots.forEach((pot, number) => {
      for (const winner of pot.winners) {
        this.#fly(piles[number], this.#seats.get(winner)?.plate, POT_WAITS + 700 * number, 6);
      }
    });
  }

  /** @param {Element | undefined} from @param {Element | undefined} to @param {number} delay @param {number} count */
  #fly(from, to, delay, count) {
    if (!from || !to) return;
    const origin = this.#ring.getBoundingClientRect();
    const [start, end] = [from, to].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return `${x + width / 2 - origin.x}px ${y + height / 2 - origin.y}px`;
    });
    for (let number = 0; number < count; number++) {
      const chip = this.#ring.appendChild(art("chip", "flying"));
      const path = { translate: [start, end], opacity: [0, 1, 1, 1, 0] };
      const timing = { duration: 480, delay: delay + 65 * number, easing: "ease-in-out" };
      chip.animate(path, timing).onfinish = () => chip.remove();
    }
  }
}

/** @param {Hand} hand */
export function pots({ pot, result }) {
  /** @param {string} name @param {number} amount */
  const pile = (name, amount) => {
    const label = h("span", {}, t(`pot.${name}`));
    return h("p", "pot", art("chip", "chip"), label, " ", h("b", {}, figure(amount)));
  };
  if (!result?.pots[1]) return h("div", "pots", pile("pot", result?.pots[0]?.taken ?? pot));
  const piles = result.pots.map((each, number) => pile(number ? "side" : "main", each.amount));
  return h("div", "pots several", piles);
}

/** @param {Scene} scene */
export function captionOf({ hand, caption }) {
  const carried = hand?.result?.carried
    ? t(hand.result.refunded ? "pot.goes_back" : "pot.carries")
    : hand?.carried_in && t("pot.carried_in", { amount: hand.carried_in });
  return [carried, caption].filter(Boolean).join(" · ");
}

/** While two cards are to be chosen, the large ones answer as their copies do. @param {Event} event */
function pickByLargeCard({ target }) {
  const card = target instanceof Element && target.closest(".to-act .closed .card");
  if (!card) return;
  const place = [...(card.parentElement?.children ?? [])].indexOf(card);
  const copy = card.closest("main, dialog")?.querySelectorAll(".turn .card-picker button")[place];
  if (copy instanceof HTMLElement) copy.click();
}
