// Under the table: what is going on, and whatever this person can do about it.

import { button, h, redraw, refresh } from "../dom.js";
import { reactions } from "../sheets/chat.js";
import { openBots } from "../sheets/host.js";
import { openInvite } from "../sheets/invite.js";
import { openScores } from "../sheets/scores.js";
import { outcome } from "../story.js";
import { both, t } from "../words.js";
import { beenHere, joinForm } from "./joining.js";
import { moves } from "./moves.js";
import { countdown } from "./seat.js";

/** @typedef {import("./table.js").Table} Table */

const SETTLE = 300; // ms in which buttons that have just changed take no tap

/** @param {Table} table */
export function dock(table) {
  const words = h("div", {
    class: "words",
    tabindex: 0,
    role: "group",
    "aria-label": t("dock.status"),
  });
  const controls = h("div", "controls");
  const timer = h("div", "clock");
  const element = h(
    "section",
    { class: "dock", "aria-label": t("dock.label"), tabindex: -1 },
    timer,
    words,
    controls,
  );
  const noteChange = guardAgainstStrayTaps(controls);
  let skipTimer = 0;

  return table.watch(element, () => {
    const { hand, wait } = table.state;
    const myTurn = Boolean(table.you.legal && table.online);
    element.classList.toggle("my-turn", myTurn);
    element.classList.toggle("offline", !table.online);
    words.hidden = myTurn;
    refresh(words, myTurn ? null : status(table));
    const counts = wait.until && (myTurn || (hand?.result && table.online)) ? wait.until : null;
    redraw(timer, counts, () => counts && countdown(counts - table.now, counts - wait.since));

    const hadFocus = controls.contains(document.activeElement);
    let changed;
    if (myTurn && hand) {
      changed = redraw(controls, [hand.number, hand.turn], () => moves(table, hand));
    } else if (mayJoin(table)) {
      changed = redraw(controls, ["join", table.freeSeats > 0], () => joinForm(table));
    } else {
      changed = refresh(controls, h("div", "row", table.online && buttons(table)));
    }
    if (changed) noteChange();
    const adrift = document.activeElement === document.body;
    if (changed && adrift && (hadFocus || myTurn)) element.focus({ preventScroll: true });

    clearTimeout(skipTimer);
    if (wait.skip_at && wait.skip_at > table.now) {
      skipTimer = setTimeout(() => table.tell(), (wait.skip_at - table.now) * 1000 + 100);
    }
  });
}

/**
 * A finger that was already on its way down must not press what has just appeared under it.
 * Returns the function that marks a change.
 * @param {HTMLElement} controls
 */
function guardAgainstStrayTaps(controls) {
  let settledAt = 0;
  let pressedAt = 0;
  /** @param {Event} event */
  const guard = (event) => {
    const byPointer = event instanceof MouseEvent && event.detail > 0;
    if ((byPointer ? pressedAt : performance.now()) >= settledAt) return;
    event.preventDefault();
    event.stopPropagation();
  };
  controls.addEventListener(
    "pointerdown",
    () => {
      pressedAt = performance.now();
    },
    true,
  );
  controls.addEventListener("click", guard, true);
  controls.addEventListener("submit", guard, true);
  return () => {
    settledAt = performance.now() + SETTLE;
  };
}

/** @param {Table} table */
function mayJoin({ account, state, you }) {
  const waiting = you.request !== null || state.queue.includes(you.id ?? "");
  return !account && !waiting && state.stage !== "closed";
}

/** @param {Table} table @returns {Child} */
function status(table) {
  if (!table.online) return h("p", "alarm", t("dock.offline"));
  const { hand } = table;
  const told = hand ? outcome(hand, table) : [];
  const rest = [awaited(table), ownState(table)].filter(Boolean);
  return [
    told.map((sentence) => h("p", "outcome", sentence)),
    rest.length > 0 && h("p", {}, rest.join(" ")),
    mayJoin(table) && !told.length && beenHere(table),
  ];
}

/** What the table is waiting for. @param {Table} table */
function awaited(table) {
  const { wait, hand, night, host } = table.state;
  const names = wait.who.map((id) => table.name(id));
  switch (wait.reason) {
    case "closed":
      return t("dock.closed");
    case "paused":
      return table.isHost ? t("dock.paused_by_you") : t("dock.paused", { name: table.name(host) });
    case "gathering":
      if (!table.isHost) return table.account && t("dock.wait_start", { name: table.name(host) });
      if (night) return t("dock.night_over");
      return t(table.seated.length < 2 ? "dock.gather" : "dock.gathered");
    case "move":
    case "bot":
      if (table.person(wait.who[0]).away) return t("dock.away", { name: names[0] });
      if (hand?.phase !== "choosing") return t("dock.turn_of", { name: names[0] });
      return wait.reason === "bot" ? t("dock.dealing") : t("dock.choosing", { name: names[0] });
    case "return":
      return t("dock.wait_return", { names: both(names) });
    case "players":
    case "person":
      return ownState(table) && table.account ? "" : t(`dock.wait_${wait.reason}`);
    default:
      return hand ? "" : t("dock.dealing");
  }
}

/** Why this person isn't playing, if he isn't. @param {Table} table */
function ownState(table) {
  const { state, you, account } = table;
  const place = state.queue.indexOf(you.id ?? "") + 1;
  if (state.stage === "closed") return "";
  if (you.request !== null) return t("dock.asked");
  if (you.removed) return t("dock.removed");
  if (place) return t("dock.queued", { place });
  if (!account) return state.hand ? "" : t("dock.watching");
  if (table.inPlay) return account.sitting_out ? t("dock.out_later") : "";
  if (account.chips < state.min_chips) return t("dock.broke");
  if (account.sitting_out) return t("dock.sitting_out");
  return state.hand && !state.hand.result ? t("dock.next_hand") : "";
}

/** @param {Table} table @returns {Child} */
function buttons(table) {
  const { state, you, account, isHost } = table;
  const { hand, wait } = state;
  /** @param {string} label @param {string} type @param {string} [kind] */
  const order = (label, type, kind = "primary") => button(label, () => table.send(type), kind);
  const results = button(t("dock.results"), () => openScores(table));
  const company = table.freeSeats > 0 && [
    button(t("invite.title"), () => openInvite(table)),
    isHost && button(t("host.add_bot"), () => openBots(table)),
  ];
  /** @param {string} label @param {string} type @param {string} [kind] */
  const aboutHand = (label, type, kind) =>
    button(
      label,
      () => table.send(type, { hand: table.state.hand?.number }).catch(unlessStale),
      kind,
    );

  if (state.stage === "closed")
    return [results, h("a", { class: "button", href: "/" }, t("page.home"))];
  if (state.queue.includes(you.id ?? "")) return order(t("dock.unqueue"), "leave", "");
  if (!account) return null;
  if (state.stage === "paused") return isHost ? order(t("dock.resume"), "start") : reactions(table);
  if (!table.inPlay && account.chips < state.min_chips) {
    return order(t("dock.rebuy", { chips: you.rebuy }), "rebuy");
  }
  if (account.sitting_out) return order(t("dock.sit_in"), "sit_in");
  if (state.stage === "gathering") {
    const start = t(state.night ? "dock.next_evening" : "dock.start");
    return [
      state.night ? results : company,
      isHost && table.seated.length > 1 && order(start, "start"),
    ];
  }
  if (wait.skip_at && wait.skip_at <= table.now) {
    const skip = () =>
      table.send("skip", { hand: table.state.hand?.number, turn: table.state.hand?.turn });
    return button(t("dock.skip", { name: table.name(wait.who[0]) }), skip, "primary");
  }
  const show = you.may_show && aboutHand(t("dock.show"), "show");
  if (hand?.result && wait.until) {
    const next = state.ready_for_next.includes(account.player)
      ? h("button", { disabled: true }, t("dock.next_waits"))
      : aboutHand(t(wait.reason === "results" ? "dock.to_results" : "dock.next"), "next", "next");
    return [show || h("span"), next];
  }
  return hand && !hand.result ? reactions(table) : [show, company];
}

/** A tap that came just too late needs no complaint. @param {import("../api.js").Refused} error */
function unlessStale(error) {
  if (error.code !== "stale") throw error;
}
