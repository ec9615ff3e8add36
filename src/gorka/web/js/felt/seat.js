// One place at the table: the name plate, the cards, and what the player last did.

import { say } from "../text/phrases.js";
import { capital, figure, signed, t } from "../text/words.js";
import { drawReading } from "../ui/cards.js";
import { art, group, h, mayAnimate, spoken, titled } from "../ui/dom.js";
import { gainOrLoss } from "../ui/gain.js";
import { redraw, refresh } from "../ui/redraw.js";
import { gainOf } from "./hand.js";
import { portrait } from "./portrait.js";

const ROOM_FOR_GAIN = 10_000; // beside a larger stack, the plate has none

export class Seat {
  #who = h("div", "who");
  #clock = h("div", "clock");
  plate = h("div", "plate", this.#who, this.#clock);
  #closed = group("closed repeats", t("seat.closed"));
  #open = group("open", t("seat.open"));
  #said = h("div", "said");
  #holds = h("p", "holds");
  #parts = [this.plate, h("div", "held", this.#closed, this.#open), this.#said, this.#holds];
  element = h("div", { class: "seat", role: "group" }, this.#parts);
  /** The cards as last drawn, to tell a deal from a card being turned. */
  #drawn = { hand: 0, cards: /** @type {Card[]} */ ([]) };

  /** @param {Place} place @param {string} spot @param {Scene} scene */
  draw(place, spot, scene) {
    const { person, player } = place;
    const { hand } = scene;
    const mine = person.id === scene.me;
    const won = Boolean(hand?.result?.pots.some((pot) => pot.winners.includes(person.id)));
    const toAct = hand?.to_act === person.id && (hand.phase !== "choosing" || scene.clock !== null);
    const out = Boolean(hand && !player?.contends);
    const classes = { mine, won, out, "to-act": toAct, away: Boolean(person.away) };
    for (const [name, on] of Object.entries(classes)) this.element.classList.toggle(name, on);
    this.element.dataset.spot = spot;
    this.element.setAttribute("aria-label", say(person.called));

    refresh(this.#who, plate(place, hand, mine));
    const clock = toAct ? scene.clock : null;
    redraw(this.#clock, clock?.until, () => clock && countdown(clock.left, clock.of));
    this.#drawCards(scene, player, mine);
    refresh(this.#said, said(place, scene, mine));
    refresh(this.#holds, mine && hand && player && holds(hand, player));
  }

  /** @param {string} text @param {boolean} large */
  say(text, large) {
    this.element.querySelector(".bubble")?.remove();
    const kind = large ? "bubble large" : "bubble";
    const bubble = this.element.appendChild(h("p", { class: kind, "aria-hidden": "true" }, text));
    setTimeout(() => bubble.remove(), large ? 2500 : 4500);
    return bubble;
  }

  /** @param {Scene} scene @param {Player | undefined} player @param {boolean} mine */
  #drawCards({ hand, turning }, player, mine) {
    const cards = hand && player && hand.phase !== "choosing" ? player.cards : [];
    const showdown = Boolean(hand?.result?.verdict && player?.contends);
    const reading = player?.combination;
    // Where nobody takes the pot, the hand that stood in the way is the one to mark.
    const { pots = [], verdict = null } = hand?.result ?? {};
    const best = pots.length ? pots.flatMap((pot) => pot.winners) : verdict?.winners;
    const winning = showdown && best?.includes(player?.id ?? "");
    const before = this.#drawn.hand === hand?.number ? this.#drawn.cards : [];
    /** @param {boolean} open */
    const laid = (open) =>
      cards.flatMap((card, index) => {
        if (player?.open.includes(index + 1) !== open) return [];
        const drawn = drawReading(card, hand?.wild ?? [], reading);
        if (showdown && drawn.matches(".spare")) drawn.classList.add("idle");
        else if (winning) drawn.classList.add("winning");
        if (before[index] !== card) drawn.classList.add(before.length ? "turned" : "dealt");
        return [drawn];
      });
    const faceDown = cards.every((card, index) => !card || player?.open.includes(index + 1));
    const shown = showdown || Boolean(turning && !faceDown);
    const facts = [hand?.number, cards, player?.open, reading, mine, showdown];
    redraw(this.#closed, facts, () => laid(false));
    redraw(this.#open, [facts, shown], () => {
      const open = laid(true);
      if (!open.length) return null;
      const summed = hand?.variant === "points" && !shown;
      return [
        open,
        summed && h("b", "sum", spoken(`${t("seat.open_sum")} `), player?.open_points),
        mine && !summed && !shown && h("small", "all-see", t("seat.all_see")),
      ];
    });
    this.#closed.classList.toggle("face-down", faceDown);
    this.#drawn = { hand: hand?.number ?? 0, cards };
  }
}

/** @param {Place} place @param {Hand | null} hand @param {boolean} mine */
function plate({ person, stack, host, player }, hand, mine) {
  const name = say(person.called);
  const tint = { class: `avatar tint-${Number(person.id.slice(1)) % 6}`, "aria-hidden": "true" };
  const sign = person.bot || person.program ? art("robot") : [...name][0].toUpperCase();
  const gain = hand?.result && player && !mine && stack < ROOM_FOR_GAIN ? gainOf(hand, player) : 0;
  const dealer = player && hand?.players.at(-1)?.id === person.id;
  const gained = gain > 0 && h("b", "gain", ` (${signed(gain)})`);
  const mark = { ...titled("dealer", t("seat.dealer")), role: "img", translate: "no" };
  return [
    h("span", { ...tint, translate: "no" }, portrait(person.bot) ?? sign),
    h("b", { class: "name clipped", title: name, translate: "no" }, name),
    host && [art("crown", "crown"), spoken(t("seat.host"))],
    h("span", "stack clipped", spoken(`${t("seat.chips")} `), figure(stack), gained),
    dealer && h("span", mark, t("seat.dealer_mark")),
  ];
}

/** @param {Place} place @param {Scene} scene @param {boolean} mine */
function said({ player, note }, { hand, turning }, mine) {
  const noted = note && h("span", "tag note", note);
  if (!hand || !player) return noted;
  if (hand.result && mine) return h("span", "tag net", gainOrLoss(gainOf(hand, player)));
  if ((hand.result || turning) && player.combination && !mine) {
    const claimed = hand.claimant === player.id && ` · ${t("seat.did.claim")}`;
    return h("span", "tag reading", briefName(player.combination), claimed);
  }
  const word = lastWord(hand, player);
  const stake =
    player.stake > 0 &&
    h("b", "stake", art("chip", "chip"), spoken(` ${t("seat.stake")} `), figure(player.stake));
  if (!word && !stake) return noted;
  return h("span", note ? "tag note" : "tag", note || word, stake);
}

/** What he last said in the betting, if anything. @param {Hand} hand @param {Player} player */
export function lastWord(hand, player) {
  if (hand.claimant === player.id) return t("seat.claimant");
  const own = hand.moves.filter((each) => each.player === player.id);
  const move = own.findLast(({ verb }) => verb !== "ready" && verb !== "open");
  return move && t(move.paid && !move.stack ? "seat.all_in" : `seat.did.${move.verb}`);
}

/** Short enough to fit under a player's cards. @param {Combination} combination */
export function briefName({ kind, points, name: [, gaps] }) {
  return say([`brief.${kind}`, kind === "sum" ? gaps : { ...gaps, points: points ?? 0 }]);
}

/** @param {Hand} hand @param {Player} player */
function holds(hand, player) {
  if (player.combination) {
    const ranks = player.cards
      .filter((card) => card && !hand.wild.includes(card))
      .map((card) => card?.[0]);
    const paired = player.combination.kind === "nothing" && new Set(ranks).size < ranks.length;
    return [
      capital(say(player.combination.name)),
      paired && h("small", {}, ` · ${t("seat.no_pairs")}`),
    ];
  }
  return hand.unseen && say(hand.unseen);
}

/** A bar that runs out. @param {number} left @param {number} of seconds */
export function countdown(left, of) {
  const bar = h("i", "countdown");
  const duration = Math.max(left, 0) * 1000;
  const easing = mayAnimate() ? "linear" : `steps(${Math.max(Math.ceil(left), 1)})`;
  const scale = [`${left > 0 ? Math.min(left / of, 1) : 0} 1`, "0 1"];
  bar.animate({ scale }, { duration, easing, fill: "forwards" });
  return bar;
}
