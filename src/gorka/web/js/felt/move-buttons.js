// The buttons of one turn. Each kind of move has its own place, whatever else is allowed.

import { capital, t } from "../text/words.js";
import { cardName, drawCard } from "../ui/cards.js";
import { button, fill, h, spoken } from "../ui/dom.js";
import { asField, dropDraft, keepDraft } from "../ui/drafts.js";
import { isOn, setOption } from "../ui/options.js";
import { confirm, toast } from "../ui/sheet.js";
import { amountPicker } from "./amount-picker.js";
import { playerIn } from "./hand.js";

/** @param {Mover} table @param {Hand} hand @param {string} hint */
export function moveButtons(table, hand, hint = hintFor(table, hand)) {
  const { legal = {}, costs = {} } = table.you;
  const { cards = [] } = table.look ?? table.you;
  const me = /** @type {Player} */ (playerIn(hand, table.me));
  const line = h("p", { class: "hint", id: "move-hint", "aria-live": "polite" }, hint);
  const slots = h("div", "slots");
  const element = h("div", "turn", line);
  let sent = false;

  /** @param {string} action @param {number} [cost] */
  async function play(action, cost = 0) {
    if (cost > 0 && cost >= me.stack && !table.you.may.includes("undo")) {
      const sure = confirmAllIn(cost);
      const question = [...document.querySelectorAll("dialog")].at(-1);
      if (question) table.watch(question, () => element.isConnected || question.close());
      if (!(await sure)) return;
    }
    if (sent || !element.isConnected) return;
    sent = true;
    dropDraft(element);
    element.classList.add("sent");
    if (table.look) table.cover(); // at once: the phone may be on its way to the next player
    await table.send("move", { hand: hand.number, turn: hand.turn, action }).catch((error) => {
      sent = false;
      element.classList.remove("sent");
      if (error.code !== "stale") throw error;
    });
  }
  /** @param {string} slot @param {Child} label @param {() => unknown} onclick */
  const add = (slot, label, onclick) => {
    const added = button(label, onclick, slot);
    added.dataset.keys = t(`keys.${slot}`);
    added.title = t("keys.title", { key: added.dataset.keys[0].toUpperCase() });
    return slots.appendChild(added);
  };

  if ("pass" in legal) add("yield", t("moves.pass"), () => play("pass"));
  if ("ready" in legal) {
    const exposed = table.you.plan?.expose;
    const usual = () => play(exposed ? `expose ${exposed}` : "ready");
    const never = () => {
      setOption("over_blinds", false);
      toast(t("moves.never_asked"));
      return usual();
    };
    element.classList.add("choosing");
    add("yield", [t("moves.ready"), secondsLeft(table)], usual).classList.add("primary");
    if (table.reader && table.you.plan && isOn("over_blinds"))
      slots.append(button(t("moves.never_ask"), never, "link never"));
  }
  if ("call" in legal) {
    const amount = me.stake + costs.call;
    const label = hand.players.some(({ stake }) => stake > amount)
      ? capital(t("move.all_in_call", { n: amount }))
      : t(costs.call ? "moves.call" : "moves.stand", { amount });
    const adds =
      costs.call > 0 && me.stake > 0 && h("small", {}, t("moves.adds", { amount: costs.call }));
    add("level", [label, adds], () => play("call", costs.call));
  }
  if ("claim" in legal) {
    add("press", t("moves.claim", { amount: costs.claim }), () => play("claim", costs.claim));
  }
  if ("open" in legal) {
    const picker = cardPicker(cards);
    element.append(picker.element);
    add("press", t("moves.open"), () => play(`open ${picker.chosen.join(" ")}`));
  }
  const verb = "raise" in legal ? "raise" : "blind";
  const range = legal[verb];
  if (range) {
    const word = verb === "blind" && hand.players.some((p) => p.stake) ? "over_blind" : verb;
    const go = () => {
      const amount = picker.settle();
      if (amount !== null) play(`${verb} ${amount}`, amount - me.stake);
    };
    const press = add("press", "", go);
    const picker = amountPicker(hand, range, go, (amount, fault) => {
      fill(press, t(`moves.${word}`, { amount: amount ?? "…" }));
      fill(line, fault ?? hint);
      line.classList.toggle("alarm", Boolean(fault));
    });
    if (range[0] < range[1]) element.append(picker.element);
  }
  element.append(slots);
  const open = hand.players.map((player) => player.open.map((number) => player.cards[number - 1]));
  keepDraft(element, table.me, hand.number, hand.turn, legal, open);
  return element;
}

/** Where the choice is timed. @param {Mover} table */
function secondsLeft(table) {
  const { until } = table.state.wait;
  if (until === null || table.isSlow) return null;
  const left = h("small", { "aria-hidden": "true" });
  const count = () => {
    left.textContent = t("moves.seconds_left", { n: Math.max(Math.ceil(until - table.now), 0) });
    setTimeout(() => left.isConnected && count(), 250);
  };
  count();
  return left;
}

/** @param {number} amount */
export function confirmAllIn(amount) {
  const question = t("moves.all_in_question", { amount });
  return confirm(t("moves.all_in_title"), question, t("moves.all_in_yes"));
}

/** @param {Mover} table @param {Hand} hand */
function hintFor(table, hand) {
  const { legal = {} } = table.you;
  const name = table.name(table.me ?? "");
  const advice = adviceOn(hand, legal, table);
  if (table.me === table.reader) return advice ?? t("actions.your_turn");
  return advice && !("blind" in legal)
    ? t("shared.to_him", { name, said: advice[0].toLowerCase() + advice.slice(1) })
    : [t("status.turn_of", { name }), advice].filter(Boolean).join(". ");
}

/** @param {Hand} hand @param {Record<string, unknown>} legal @param {Naming} cast */
function adviceOn(hand, legal, cast) {
  const staked = hand.players.some((player) => player.stake);
  if ("open" in legal) return t("moves.choose_two");
  if ("claim" in legal) return t("moves.claim_hint");
  const blind = "blind" in legal && hand.moves.findLast((move) => move.paid);
  if (blind) return t("moves.blind_ahead", { name: cast.name(blind.player), amount: blind.stake });
  if ("raise" in legal && !("call" in legal))
    return t(staked ? "moves.no_level" : "moves.no_check");
}

/** Two cards are always chosen: a third replaces the earlier one. @param {Card[]} cards */
function cardPicker(cards) {
  const chosen = [3, 4];
  const buttons = cards.map((card, index) => {
    const number = index + 1;
    const label = t("moves.card_number", { number, card: cardName(card) });
    const drawn = drawCard(card);
    drawn.setAttribute("aria-hidden", "true");
    const onclick = () => {
      chosen.splice(Math.max(chosen.indexOf(number), 0), 1);
      chosen.push(number);
      mark();
      edited();
    };
    return button([spoken(label), drawn], onclick, "repeats");
  });
  function mark() {
    buttons.forEach((each, index) => {
      each.setAttribute("aria-pressed", String(chosen.includes(index + 1)));
    });
  }
  const element = h("div", "card-picker", buttons);
  const choose = (/** @type {number[]} */ two) => {
    chosen.splice(0, 2, ...two);
    mark();
  };
  const edited = asField(element, () => [...chosen], choose);
  mark();
  return { chosen, element };
}
