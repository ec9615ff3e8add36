// Noticing what has changed, and bringing it to the eye and the ear.

import { ownCards, playerIn, story } from "../../felt/hand.js";
import { recall, remember } from "../../storage/preferences.js";
import { say } from "../../text/phrases.js";
import { t } from "../../text/words.js";
import { isOpen } from "../../ui/addresses.js";
import { keepAwake, play } from "../../ui/alerts.js";
import { h } from "../../ui/dom.js";
import { callBackToTable, closeSheets, toast } from "../../ui/sheet.js";
import { dealingOf } from "./dealings.js";
import { notify } from "./notifying/notify.js";
import { followPassAhead, passesAhead } from "./pass-ahead.js";
import { shown } from "./sheets/chat.js";
import { openScoresheet } from "./sheets/scores.js";
import { whyOffline } from "./status.js";

/** Returns the region that a screen reader hears. @param {Table} table @param {Speech} felt */
export function announcements(table, felt) {
  const region = h("div", { class: "spoken", role: "log", "aria-live": "polite" });
  /** @param {string} text */
  const announce = (text) => {
    region.append(h("p", {}, text));
    if (region.children.length > 20) region.firstElementChild?.remove();
  };
  const followers = [followHand, followTurn, followSeat, followNotes, followPassAhead].map(
    (follow) => follow(table, announce),
  );
  followers.push(followChat(table, announce, felt), followEvening(table), tellOfLessons(table));
  followers.push(followSounds(table));
  keepAwake();
  return table.watch(region, () => {
    for (const follow of followers) follow();
  });
}

/** @typedef {(text: string) => void} Announce */
/** @typedef {{say(player: string, text: string, large: boolean): void}} Speech */

/** @param {Table} table @param {Announce} announce */
function followHand(table, announce) {
  let told = { number: 0, lines: 0, cards: false };
  return () => {
    const { hand } = table.state;
    if (!hand) return;
    if (hand.number !== told.number) told = { number: hand.number, lines: 0, cards: false };
    const lines = story(hand, table);
    if (!told.lines) for (const part of table.you.progress ?? []) announce(say(part, table));
    lines.slice(told.lines).forEach(announce);
    const mine = playerIn(table.hand ?? hand, table.reader);
    if (mine && !told.cards && hand.phase === "betting") {
      announce(ownCards(mine));
      told.cards = true;
    }
    told.lines = lines.length;
  };
}

/** @param {Table} table */
function followSounds(table) {
  const { soundOfCards } = dealingOf(table);
  /** @param {Hand} hand */
  const faceUp = ({ players }) => players.flatMap(({ cards }) => cards.filter(Boolean)).length;
  let heard = table.state.hand;
  return () => {
    const { hand } = table.state;
    const before = heard?.number === hand?.number ? heard : null;
    heard = hand;
    if (!hand || hand === before) return;
    const moves = hand.moves.slice(before?.moves.length);
    const wasDealt = before && before.phase !== "choosing";
    if (!before || moves.some(({ paid }) => paid)) play("chips");
    if (moves.some(({ verb }) => verb === "pass")) soundOfCards?.("pass");
    if (!wasDealt && hand.phase !== "choosing") soundOfCards?.("deal", 0.1);
    if (wasDealt && faceUp(hand) > faceUp(before)) soundOfCards?.("flip");
    const winners = before?.result ? [] : (hand.result?.pots.flatMap((pot) => pot.winners) ?? []);
    if (winners[0]) play(winners.some((id) => table.isHere(id)) ? "win" : "pot", 0.5);
  };
}

/** @param {Table} table @param {Announce} announce */
function followTurn(table, announce) {
  let signalled = "";
  let online = true;
  document.addEventListener("visibilitychange", () => document.hidden || notify(""));
  return () => {
    const turn = passesAhead(table) ? "" : table.turn;
    const name = table.name(table.me ?? "");
    const whose = table.reader ? t("actions.your_turn") : t("status.turn_of", { name });
    document.title = turn ? `● ${whose} — ${t("page.title")}` : t("page.title");
    callBackToTable(Boolean(turn && table.reader && table.online));
    if (turn && turn !== signalled) {
      dealingOf(table).signalTurn?.();
      announce(whose);
    }
    if (turn !== signalled) notify(turn && whose);
    if (online && !table.online) announce(whyOffline(table));
    [signalled, online] = [turn, table.online];
  };
}

/** @param {Table} table */
function followSeat(table) {
  let { you: before, state: was } = table;
  return () => {
    const { you, state } = table;
    const turnedAway = before.request !== null && you.request === null && you.id === before.id;
    if (before.id && !you.id) {
      closeSheets();
      toast(t("actions.seat_moved"));
    } else if (turnedAway && (!you.id || you.removed)) toast(t("actions.not_let_in"));
    else if (state.owner === table.reader && was.owner !== you.id) toast(t("actions.now_host"));
    [before, was] = [you, state];
  };
}

/** Whatever has moved chips or acted for someone since the page last heard. @param {Table} table */
function followNotes(table) {
  let heard = table.state.notes.at(-1)?.id ?? 0;
  return () => {
    const { notes } = table.state;
    const news = notes.filter((note) => note.id > heard && needsAToast(table, note));
    const told = news.map((note) => say(note.told, table));
    if (told[0]) toast(told.slice(-3).join(" "));
    heard = Math.max(heard, notes.at(-1)?.id ?? 0);
  };
}

/** All of them are in the hand's log too. @param {Table} table @param {Note} note */
function needsAToast(table, { kind, why, player }) {
  const own = table.isHere(player ?? "");
  if (kind === "refund") return false; // the result, or the evening's, tells of it
  if (kind === "rebuy") return !own || Boolean(table.state.match); // where it comes unasked
  if (why === "sits_out") return false; // his seat says so, hand after hand
  return own || why !== "timer";
}

/** @param {Table} table @param {Announce} announce @param {Speech} felt */
function followChat(table, announce, felt) {
  /** @type {number | undefined} */
  let heard;
  return () => {
    if (!table.lines) return;
    const latest = table.lines.at(-1)?.id ?? 0;
    for (const line of table.talk.lines.filter(({ id }) => id > (heard ?? latest))) {
      const { player, text, reaction } = line;
      felt.say(player, shown(line), !text);
      announce(`${table.name(player)}: ${text ?? t(`chat.reactions.${reaction}`)}`);
    }
    heard = latest;
  };
}

/** The others would wait for him, not knowing why. Once a hand is enough. @param {Table} table */
function tellOfLessons(table) {
  let learning = false;
  return () => {
    if (learning === isOpen("lesson")) return;
    learning = !learning;
    const hand = `${table.id}.${table.state.hands_dealt}`;
    const isAwaited =
      table.account && !table.alone && !table.isSlow && table.state.stage !== "closed";
    if (!learning || !isAwaited || recall("in_lessons") === hand) return;
    remember("in_lessons", hand);
    table.send("say", { text: t("chat.in_lessons") }).catch(() => remember("in_lessons", ""));
  };
}

/** The results wait while he has a sheet open or is typing, but not into the next game. @param {Table} table */
function followEvening(table) {
  let seen = table.state.night?.evening ?? 0;
  return () => {
    const { night, stage } = table.state;
    const isNews = night && night.evening > seen && stage !== "playing";
    if (isNews && document.querySelector("dialog[open], [type=text]:focus:not(:placeholder-shown)"))
      return;
    seen = night?.evening ?? 0;
    if (isNews) openScoresheet(table, night);
  };
}
