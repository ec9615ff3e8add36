// From a table's state to what the felt draws.

import { houseRules, say } from "../text/phrases.js";
import { gainOf, playerIn } from "./hand.js";

const MOST_PLACES = 5;

/** @param {Table} table @param {string | null} me @returns {Scene} */
export function liveScene(table, me) {
  const { hand, state } = table;
  const { reason, since, until } = state.wait;
  /** @param {Account} account @returns {Place} */
  const placeOf = (account) => {
    const player = hand ? playerIn(hand, account.player) : undefined;
    const person = table.person(account.player);
    return {
      person: { ...person, away: person.away && !table.isSlow },
      chair: account.chair ?? player?.chair ?? 0,
      stack: player && !hand?.result ? player.stack : account.chips,
      note: account.told ? say(account.told) : "",
      host: person.id === state.host && !table.alone && Boolean(table.reader || !table.isHost),
      player,
    };
  };
  const places = table.seated.map(placeOf);
  for (const place of state.ledger.filter(({ chair }) => chair === null).map(placeOf)) {
    if (!place.player) continue;
    // He stays until the next deal, and if there is no room, a newcomer waits until then.
    const newcomer = places.findIndex(({ player }) => !player);
    if (places.length >= MOST_PLACES) places.splice(newcomer, 1);
    places.push({ ...place, host: false });
  }
  const timed = reason === "move" && until !== null && table.live;
  const clock = timed ? { left: until - table.now, of: until - since, until } : null;
  return { places, me, hand, clock, caption: caption(table), turning: reason === "showdown" };
}

/** A hand by itself. @param {Pick<Table, "person" | "reader">} table @param {Hand} hand @returns {Scene} */
export function handScene(table, hand, caption = "") {
  const places = hand.players.map((player) => {
    const person = { ...table.person(player.id), away: false };
    const stack = hand.result ? player.starting_stack + gainOf(hand, player) : player.stack;
    return { person, chair: player.chair, stack, note: "", host: false, player };
  });
  return { places, me: table.reader, hand, clock: null, caption };
}

/** @param {Table} table */
function caption(table) {
  const { hand, settings, stage, caption } = table.state;
  const parts = [...(table.you.progress ?? []), ...caption].map((part) => say(part, table));
  const left = table.slow?.timeLeft();
  if (left) parts.push(left);
  return (hand || stage === "closed" ? "" : `${houseRules(settings)}\n`) + parts.join(" · ");
}
